// The keys, and the buttons that do the same.
import { commentKey, startComment } from "./comments.js";
import { find, findAll, isField, view } from "./dom.js";
import { settled, undo } from "./saving.js";
import { say } from "./server.js";
import { firstListed, neighbour, nextOpen } from "./students.js";
import { go } from "./view.js";

const search = find("#search", HTMLInputElement);
/** @type {Promise<unknown>} */
let lastCommand = Promise.resolve();

/**
 * @param {string | undefined} address
 * @param {string} otherwise
 */
function visit(address, otherwise) {
  return address ? go(address) : say(otherwise);
}

/** @param {string[]} selectors in order of preference */
function firstShown(...selectors) {
  return selectors.flatMap((selector) => findAll(selector, HTMLElement)).find((element) => element.checkVisibility());
}

/** @param {HTMLElement | undefined} field */
function typeIn(field) {
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}

/** @type {Record<string, () => unknown>} */
const COMMANDS = {
  n: () => visit(nextOpen(), "Nobody is waiting"),
  j: () => visit(neighbour(1), "That is the last"),
  k: () => visit(neighbour(-1), "That is the first"),
  "/": () => typeIn(search),
  m: () => typeIn(firstShown(".unmarked .points", ".item .points")),
  a: () => typeIn(firstShown("#adjust input")),
  p: () => firstShown(".doubt .pass")?.click(),
  f: () => firstShown(".doubt .fail")?.click(),
  c: startComment,
  u: undo,
  "?": () => find("#keys", HTMLDialogElement).showModal(),
};

/**
 * A command waits for those before it, so that a quick key never acts on a page that is out of date.
 * @param {string} key
 */
function command(key) {
  lastCommand = lastCommand.then(settled).then(COMMANDS[key]).catch(reportError);
}

/**
 * Says whether the key meant something.
 * @param {KeyboardEvent} event
 */
function obey(event) {
  const { key, target } = event;
  if (target instanceof Element && target.closest("#comment") && commentKey(event)) return true;
  if (key === "Escape") view.focus({ preventScroll: true });
  else if (key === "Enter" && target === search) void visit(firstListed(), "Nobody matches");
  else if (isField(target) || event.altKey || !Object.hasOwn(COMMANDS, key)) return false;
  // A key that is held down may move through the list, but decides only once.
  else if (!event.repeat || "jk".includes(key)) command(key);
  return true;
}

addEventListener("keydown", (event) => {
  const isOurs = !(event.ctrlKey || event.metaKey || event.isComposing || document.querySelector("dialog[open]"));
  if (isOurs && obey(event)) event.preventDefault();
});
for (const [button, key] of Object.entries({ "#next": "n", "#undo": "u", "#show-keys": "?" })) {
  find(button, HTMLElement).addEventListener("click", () => command(key));
}
