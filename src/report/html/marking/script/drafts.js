// What has been typed and not yet saved. It outlasts a change of page, and is marked as unsaved.
import { findAll, isField, view } from "./dom.js";

/** @type {Map<string, string>} */
const drafts = new Map();

/**
 * The same for a field each time that its page is shown.
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field
 */
export function keyOf(field) {
  return `${field.form?.dataset.requests} ${field.name}`;
}

/** @param {ParentNode} root */
export function fieldsIn(root) {
  return findAll("[name]", HTMLElement, root).filter(isField);
}

/** @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field */
export function keepDraft(field) {
  const isDraft = field.value !== (field instanceof HTMLSelectElement || field.type === "hidden" ? "" : field.defaultValue);
  if (isDraft) drafts.set(keyOf(field), field.value);
  else drafts.delete(keyOf(field));
  field.classList.toggle("draft", isDraft);
}

export function restoreDrafts() {
  for (const field of fieldsIn(view)) {
    const draft = drafts.get(keyOf(field));
    if (draft === undefined) continue;
    field.value = draft;
    keepDraft(field);
  }
}

/**
 * Gives a function that forgets what the form holds now, but nothing that is typed meanwhile.
 * @param {HTMLFormElement} form
 */
export function forgetting(form) {
  const held = new Map(fieldsIn(form).map((field) => [keyOf(field), field.value]));
  return () => held.forEach((value, key) => drafts.get(key) === value && drafts.delete(key));
}

view.addEventListener("input", ({ target }) => isField(target) && keepDraft(target));
addEventListener("beforeunload", (event) => drafts.size > 0 && event.preventDefault());
