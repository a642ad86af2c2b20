// The main flows in Firefox. Set FIREFOX if it is not on PATH.
// Playwright needs commands that a stock Firefox ESR lacks, so Puppeteer drives it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "puppeteer-core";
import { serveSite } from "../server/site.js";
import { PATIENCE_MS, program } from "./program.js";

const browser = await launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? program("firefox-esr", "firefox"),
  defaultViewport: { width: 1366, height: 650 },
  timeout: PATIENCE_MS,
});
const { server, url: site } = await serveSite(0);
const page = await browser.newPage();
page.setDefaultTimeout(PATIENCE_MS);
/** @type {unknown[]} */
const faults = [];
page.on("pageerror", (error) => faults.push(error));
after(async () => {
  await browser.close();
  server.close();
  assert.deepEqual(faults, []);
});

/** @type {(selector: string, text: string) => Promise<void>} */
async function shows(selector, text) {
  const wanted = `document.querySelector("${selector}").textContent === ${JSON.stringify(text)}`;
  // The assertion says what was there instead.
  await page.waitForFunction(wanted, { polling: 20 }).catch(() => {});
  assert.equal(await page.$eval(selector, (element) => element.textContent), text);
}

test("Firefox plays by click, drag and key, and keeps the game through Back and reload", async () => {
  await page.goto(`${site}#board=1235x6478&goal=standard`);
  await shows("#remaining", "4");
  await page.click("[aria-label^='Tile 5']");
  const four = (await (await page.$("[aria-label^='Tile 4']"))?.clickablePoint()) ?? assert.fail();
  await page.mouse.move(four.x, four.y);
  await page.mouse.down();
  await page.mouse.move(four.x, four.y - 60, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press("ArrowLeft");
  await shows("#remaining", "1");

  await page.click("#scramble");
  await shows("#remaining", "12");
  await page.evaluate("history.back()");
  await shows("#made", "3 moves made");
  await page.reload();
  await page.locator("#solve").click();
  await shows("#message", "Slid 8 left. Solved in 4 moves: perfect!");
});

test("Firefox takes a tapped board, and copies its solution", async () => {
  await page.goto(`${site}?tapped`);
  await page.locator("#enter-board").click();
  for (const key of [1, 2, 3, 5, 9, 6, 4, 7, 8]) await page.click(`#keys :nth-child(${key})`);
  await page.keyboard.press("Enter");
  await shows("#solution", "5→4↑7←8←");
  await page.click("#copy");
  await shows("#copy-note", "Copied the solution.");
});

test("Firefox solves a typed 4×4 board in a worker", async () => {
  await page.goto(`${site}?typed`);
  await page.locator("#enter-board").click();
  await page.keyboard.type("1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15\n");
  await shows("#solution", "14←15←");
});
