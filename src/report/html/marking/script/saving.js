// Sends the forms, one at a time and in order. `forms.rs` says what their attributes mean.
import { find, findAll, view } from "./dom.js";
import { fieldsIn, forgetting } from "./drafts.js";
import { ask, complain, say, withdraw } from "./server.js";
import { catchUp, go } from "./view.js";

/** The ids that each of this tab's saves made, so that undo takes a save back whole. @type {string[][]} */
const saves = [];
/** @type {Promise<unknown>} */
let lastPost = Promise.resolve();
/** @type {Promise<unknown>} */
let lastShown = Promise.resolve();
let unanswered = 0;

/** Resolves once all that was sent is saved, or refused, and the page shows it. */
export function settled() {
  return lastShown;
}

/**
 * Says "saved" only on the server's answer, which comes once the decision is on disk.
 * @param {string} route
 * @param {string} about what tells this from other things that can fail
 * @param {object[]} requests
 * @param {(ids: string[]) => unknown} onSaved
 */
function save(route, about, requests, onSaved) {
  unanswered += 1;
  say("Saving…");
  const posted = lastPost.then(() => ask(route, requests)).then((response) => response.json());
  lastPost = posted.catch(() => {}).finally(() => (unanswered -= 1));
  lastShown = posted.then(
    async ({ ids, said }) => {
      withdraw(about);
      say(said, "pass");
      await onSaved(ids);
      await catchUp(true);
    },
    (cause) => {
      say("");
      const whose = requests.flatMap((request) => ("student" in request ? [` for ${request.student}`] : []));
      complain(about, `Not saved${whose[0] ?? ""}:`, cause);
    },
  );
  return lastShown;
}

/**
 * The form's values, or nothing if one that it needs is missing.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function valuesOf(form, button) {
  /** @type {Record<string, string>} */
  const values = button?.dataset.reason ? { reason: button.dataset.reason } : {};
  for (const field of fieldsIn(form).filter(({ value }) => value.trim() !== "")) {
    values[field.name] = (field.dataset.prefix ?? "") + field.value;
  }
  if (button instanceof HTMLButtonElement && button.name) values[button.name] = button.value;
  const missing = fieldsIn(form).find((field) => (field.required || "needed" in field.dataset) && !(field.name in values));
  missing?.focus();
  return missing ? undefined : values;
}

/**
 * Shows whom the requests would change, and resolves to whether the TA agrees.
 * @param {object[]} requests
 */
async function isAgreed(requests) {
  const dialog = find("#preview", HTMLDialogElement);
  const preview = new DOMParser().parseFromString(await (await ask("preview", requests)).text(), "text/html");
  find("div", HTMLElement, dialog).replaceChildren(...preview.body.childNodes);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue === "apply";
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function submit(form, button) {
  const [about, values, forget] = [form.dataset.requests ?? "", valuesOf(form, button), forgetting(form)];
  if (!values || form.ariaBusy) return;
  const requests = [JSON.parse(about)].flat().map((request) => ({ ...request, ...values }));
  form.ariaBusy = "true";
  try {
    if ("preview" in form.dataset && !(await isAgreed(requests))) return;
    // The next keys go to the next item, or are commands again.
    const others = findAll(".unmarked:not([hidden], [aria-busy]) .points", HTMLElement);
    ((form.matches(".item") && others[0]) || view).focus({ preventScroll: true });
    await save(form.id === "regrade" ? "regrade" : "decide", about, requests, (ids) => {
      forget();
      if (ids.length > 0) saves.push(ids);
      return form.dataset.then && go(form.dataset.then);
    });
  } catch (cause) {
    complain(about, "Not saved:", cause);
  } finally {
    form.ariaBusy = null;
  }
}

/** Takes back this tab's last save, or else this author's last decision. */
export function undo() {
  const requests = saves.pop()?.map((id) => ({ command: "undo", id })) ?? [{ command: "undo" }];
  return save("decide", "undo", requests, () => {});
}

view.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target instanceof HTMLFormElement) void submit(event.target, event.submitter);
});
addEventListener("beforeunload", (event) => unanswered > 0 && event.preventDefault());
