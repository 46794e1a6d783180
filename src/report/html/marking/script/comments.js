// The box for a comment: where it opens, and the bank of earlier ones in it.
import { find, findAll, folded, make, view } from "./dom.js";
import { forgetting, keepDraft } from "./drafts.js";

const MOST_OFFERED = 6;
const LINES = ".file > .source > code";
/** @type {[text: string, cost: number][]} */
let bank = [];

/** @param {typeof bank} comments */
export function setBank(comments) {
  bank = comments;
}

function box() {
  const form = find("#comment", HTMLFormElement);
  const [at, deduct] = [find("[name=at]", HTMLInputElement, form), find("[name=deduct]", HTMLInputElement, form)];
  return { form, at, deduct, text: find("textarea", HTMLTextAreaElement, form) };
}

/** @param {Element} line */
function placeOf(line) {
  return `${line.closest(".file")?.getAttribute("data-file")}:${line.id.split("-").at(-1)}`;
}

function offerBank() {
  const { form, text, deduct } = box();
  const words = folded(text.value).split(/\s+/);
  const matches = bank.filter(([comment]) => words.every((word) => folded(comment).includes(word)));
  const offers = matches.slice(0, MOST_OFFERED).map(([comment, cost]) => {
    const offer = make("button", "", make("span", "", comment), make("b", "cost", cost ? `−${cost}` : ""));
    offer.type = "button";
    offer.addEventListener("click", () => {
      [text.value, deduct.value] = [comment, ""];
      [text, deduct].forEach(keepDraft);
      form.requestSubmit();
    });
    return offer;
  });
  find("#bank", HTMLElement).replaceChildren(...offers);
}

/** @param {Element} line */
function placeUnder(line) {
  const { form, at } = box();
  at.value = placeOf(line);
  keepDraft(at);
  line.after(form);
  form.hidden = false;
  offerBank();
}

/** @param {Element | undefined} line */
function openAt(line) {
  if (!line) return;
  placeUnder(line);
  box().text.focus({ preventScroll: true });
  box().form.scrollIntoView({ block: "nearest" });
}

function shownLines() {
  return findAll(".file[open]:not([hidden]) > .source > code", HTMLElement);
}

/** Opens the box at the line that is nearest to the middle of the screen. */
export function startComment() {
  const lines = shownLines();
  openAt(lines.find((line) => line.getBoundingClientRect().top > innerHeight / 2) ?? lines.at(-1));
}

/** Opens the box again if it holds a draft. */
export function restoreComment() {
  if (!view.querySelector("#comment")) return;
  const place = box().at.value;
  const line = place && findAll(LINES, HTMLElement).find((code) => placeOf(code) === place);
  if (line) placeUnder(line);
}

/**
 * Says whether the key meant something in the box.
 * @param {KeyboardEvent} event
 */
export function commentKey(event) {
  const { form, text } = box();
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const stops = [text, ...findAll("#bank button", HTMLElement)];
  const stop = stops.findIndex((element) => element === event.target);
  if (event.key === "Enter" && event.target === text && !event.shiftKey) {
    form.requestSubmit();
  } else if (event.key === "Escape" && text.value === "") {
    form.reset();
  } else if (step && event.altKey) {
    const lines = shownLines();
    openAt(lines[lines.findIndex((line) => line.nextElementSibling === form) + step]);
  } else if (step && (stop > 0 || (stop === 0 && step > 0 && text.selectionStart === text.value.length))) {
    stops[stop + step]?.focus();
  } else {
    return false;
  }
  return true;
}

view.addEventListener("click", ({ target }) => {
  const line = target instanceof Element && target.closest(LINES);
  if (line && getSelection()?.isCollapsed !== false) openAt(line);
});
view.addEventListener("input", ({ target }) => target instanceof Element && target.matches("#comment textarea") && offerBank());
view.addEventListener("reset", () => {
  const { form } = box();
  forgetting(form)();
  form.hidden = true;
  view.focus({ preventScroll: true });
});
