// Sorts and searches the tables of students. The page is whole without it.
"use strict";

// A browser lays out a few hundred rows at once, but thousands slowly.
const FIRST_ROWS = 200;
const WORST_FIRST = ["✗", "–", "?", "✓"];
const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const collator = new Intl.Collator(undefined, { numeric: true });

/** @param {string} text */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * @param {Element} head
 * @param {string} text
 */
function sortKey(head, text) {
  if (head.classList.contains("check")) return WORST_FIRST.indexOf(text);
  if (head.classList.contains("number")) return text === "" ? -1 : Number(text);
  return text;
}

/** @param {HTMLTableElement} table */
function enliven(table) {
  const body = table.tBodies[0];
  const heads = [...table.rows[0].cells];
  const more = document.createElement("button");
  let room = FIRST_ROWS;

  function filter() {
    const wanted = folded(search.value.trim());
    let matches = 0;
    for (const row of body.rows) {
      row.hidden = !folded(`${row.cells[0].textContent} ${row.cells[2].textContent}`).includes(wanted);
      row.classList.toggle("beyond", !row.hidden && ++matches > room);
    }
    more.hidden = matches <= room;
    more.textContent = `Show all ${matches} students`;
  }

  /** @param {HTMLTableCellElement} head */
  function sort(head) {
    const direction = head.ariaSort === "ascending" ? -1 : 1;
    for (const other of heads) other.removeAttribute("aria-sort");
    head.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const keyed = Array.from(body.rows, (row) => ({ key: sortKey(head, row.cells[head.cellIndex].textContent), row }));
    keyed.sort(({ key: a }, { key: b }) => direction * (typeof a === "number" ? a - Number(b) : collator.compare(a, `${b}`)));
    body.replaceChildren(...keyed.map(({ row }) => row));
    filter();
  }

  more.className = "show-all";
  more.addEventListener("click", () => {
    room = Infinity;
    filter();
  });
  table.parentElement?.after(more);
  for (const head of heads) head.addEventListener("click", () => sort(head));
  search.addEventListener("input", filter);
  filter();
}

for (const table of document.querySelectorAll("table")) if (table.matches(".roster")) enliven(table);
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
