// The list of students: its filters, the progress through it, and who comes next.
import { find, findAll, folded, make, view } from "./dom.js";

/**
 * @typedef {object} Student
 * @property {string} id
 * @property {string} label
 * @property {string} name
 * @property {string} section
 * @property {number | null} score
 * @property {string} state
 * @property {boolean} graded
 * @property {boolean} late
 * @property {boolean} slip
 * @property {string[]} open
 */

const list = find("#students", HTMLElement);
const search = find("#search", HTMLInputElement);
const only = find("#only", HTMLSelectElement);
const section = find("#section", HTMLSelectElement);
const part = find("#part", HTMLSelectElement);
/** @type {Map<string, {student: Student, drawn: string, words: string, link: HTMLAnchorElement}>} */
let rows = new Map();

/**
 * Only the rows that have changed are made again, so that a large class stays quick.
 * @param {Student[]} students
 * @param {[id: string, title: string][]} parts
 */
export function setStudents(students, parts) {
  const earlier = rows;
  rows = new Map(students.map((student) => [student.id, earlier.get(student.id) ?? newRow(student)]));
  for (const student of students) {
    const row = rows.get(student.id);
    if (!row || row.drawn === JSON.stringify(student)) continue;
    const { label, name, state, score } = student;
    Object.assign(row, { student, drawn: JSON.stringify(student), words: folded(`${label} ${name}`) });
    const tone = { "": "", error: "badge fail", missing: "badge blocked", "to mark": "badge staff" }[state] ?? "badge review";
    const who = make("span", "who", name || label, make("small", "quiet", name && label));
    row.link.replaceChildren(who, make("span", tone, state), make("span", "number", `${score ?? "–"}`));
  }
  if (rows.size !== earlier.size || students.some(({ id }) => !earlier.has(id))) {
    list.replaceChildren(...[...rows.values()].map((row) => row.link));
  }
  const sections = [...new Set(students.map((student) => student.section))].filter(Boolean).toSorted();
  offer(section, sections.map((name) => [name, name]));
  offer(part, parts);
  filter();
}

/** @param {Student} student */
function newRow(student) {
  const link = make("a", "");
  link.href = `student?${new URLSearchParams({ student: student.id })}`;
  return { student, drawn: "", words: "", link };
}

/**
 * @param {HTMLSelectElement} select
 * @param {[value: string, text: string][]} choices
 */
function offer(select, choices) {
  const held = new Set([...select.options].map((option) => option.value));
  select.append(...choices.filter(([value]) => !held.has(value)).map(([value, text]) => new Option(text, value)));
  select.hidden = choices.length < 2;
}

/** @param {Student} student */
function isOpen({ open }) {
  return part.value ? open.includes(part.value) : open.length > 0;
}

/** @param {Student} student */
function isInSection(student) {
  return !section.value || student.section === section.value;
}

function filter() {
  const words = folded(search.value).split(/\s+/);
  for (const { student, link, words: known } of rows.values()) {
    const isWanted = { open: isOpen(student), late: student.late, slip: student.slip, ungraded: !student.graded }[only.value] ?? true;
    const hidden = !(isWanted && isInSection(student) && words.every((word) => known.includes(word)));
    if (link.hidden !== hidden) link.hidden = hidden;
  }
  const mine = [...rows.values()].map((row) => row.student).filter(isInSection);
  const done = mine.filter((student) => !isOpen(student)).length;
  find("#progress", HTMLElement).textContent = `${done} of ${mine.length} done`;
  find("#done", HTMLElement).style.width = `${(done * 100) / Math.max(mine.length, 1)}%`;
  showChosenPart();
}

function showChosenPart() {
  for (const piece of findAll("[data-part]", HTMLElement, view)) piece.hidden = !["", piece.dataset.part].includes(part.value);
}

function shownStudent() {
  return view.querySelector("[data-student]")?.getAttribute("data-student") ?? undefined;
}

/**
 * Brings the list into line with a page that has just been shown.
 * @param {boolean} isNew
 */
export function followView(isNew) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const link = rows.get(shownStudent() ?? "")?.link;
  link?.setAttribute("aria-current", "page");
  if (isNew) link?.scrollIntoView({ block: "nearest" });
  showChosenPart();
}

/**
 * The address of the neighbour of the student on the screen, among those who are listed.
 * @param {1 | -1} step
 */
export function neighbour(step) {
  const all = step > 0 ? [...rows.values()] : [...rows.values()].toReversed();
  const shown = shownStudent();
  return all.slice(all.findIndex((row) => row.student.id === shown) + 1).find((row) => !row.link.hidden)?.link.href;
}

/** That of the next who waits for a person, going round to the start. A search does not narrow it. */
export function nextOpen() {
  const [all, shown] = [[...rows.values()], shownStudent()];
  const after = all.findIndex((row) => row.student.id === shown) + 1;
  return [...all.slice(after), ...all.slice(0, after)].find(({ student }) => isInSection(student) && isOpen(student))?.link.href;
}

export function firstListed() {
  return [...rows.values()].find((row) => !row.link.hidden)?.link.href;
}

find(".filters", HTMLElement).addEventListener("input", filter);
