// The page for every screen and every reader, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { isOnScreen, open, PHONE, paste, position, press, tile } from "./browser.js";

/** @param {import("playwright-core").Page} page */
async function violations(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const results = await page.evaluate("axe.run({ preload: false })");
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}

/**
 * Whatever scrolls sideways.
 * @param {import("playwright-core").Page} page
 */
function overflowing(page) {
  return page
    .locator("html, dialog[open]")
    .evaluateAll((all) => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.tagName));
}

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`in ${colorScheme}, a narrow phone fits everything and axe finds no fault`, async (t) => {
    const page = await open(t, "/#board=hardest-1", { ...PHONE, colorScheme });
    const ground = await page.locator("html").evaluate((e) => getComputedStyle(e).backgroundColor);
    assert.equal(Number(ground.match(/\d+/)) > 128 ? "light" : "dark", colorScheme);

    await page.locator("summary").click();
    await press(page, "Hint");
    assert.deepEqual(await violations(page), []);
    await paste(page, "w".repeat(200));
    assert.deepEqual(await violations(page), []);
    assert.deepEqual(await overflowing(page), []);

    await paste(page, "spiral");
    assert.deepEqual(await violations(page), []);
  });
}

test("axe finds no fault in a 5×5 lesson, and a small phone opens its dialog at the keys", async (t) => {
  const page = await open(t, "/#solution=steps", {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  await press(page, "5×5");
  await page.getByRole("button", { name: "5×5", pressed: true }).waitFor();
  await page.locator("summary").press("Enter");
  assert.deepEqual(await violations(page), []);
  await page.locator("#enter-board").press("Enter");
  for (const id of ["#draft", "#keys"]) assert.ok(await isOnScreen(page.locator(id)), id);
});

test("on a phone, a new board comes into view with its score", async (t) => {
  const page = await open(t, "/", PHONE);
  await press(page, "Scramble");
  for (const id of ["#remaining", "#board"]) assert.ok(await isOnScreen(page.locator(id)), id);
});

for (const viewport of [
  { width: 1366, height: 650 },
  { width: 740, height: 340 },
  { width: 360, height: 640 },
]) {
  test(`the first screen has all that play needs at ${viewport.width}×${viewport.height}`, async (t) => {
    const page = await open(t, "/", { viewport });
    for (const id of ["#how-to-play", "#enter-board", "#sizes", "#board", "#solve"]) {
      assert.ok(await isOnScreen(page.locator(id)), id);
    }
    assert.deepEqual(await overflowing(page), []);
  });
}

test("with text at 200%, every board and the dialog fit a phone", async (t) => {
  const page = await open(t, "/", { viewport: { width: 360, height: 640 } });
  const settings = await page.context().newCDPSession(page);
  await settings.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.waitForFunction(() => getComputedStyle(document.body).fontSize === "32px");
  for (const size of ["3×3", "4×4", "5×5"]) {
    await press(page, size);
    await page.getByRole("button", { name: size, pressed: true }).waitFor();
    await page.locator("#board").evaluate((board) => board.scrollIntoView({ block: "center" }));
    assert.ok(await isOnScreen(page.locator("#board")));
    await page.locator("#enter-board").press("Enter");
    assert.deepEqual(await overflowing(page), []);
    await page.keyboard.press("Escape");
  }
});

test("forced colours keep placed tiles, the hint and the histogram apart", async (t) => {
  const page = await open(t, "/#board=1235x6478", { forcedColors: "active" });
  await press(page, "Hint");
  /** @param {import("playwright-core").Locator[]} elements */
  async function colours(...elements) {
    const each = elements.map((element) =>
      element
        .first()
        .evaluate((e) => getComputedStyle(e).backgroundColor.match(/\d+/g)?.slice(0, 3)),
    );
    return new Set((await Promise.all(each)).map(String)).size;
  }
  assert.equal(await colours(...[1, 4, 5].map((n) => tile(page, n).locator("span"))), 3);
  const chart = ["html", "#histogram div", "#histogram .chosen"];
  assert.equal(await colours(...chart.map((selector) => page.locator(selector))), 3);
});

test("a screen reader hears the board and each move, and Tab and Enter play", async (t) => {
  const page = await open(t, "/#board=1235x6478");
  const status = page.getByRole("status");
  assert.match(await status.ariaSnapshot(), /1 2 3, 5 gap 6, 4 7 8\. 4 moves to go\./);
  const board = await page.getByRole("group", { name: "Board" }).ariaSnapshot();
  assert.match(board, /"Tile 3, row 1, column 3" \[disabled\].*\n.*"Tile 5, row 2, column 1":/);

  await page.locator("#enter-board").focus();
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

test("with text at 125%, the board and its buttons stay put during play", async (t) => {
  const page = await open(t, "/#board=8672543x1&goal=standard", { viewport: PHONE.viewport });
  const settings = await page.context().newCDPSession(page);
  await settings.send("Page.setFontSizes", { fontSizes: { standard: 20 } });
  await page.waitForFunction(() => getComputedStyle(document.body).fontSize === "20px");
  const tops = await page.locator("#step").evaluate((/** @type {HTMLElement} */ step) =>
    Array.from({ length: 32 }, () => {
      const top = step.getBoundingClientRect().top + scrollY;
      step.click();
      return top;
    }),
  );
  assert.equal(new Set(tops).size, 1);
  assert.equal(await position(page), "12345678x: Solved");
});
