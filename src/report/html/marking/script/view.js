// Shows a page without loading the rest again, and keeps it up to date with the folder.
import { restoreComment, setBank } from "./comments.js";
import { find, findAll, isField, view } from "./dom.js";
import { fieldsIn, keyOf, restoreDrafts } from "./drafts.js";
import { ask, complain, say, withdraw } from "./server.js";
import { followView, setStudents } from "./students.js";

/** The folder's revision as we last heard it, and as the page on the screen has it. */
let [revision, shownRevision] = [0, 0];
let shownAddress = location.pathname + location.search;
/** How many times another page was asked for, and which of those was last answered. */
let [asked, answered] = [0, 0];
let wasGrading = false;
/** @type {string | null} */
let lastTrouble = null;

/** @param {string} address */
async function load(address) {
  return new DOMParser().parseFromString(await (await ask(address)).text(), "text/html");
}

/** @param {Document} page */
function swap(page) {
  document.title = page.title;
  for (const id of ["#tabs", "#view"]) find(id, HTMLElement).replaceChildren(...find(id, HTMLElement, page).childNodes);
  restoreDrafts();
  restoreComment();
}

/**
 * @param {string} address
 * @param {boolean} isNewEntry whether the browser's history lacks it
 */
export async function go(address, isNewEntry = true) {
  const [mine, known, url] = [++asked, revision, new URL(address, location.href)];
  document.body.ariaBusy = "true";
  try {
    const page = await load(url.href);
    if (mine !== asked) return;
    if (isNewEntry && url.href !== location.href) history.pushState(null, "", url);
    const casesAt = view.querySelector(".cases nav")?.scrollTop ?? 0;
    [shownAddress, shownRevision] = [url.pathname + url.search, known];
    swap(page);
    followView(true);
    view.scrollTo(0, 0);
    view.querySelector(".cases nav")?.scrollTo(0, casesAt);
    view.querySelector(".cases [aria-current]")?.scrollIntoView({ block: "nearest" });
    (findAll("[autofocus]", HTMLElement, view)[0] ?? view).focus({ preventScroll: true });
    withdraw("page");
  } catch (cause) {
    complain("page", "That page cannot be shown.", cause);
  } finally {
    if (mine === asked) [answered, document.body.ariaBusy] = [mine, null];
  }
}

function scrollers() {
  return [view, ...findAll(".panel", HTMLElement, view)];
}

/** Shows the same page as it now is, with the folds, scrolling and focus as they were. */
async function refresh() {
  const [mine, known] = [asked, revision];
  const page = await load(shownAddress);
  if (mine !== asked || known < shownRevision) return;
  const folds = new Map(findAll("details[id]", HTMLDetailsElement, view).map((fold) => [fold.id, fold.open]));
  const [tops, focused] = [scrollers().map((scroller) => scroller.scrollTop), document.activeElement];
  const [hadFocus, key] = [view.contains(focused), isField(focused) && keyOf(focused)];
  shownRevision = known;
  swap(page);
  followView(false);
  for (const fold of findAll("details[id]", HTMLDetailsElement, view)) fold.open = folds.get(fold.id) ?? fold.open;
  scrollers().forEach((scroller, place) => scroller.scrollTo(0, tops[place] ?? 0));
  const field = fieldsIn(view).find((other) => keyOf(other) === key && other.checkVisibility());
  if (hadFocus) (field ?? view).focus({ preventScroll: true });
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    if (focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement) {
      field.setSelectionRange(focused.selectionStart, focused.selectionEnd);
    }
  }
}

/**
 * Takes in what has changed. Somebody else's decision waits until the TA has stopped typing.
 * @param {boolean} isUrgent
 */
export async function catchUp(isUrgent) {
  try {
    const state = await (await ask(`state?revision=${revision}`)).json();
    if (state.class && state.revision > revision) {
      setStudents(state.class.students, state.class.parts);
      setBank(state.class.bank);
      if (revision === 0) {
        shownRevision = state.revision;
        followView(true);
      }
      revision = state.revision;
    }
    if (state.grading) say("Grading again…");
    else if (wasGrading) {
      say(state.trouble ? "" : "Graded again", "pass");
      shownRevision = 0;
    }
    if (!state.trouble) withdraw("reports");
    else if (state.trouble !== lastTrouble) complain("reports", "Trouble:", state.trouble);
    [wasGrading, lastTrouble] = [state.grading, state.trouble];
    const isBusy = (isField(document.activeElement) && view.contains(document.activeElement)) || !getSelection()?.isCollapsed;
    if (shownRevision !== revision && asked === answered && (isUrgent || !isBusy)) await refresh();
    withdraw("folder");
  } catch (cause) {
    complain("folder", "This page may be out of date.", cause);
  }
}

addEventListener("popstate", () => location.pathname + location.search !== shownAddress && go(location.href, false));
