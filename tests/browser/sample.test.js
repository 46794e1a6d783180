// The sample class, from its download to its upload, with one command and the browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CHECKOUT, Desk, photograph, shows } from "./desk.js";

/** @typedef {import("./desk.js").Page} Page */

// The search takes most of the time, and `groups.test.js` has slips of its own.
process.env.FAIRMARK_SLIPS = "off";

const COMMENT = "Say what this <b>field</b> holds.";

/**
 * @param {Page} page
 * @param {string} id
 */
async function search(page, id) {
  await page.keyboard.press("Escape");
  await page.keyboard.press("/");
  await page.locator("#search:focus").fill(id);
  await page.keyboard.press("Enter");
  await page.locator(`[data-student="${id}"]`).waitFor();
  await page.locator("#search").fill("");
  await page.keyboard.press("Escape");
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function openTab(page, name) {
  await page.locator("#tabs a", { hasText: name }).click();
  await shows(page, "#tabs [aria-current]", name);
}

/**
 * @param {Page} page
 * @param {string} score
 */
function scores(page, score) {
  return shows(page, ".panel .score", new RegExp(`^${score} /`));
}

/**
 * @param {Page} page
 * @param {string} heading
 */
async function agree(page, heading) {
  await shows(page, "#preview[open] h2", heading);
  await page.keyboard.press("Enter");
}

test("the sample class", async (t) => {
  const desk = new Desk();
  t.after(() => desk.clear());
  for (const name of ["gradebook_CS1.zip", "gc_CS1.xls"]) desk.write(name, readFileSync(join(CHECKOUT, "fixtures/samples", name)));
  const flags = ["--gradebook", "gc_CS1.xls", "--due", "2026-10-12 23:59", "--late-penalty", "10", "--out", "hw1", "--open"];
  await desk.serve("grade", "gradebook_CS1.zip", "-a", "homework-1", ...flags);
  const page = await desk.tab();
  assert.equal(desk.read("opened").trim(), desk.address);
  await shows(page, ".written", "Sorry this is late.");
  await photograph(page, "to-do");

  // A review, with its evidence and its whole transcript.
  await page.keyboard.press("n");
  await shows(page, ".card.review[open]", "JFrame");
  await photograph(page, "review");
  await page.locator(".card.review").getByText("The whole transcript").click();
  await shows(page, ".screen", "new Snake(");
  await photograph(page, "transcript");
  await page.goBack();
  await page.locator(".card.review").waitFor();
  await page.keyboard.press("f");
  await scores(page, "86");
  await page.keyboard.press("u");
  await scores(page, "94");
  await page.keyboard.press("p");
  await shows(page, "#progress", "11 of 11 done");

  // An item to mark by hand, marked for everyone at the keyboard.
  await openTab(page, "Rubric");
  await page.getByLabel("New item").last().fill("style");
  await page.locator(".new-item [name=points]").last().fill("5");
  await page.keyboard.press("Enter");
  await shows(page, "#progress", "2 of 11 done");
  for (let done = 3; done <= 11; done += 1) {
    await page.keyboard.press("n");
    await page.keyboard.press("m");
    await page.locator(".unmarked .points:focus").waitFor();
    await page.keyboard.type(done % 2 ? "4" : "80%");
    await page.keyboard.press("Enter");
    await shows(page, "#progress", `${done} of 11 done`);
  }

  // A comment, used again from the bank, and repriced.
  await search(page, "student01");
  await page.locator(".file > .source > code").nth(5).click();
  await page.keyboard.type(COMMENT);
  await page.getByLabel("Points off").fill("1");
  await page.keyboard.press("Enter");
  await scores(page, "103");
  await shows(page, ".remark .written", COMMENT);
  await page.keyboard.press("j");
  await page.keyboard.press("c");
  await page.locator("[data-student=student02] #comment textarea:focus").waitFor();
  await page.keyboard.type("field");
  await photograph(page, "comment");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await scores(page, "103");
  await openTab(page, "Rubric");
  await page.locator(".price", { hasText: COMMENT }).getByLabel("Points").fill("2");
  await page.keyboard.press("Enter");
  await agree(page, "2 students");
  await shows(page, "#students a:has-text('student02') .number", /^102$/);
  await photograph(page, "rubric");

  // One decision for a group.
  await openTab(page, "Groups");
  await photograph(page, "groups");
  await search(page, "student04");
  const card = page.locator(".card", { hasText: "maze.move-order" });
  await card.locator("> summary").click();
  await card.getByText("All who have this").click();
  await shows(page, ".card > summary", "All with this cause");
  await page.getByLabel("Reason").first().fill("The handout left the order open.");
  await page.getByRole("button", { name: "Pass" }).first().click();
  await page.locator("#preview[open]").waitFor();
  await photograph(page, "preview");
  assert.doesNotMatch(desk.read("hw1/overrides.toml"), /handout/);
  await agree(page, "This changes");
  await shows(page, ".card .badge", "pass");

  // An edited copy, an extension and an adjustment.
  await search(page, "student09");
  await page.locator(".file[data-file$='Snake.java']").getByText("Edit a copy").click();
  const source = page.getByLabel("Source");
  await source.fill((await source.inputValue()).replace(/new javax.swing.JFrame.*/, "// no window"));
  await page.getByLabel("Reason").fill("Took out the window.");
  await photograph(page, "editor");
  await page.keyboard.press("Enter");
  await shows(page, ".edit", "// no window");
  await search(page, "student06");
  await page.getByLabel("Extension").fill("1");
  await page.keyboard.press("Enter");
  await scores(page, "92");
  await search(page, "student05");
  await page.keyboard.press("a");
  await page.locator("#adjust [name=by]:focus").fill("−4");
  await page.locator("#adjust [name=reason]").fill("Pasted, not attached.");
  await page.keyboard.press("Enter");
  await scores(page, "70");
  await openTab(page, "History");
  await shows(page, ".decisions", "Sample TA");
  await photograph(page, "history");

  // The upload, with a mark for one who handed in nothing.
  await openTab(page, "Upload");
  await page.getByLabel("Score").fill("21");
  await page.getByLabel("Reason").fill("Shown in office hours.");
  await page.keyboard.press("Enter");
  await shows(page, "main", "has 9 grades");
  await photograph(page, "upload");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "gc_CS1.xls" }).click()]);
  const rows = readFileSync(await download.path(), "utf16le").replaceAll('"', "").split(/\r?\n/).map((row) => row.split("\t"));
  const row = (/** @type {string} */ id) => rows.find((cells) => cells[2] === id) ?? [];
  // The column is out of 50, and the assignment now out of 105.
  const expected = { student01: 102, student02: 102, student03: 101, student05: 70, student06: 92, student09: 98, student11: 21 };
  for (const [id, score] of Object.entries(expected)) assert.equal(row(id)[8], ((score * 50) / 105).toFixed(2), id);
  assert.match(row("student04")[11], /The handout left the order open\./);
  assert.match(desk.read("hw1/feedback/student09.html"), /Took out the window\./);
  assert.deepEqual(desk.errors, []);
});
