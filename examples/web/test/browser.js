// Headless Chromium and a server of its own for a test file. Set CHROMIUM if it is not on PATH.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { serveSite } from "../server/site.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("no chromium"),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
const { server, url: site } = await serveSite(0);
after(async () => {
  await browser.close();
  server.close();
});

/**
 * A tab that closes with the test, and fails it for an uncaught error or a request to elsewhere.
 * @param {TestContext} t
 * @param {BrowserContextOptions} [options]
 */
export async function newTab(t, options) {
  const page = await browser.newPage({ baseURL: site, reducedMotion: "reduce", ...options });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (log) => /Content.Security.Policy/.test(log.text()) && faults.push(log.text()),
  );
  page.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/** @type {(t: TestContext, link: string, options?: BrowserContextOptions) => Promise<Page>} */
export async function open(t, link, options) {
  const page = await newTab(t, options);
  await page.goto(link);
  await page.getByRole("main").waitFor();
  return page;
}

/** @type {(page: Page, name: string | RegExp) => Promise<void>} */
export function press(page, name) {
  // Forced, because people can press a button that is only marked as unavailable.
  return page.getByRole("button", { name, exact: true }).click({ force: true });
}

/** @type {(page: Page, text: string, role?: "board" | "goal") => Promise<void>} */
export async function paste(page, text, role = "board") {
  await page.getByRole("textbox", { name: "Paste a board" }).fill(text);
  await press(page, `Use as ${role}`);
}

/**
 * The tiles on the screen and the score above them, as `1234567x8: 1 move to go`.
 * @param {Page} page
 */
export async function position(page) {
  const tiles = await page.locator("#board button").allTextContents();
  const score = await page.locator("p:has(#remaining)").innerText();
  return `${tiles.map((tile) => tile || "x").join("")}: ${score.trim()}`;
}

/** @param {Page} page */
export function message(page) {
  return page.locator("#message").innerText();
}
