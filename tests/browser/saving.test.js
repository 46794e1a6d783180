// What the page does when a save fails, when others decide beside it, and with text that looks like markup.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Desk, photograph, shows } from "./desk.js";

const MARKUP = `<img src=x onerror="throw 1"> & 'é'`;

/**
 * @param {import("./desk.js").Page} page
 * @param {string} by
 * @param {string} reason
 */
async function adjust(page, by, reason) {
  await page.locator("#adjust [name=by]").fill(by);
  await page.locator("#adjust [name=reason]").fill(reason);
  await page.keyboard.press("Enter");
}

test("saving", async (t) => {
  const desk = new Desk();
  t.after(() => desk.clear());
  for (const id of ["s1", MARKUP]) desk.write(`class/${id}/trace.csv`, `i,arrayA[i],output\n0,0,</textarea>${MARKUP}\n`);
  desk.run("grade", "class", "-a", "loop-trace", "--out", "out");
  await desk.serve("open", "out", "--no-browser");
  const [one, other] = [await desk.tab("student?student=s1"), await desk.tab("student?student=s1")];

  await t.test("a student's text stays text", async () => {
    const page = await desk.tab();
    await page.locator("#students a", { hasText: MARKUP }).click();
    await shows(page, "h1", MARKUP);
    await page.locator(".file > .source > code", { hasText: MARKUP }).click();
    await page.keyboard.type(MARKUP);
    await page.keyboard.press("Enter");
    await shows(page, ".remark .written", MARKUP);
    assert.equal(await page.locator("img").count(), 0);
    await page.getByText("Edit a copy", { exact: true }).click();
    assert.equal(await page.getByLabel("Source").inputValue(), desk.read("class/s1/trace.csv"));
    await page.close();
  });

  await t.test("two tabs and a command see each other's decisions, and keep what is being typed", async () => {
    await other.locator("#adjust [name=reason]").fill("half a thought");
    await other.keyboard.press("Escape");
    await adjust(one, "1", "from a tab");
    await shows(other, ".decisions", "from a tab");
    desk.run("adjust", "out", "s1", "--by", "2", "--reason", "from a command");
    await shows(other, ".decisions", "from a command");
    assert.equal(await other.locator("#adjust [name=reason]").inputValue(), "half a thought");
  });

  await t.test("a refused save is shown, and keeps its text", async () => {
    await adjust(one, "lots", "a long reason");
    await shows(one, "#troubles", "Not saved for s1");
    assert.equal(await one.locator("#adjust [name=reason]").inputValue(), "a long reason");
    await photograph(one, "refused");
    await adjust(one, "1", "a long reason");
    await shows(one, "#status", "Saved");
    assert.equal(await one.locator("#troubles p").count(), 0);
  });

  await t.test("a kill loses nothing that was shown as saved, and the next save fails in plain sight", async () => {
    await desk.stop("SIGKILL");
    await adjust(one, "1", "too late");
    await shows(one, "#troubles", "Not saved for s1: fairmark does not answer");
    const listed = desk.run("decisions", "out", "s1");
    assert.match(listed, /from a tab[^]*from a command[^]*a long reason/);
    assert.doesNotMatch(listed, /too late/);
  });

  assert.deepEqual(desk.errors, []);
});
