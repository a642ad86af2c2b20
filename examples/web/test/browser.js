// Headless Chromium and a server of its own for a test file. Set CHROMIUM if it is not on PATH.

import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
import { serveSite } from "../server/site.js";
import { chromiumPath, PATIENCE_MS, readPosition } from "./shared.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const browser = await chromium.launch({
  executablePath: chromiumPath(),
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
  page.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (log) => /Content.Security.Policy/.test(log.text()) && faults.push(log.text()),
  );
  page.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith(site) || faults.push(request.url()),
  );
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

/**
 * Submits text in the dialog, and waits until it is accepted or refused.
 * @type {(page: Page, text: string, role?: "board" | "goal") => Promise<void>}
 */
export async function paste(page, text, role = "board") {
  if (await page.getByRole("dialog").isHidden())
    await page.locator(`#enter-${role}`).press("Enter");
  await page.getByRole("textbox").fill(text);
  await page.getByRole("textbox").press("Enter");
  await page.locator("#accept[aria-busy=false]").waitFor({ state: "attached" });
}

/** @param {Page} page */
export function position(page) {
  return page.evaluate(readPosition);
}

/**
 * Asserts a position that follows a download, a search or a step in the history.
 * @type {(page: Page, expected: string | RegExp) => Promise<void>}
 */
export async function reaches(page, expected) {
  const pattern = typeof expected === "string" ? new RegExp(`^${expected}$`) : expected;
  const deadline = Date.now() + PATIENCE_MS;
  while (!pattern.test(await position(page)) && Date.now() < deadline) await setTimeout(20);
  assert.match(await position(page), pattern);
}

/** @param {Page} page */
export function message(page) {
  return page.locator("#message").innerText();
}

/** @type {(page: Page, name: string) => Promise<string>} */
export async function copied(page, name) {
  await page.locator(name === "link" ? "#share" : "#copy").click();
  await page.getByText(`Copied the ${name}.`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** @type {(page: Page, number: number) => Locator} */
export function tile(page, number) {
  return page.getByRole("button", { name: `Tile ${number},` });
}

/** @param {Locator} element */
export async function centre(element) {
  const { x, y, width, height } = (await element.boundingBox()) ?? assert.fail("not shown");
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {Locator} element */
export function isOnScreen(element) {
  return element.evaluate((element) => {
    const { top, right, bottom, left, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  });
}
