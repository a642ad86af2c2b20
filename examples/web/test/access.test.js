// The page for every screen and every reader, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { open, PHONE, paste, position, press } from "./browser.js";

/** @param {import("playwright-core").Page} page */
async function violations(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const results = await page.evaluate("axe.run({ preload: false })");
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`in ${colorScheme}, a narrow phone fits everything and axe finds no fault`, async (t) => {
    const page = await open(t, "/#board=hardest-1", { ...PHONE, colorScheme });
    const ground = await page.locator("html").evaluate((e) => getComputedStyle(e).backgroundColor);
    assert.equal(Number(ground.match(/\d+/)) > 128 ? "light" : "dark", colorScheme);

    await page.locator("summary").click();
    await press(page, "Hint");
    await paste(page, "w".repeat(200));
    assert.deepEqual(await violations(page), []);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, PHONE.viewport.width);

    await paste(page, "spiral");
    assert.deepEqual(await violations(page), []);
  });
}

test("on a phone, a new board comes into view with its score", async (t) => {
  const page = await open(t, "/", PHONE);
  await paste(page, "sample");
  const score = (await page.locator("#remaining").boundingBox()) ?? assert.fail();
  assert.ok(score.y >= 0);
});

test("a screen reader hears the board and each move, and Tab and Enter play", async (t) => {
  const page = await open(t, "/#board=1235x6478");
  const status = page.getByRole("status");
  assert.match(await status.ariaSnapshot(), /1 2 3, 5 gap 6, 4 7 8\. 4 moves to go\./);
  const board = await page.getByRole("group", { name: "Board" }).ariaSnapshot();
  assert.match(board, /"Tile 3, row 1, column 3" \[disabled\].*\n.*"Tile 5, row 2, column 1":/);

  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await position(page), "123x56478: 3 moves to go");
  assert.match(await status.ariaSnapshot(), /Slid 5 right\. One closer\. 3 moves to go\./);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Gap, row 2, column 1");
});

test("a tile glides, unless motion is reduced", async (t) => {
  const page = await open(t, "/#board=sample");
  // Counting within the click's own task, before any animation can end.
  const glidesOnStep = () =>
    page.locator("#step").evaluate((/** @type {HTMLElement} */ step) => {
      step.click();
      return document.getAnimations().length;
    });
  assert.equal(await glidesOnStep(), 0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  assert.equal(await glidesOnStep(), 1);
});
