// A TA's working folder, with `fairmark open` running in it and a browser on its address.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const BINARY = resolve(CHECKOUT, process.env.FAIRMARK ?? "target/debug/fairmark");
const SCREENSHOTS = join(CHECKOUT, "target/screenshots");
/** Long enough to grade a student again on a busy machine. */
const PATIENCE_MILLISECONDS = 120_000;

export class Desk {
  folder = mkdtempSync(join(tmpdir(), "fairmark-"));
  address = "";
  /** What the pages' scripts threw, or the browser refused them. @type {string[]} */
  errors = [];
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #server;
  /** @type {import("playwright-core").BrowserContext | undefined} */
  #context;

  /**
   * @param {string} name
   * @param {string | Buffer} content
   */
  write(name, content) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), content);
  }

  /** @param {string} name */
  read(name) {
    return readFileSync(join(this.folder, name), "utf8");
  }

  /** @param {string[]} words */
  run(...words) {
    return execFileSync(BINARY, words, { cwd: this.folder, encoding: "utf8", stdio: "pipe" });
  }

  /**
   * Runs a command that goes on to serve, and waits for its address.
   * @param {string[]} words
   */
  async serve(...words) {
    // In place of the desktop's browser, this notes what it was asked to open.
    writeFileSync(join(this.folder, "xdg-open"), '#!/bin/sh\necho "$1" >opened\n', { mode: 0o755 });
    const env = { ...process.env, PATH: `${this.folder}:${process.env.PATH}`, FAIRMARK_AUTHOR: "Sample TA" };
    const server = spawn(BINARY, words, { cwd: this.folder, env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
    this.#server = server;
    for await (const line of createInterface({ input: server.stdout })) {
      this.address = line.match(/http:\S+$/)?.[0] ?? "";
      if (this.address) return void server.stdout.resume();
    }
    throw new Error("fairmark printed no address.");
  }

  /** @param {NodeJS.Signals} signal */
  async stop(signal) {
    const server = this.#server;
    this.#server = undefined;
    if (!server?.pid || server.exitCode !== null) return;
    process.kill(-server.pid, signal);
    await once(server, "close");
  }

  /** A new tab, once its list of students is there. */
  async tab(route = "") {
    this.#context ??= await launch();
    const page = await this.#context.newPage();
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => /Content.Security/i.test(message.text()) && this.errors.push(message.text()));
    await page.goto(this.address + route);
    await page.locator("#students a").first().waitFor();
    return page;
  }

  async clear() {
    await this.#context?.browser()?.close();
    await this.stop("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function launch() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  return context;
}

/**
 * Waits until an element has this text, or a part of it.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} hasText
 */
export function shows(page, selector, hasText) {
  return page.locator(selector, { hasText }).first().waitFor();
}

/**
 * Keeps the page in light and dark, in `target/screenshots/`, and refuses one that is wider than its window.
 * @param {Page} page
 * @param {string} name
 */
export async function photograph(page, name) {
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: join(SCREENSHOTS, `${name}-${colorScheme}.png`) });
  }
  const overflow = await page.locator("main").evaluate((view) => view.scrollWidth - view.clientWidth);
  if (overflow > 0) throw new Error(`The ${name} page is ${overflow} pixels too wide.`);
}
