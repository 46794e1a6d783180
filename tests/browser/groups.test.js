// Slips and similar programs, from the first page to their decisions.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CHECKOUT, Desk, photograph, shows } from "./desk.js";

const GRADER = `format = 1
id = "savings"
title = "Savings"
[program]
file = "Main.java"
[[check]]
id = "years"
points = 10
compare = { by = "regex", pattern = '2' }
[[case]]
name = "two"
stdin = "100 10 120"
output = "2"
`;

/** @param {string} name */
function sample(name) {
  return readFileSync(join(CHECKOUT, "bench/copies/savings", name, "Main.java"), "utf8");
}

test("slips and similar programs", async (t) => {
  const desk = new Desk();
  t.after(() => desk.clear());
  desk.write("savings/grader.toml", GRADER);
  const students = { source: "original", copier: "copies/L4-1", own: "independent/i06", slip1: "independent/i01", slip2: "independent/i02" };
  for (const [id, name] of Object.entries(students)) {
    desk.write(`class/${id}/Main.java`, id.startsWith("slip") ? sample(name).replace("(System.in);", "(System.in)") : sample(name));
  }
  desk.run("grade", "class", "-a", "./savings", "--out", "out");
  await desk.serve("open", "out", "--no-browser");
  const page = await desk.tab();

  await page.locator("#students a", { hasText: "slip1" }).click();
  await shows(page, ".remark", "A slip, mended with ; added");
  await photograph(page, "slip");
  await page.keyboard.press("f");
  await shows(page, ".card .badge", "turned down");
  await page.keyboard.press("u");
  await page.getByText("All who have such a slip").click();
  await shows(page, "h1", "a slip keeps");
  await page.getByLabel("Per cent off").fill("10");
  await photograph(page, "slips");
  await page.keyboard.press("Enter");
  await shows(page, "#preview[open] h2", "2 students");
  await page.keyboard.press("Enter");
  await shows(page, "#progress", "5 of 5 done");

  await page.locator("#tabs a", { hasText: "To do" }).click();
  await page.getByText("1 pair worth a look").click();
  await page.locator(".group", { hasText: "copier and source" }).click();
  await page.locator(".side .match").first().waitFor();
  await photograph(page, "pair");
  await shows(page, "#students a:has-text('copier') .number", "10");
  await page.getByLabel("Reason").fill("Not your own work.");
  await page.getByLabel("Score").fill("0");
  await page.keyboard.press("Enter");
  await shows(page, "#preview[open] h2", "2 students");
  await page.keyboard.press("Enter");
  await shows(page, "#status", "set to 0");
  await page.getByRole("button", { name: "Confirm" }).click();
  await shows(page, ".group .badge", "confirmed");

  await desk.stop("SIGINT");
  /** @type {{student: string, score: number}[]} */
  const results = JSON.parse(desk.read("out/results.json")).submissions;
  const scores = Object.fromEntries(results.map(({ student, score }) => [student, score]));
  assert.deepEqual(scores, { copier: 0, own: 10, slip1: 9, slip2: 9, source: 0 });
  assert.deepEqual(desk.errors, []);
});
