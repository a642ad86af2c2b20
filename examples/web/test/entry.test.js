// Entering a board by tapping, typing or pasting, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isOnScreen, message, open, PHONE, paste, position, press, reaches } from "./browser.js";

/** @import { Page } from "playwright-core" */

/** @type {(page: Page, names: string) => Promise<void>} */
async function tap(page, names) {
  for (const name of names.split(" ")) await press(page, name);
}

/** @param {Page} page */
function refusal(page) {
  return page.locator("#text-error").innerText();
}

test("a board is tapped in and put right, and accepting it shows its solution", async (t) => {
  const page = await open(t, "/", PHONE);
  await page.locator("#enter-board").tap();
  assert.equal(await page.locator("textarea:focus").count(), 0, "no keyboard covers the keys");
  await tap(page, "1 2 2 3 4 Gap 6");
  await press(page, /^4, row 2/);
  await press(page, "Backspace");
  await press(page, "Show solution");
  assert.equal(await refusal(page), "4 cells still to fill.");

  await tap(page, "5 4 7 8");
  await page.keyboard.press("Enter");
  await reaches(page, "1235x6478: 4 moves to go");
  assert.deepEqual(await page.getByRole("listitem").allInnerTexts(), ["5→", "4↑", "7←", "8←"]);
  assert.ok(await isOnScreen(page.locator("#solution")));
});

test("digits are typed on one line or a row to a line, and Enter submits", async (t) => {
  const page = await open(t, "/");
  for (const [text, expected] of /** @type {const} */ ([
    ["123456708\n", "1234567x8: 1 move to go"],
    ["2 3 4\n1 5 0\n7 6 8\n", "23415x768: 19 moves to go"],
  ])) {
    await page.locator("#enter-board").press("Enter");
    await page.keyboard.type(text);
    await reaches(page, expected);
  }
});

test("a record, a labelled pair or the page's own link brings its goal", async (t) => {
  const page = await open(t, "/#board=7245x6831&goal=x12345678");
  for (const text of [
    page.url(),
    '{"board": "7245x6831", "goal": "x12345678"}',
    "board,goal\n7245x6831,x12345678",
    "Start:\n7 2 4\n5 0 6\n8 3 1\nGoal:\n0 1 2\n3 4 5\n6 7 8",
  ]) {
    await page.goto("/#board=sample&goal=standard");
    await reaches(page, "23415x768: 19 moves to go");
    await paste(page, text);
    assert.equal(await position(page), "7245x6831: 26 moves to go", text);
  }
});

test("a pair is read at its own size, and half of one is refused", async (t) => {
  const page = await open(t, "/#board=1,2,3,4/5,6,7,8/9,10,11,12/13,14,x,15&goal=standard");
  await paste(page, "Start: 283164705\nGoal: spiral");
  assert.equal(await position(page), "2831647x5: 5 moves to go");
  for (const text of ["Start: 123456708\nGoal: 12380476", "Start: 12345670\nGoal: spiral"]) {
    await paste(page, text);
    assert.notEqual(await refusal(page), "", text);
    assert.equal(await position(page), "2831647x5: 5 moves to go");
  }
});

test("an unsolvable board is explained and kept, with a goal that it can reach", async (t) => {
  const page = await open(t, "/", PHONE);
  await paste(page, "2 8 3 1 6 4 7 0 5");
  assert.match(
    await message(page),
    /11 pairs of tiles are out of order, an odd .* reach Spiral\.$/,
  );
  assert.deepEqual(await page.locator("#offers :visible").allInnerTexts(), ["Edit", "Use Spiral"]);
  assert.ok(await isOnScreen(page.locator("#offers")));
  await press(page, "Use Spiral");
  assert.equal(await position(page), "2831647x5: 5 moves to go");
  await page.locator("#enter-board").press("Enter");
  assert.equal(await page.getByRole("textbox").inputValue(), "2 8 3 1 6 4 7 0 5");
});

test("bad text gets the library's message, as text, and changes nothing", async (t) => {
  const page = await open(t, "/#board=sample");
  await paste(page, "1 2 3 4 5 5 7 8 x", "goal");
  assert.match(await refusal(page), /^tile 5 appears twice, and 6 is missing/);
  await paste(page, "#board=7245x6831&go");
  assert.match(await refusal(page), /cut short/);
  await paste(page, "1 2/3 0");
  assert.match(await refusal(page), /2x2.*; this page plays only 3×3, 4×4 and 5×5 boards$/);
  await paste(page, "Start: 123456708\nGoal: <b>");
  assert.match(await refusal(page), /<b>/);
  assert.equal(await page.locator("#text-error *").count(), 0);
  assert.equal(await page.getByRole("textbox").getAttribute("aria-invalid"), "true");
  assert.equal(await position(page), "23415x768: 19 moves to go");
  await paste(page, "blank-first");
  assert.ok(await page.getByRole("dialog").isHidden());
});

test("a goal is used or refused, and the reader's notes are shown", async (t) => {
  const page = await open(t, "/#board=sample");
  await paste(page, "Start: 72450683 Goal: 012345678");
  assert.match(await refusal(page), /found 8 cells.*"72450683"/);
  await paste(page, "Start: 724506831 Goal: Blank first");
  assert.equal(await position(page), "7245x6831: 26 moves to go");
  await paste(page, "Homework 3\n1 0 2 3 4 5 6 7 8");
  assert.match(await message(page), /^Note: line 1: skipped "Homework 3" as a title\./);
});

test("a key does not replace text that the cells cannot show", async (t) => {
  const page = await open(t, "/");
  await paste(page, "2831647055");
  await press(page, "5");
  assert.equal(await page.getByRole("textbox").inputValue(), "2831647055");
});

test("a 4×4 board is typed a row to a line at 3×3, and nine of its tiles are no 3×3 board", async (t) => {
  const page = await open(t, "/");
  await page.locator("#enter-board").press("Enter");
  await page.keyboard.type("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n");
  await reaches(page, /^1 2 3 4 5 .* x 15: 1 move to go$/);

  await page.locator("#enter-board").press("Enter");
  await tap(page, "1 2 3 4 5 6 7 8 9");
  await press(page, "Show solution");
  assert.equal(await refusal(page), "7 cells still to fill.");
  await paste(page, "1 2 3 4 5 6 7 8 9");
  assert.equal(await refusal(page), "7 cells still to fill.");
});

test("a skipped tile is put in its place, and Backspace takes the last one back", async (t) => {
  const page = await open(t, "/", PHONE);
  await page.locator("#enter-board").tap();
  await tap(page, "1 2 4 5 6 8 Backspace");
  await press(page, /^4, row 1/);
  await tap(page, "3 7 Gap 8");
  await press(page, "Show solution");
  await reaches(page, "1234567x8: 1 move to go");
});

test("two swapped tiles get advice, and Edit opens the board", async (t) => {
  const page = await open(t, "/#board=21345678x&goal=standard");
  assert.match(await message(page), /Check what you entered, or lift two tiles out/);
  await press(page, "Edit");
  assert.equal(await page.getByRole("textbox").inputValue(), "2 1 3\n4 5 6\n7 8 0");
});
