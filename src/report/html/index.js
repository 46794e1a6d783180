// Sorts and searches the tables of students. The page is whole without it.
"use strict";

// A browser lays out a few hundred rows at once, but thousands slowly.
const FIRST_ROWS = 200;
const WORST_FIRST = ["✗", "–", "?", "✓"];
const search = document.getElementById("search");
const collator = new Intl.Collator(undefined, { numeric: true });

function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function sortKey(head, text) {
  if (head.classList.contains("check")) return WORST_FIRST.indexOf(text);
  if (head.classList.contains("number")) return text === "" ? -1 : Number(text);
  return text;
}

function enliven(table) {
  const body = table.tBodies[0];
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

  function sort(head) {
    const direction = head.ariaSort === "ascending" ? -1 : 1;
    for (const other of head.parentElement.cells) other.removeAttribute("aria-sort");
    head.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const keyed = Array.from(body.rows, (row) => [sortKey(head, row.cells[head.cellIndex].textContent), row]);
    keyed.sort(([a], [b]) => direction * (typeof a === "number" ? a - b : collator.compare(a, b)));
    body.replaceChildren(...keyed.map(([, row]) => row));
    filter();
  }

  more.className = "show-all";
  more.addEventListener("click", () => {
    room = Infinity;
    filter();
  });
  table.parentElement.after(more);
  for (const head of table.tHead.rows[0].cells) head.addEventListener("click", () => sort(head));
  search.addEventListener("input", filter);
  filter();
}

document.querySelectorAll(".roster").forEach(enliven);
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
