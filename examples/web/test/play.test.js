// Playing on the page, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PLAY_STEP_MS } from "../site/page/game.js";
import { message, open, PHONE, position, press } from "./browser.js";

const FOUR_AWAY = "/#board=1235x6478";

test("a click slides only a tile beside the gap, and the score follows", async (t) => {
  const page = await open(t, "/#board=1234567x8");
  await press(page, /^Tile 1/);
  assert.equal(await position(page), "1234567x8: 1 move to go");
  assert.match(await message(page), /only slide into the gap/);
  await press(page, /^Tile 5/);
  assert.equal(await position(page), "1234x6758: 2 moves to go");
  assert.equal(await message(page), "Slid 5 down. That leads away from the goal.");
  await press(page, /^Tile 5/);
  assert.equal(await message(page), "Slid 5 up. One closer.");
  await press(page, /^Tile 8/);
  assert.equal(await position(page), "12345678x: Solved");
  assert.equal(await message(page), "Slid 8 left. Solved in 3 moves; the best is 1.");
});

test("arrow keys push a tile their way, except in a field or a shortcut", async (t) => {
  const page = await open(t, "/#board=standard");
  for (const key of ["ArrowUp", "ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  assert.equal(await position(page), "12348576x: 4 moves to go");
  await page.keyboard.press("Shift+ArrowRight");
  await page.getByRole("textbox").press("ArrowRight");
  await page.getByRole("slider").press("ArrowRight");
  assert.equal(await position(page), "12348576x: 4 moves to go");
});

test("a tap slides its tile, and a swipe anywhere on the board pushes one", async (t) => {
  const page = await open(t, FOUR_AWAY, PHONE);
  await page.getByRole("button", { name: /^Tile 5/ }).tap();
  assert.equal(await position(page), "123x56478: 3 moves to go");

  const screen = await page.context().newCDPSession(page);
  const box = (await page.locator("#board").boundingBox()) ?? assert.fail();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  for (const { to, expected } of [
    { to: { x, y: y - 60 }, expected: "123456x78: 2 moves to go" },
    { to: { x: x - 60, y }, expected: "1234567x8: 1 move to go" },
    { to: { x, y: y + 60 }, expected: "1234x6758: 2 moves to go" },
    { to: { x: x + 60, y }, expected: "123x46758: 3 moves to go" },
  ]) {
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.equal(await position(page), expected);
  }
});

test("a hint marks a tile until the next move", async (t) => {
  const page = await open(t, FOUR_AWAY);
  await press(page, "Hint");
  assert.equal(await message(page), "Slide 5 right.");
  assert.deepEqual(await page.locator(".hinted").allInnerTexts(), ["5"]);
  assert.equal(await position(page), "1235x6478: 4 moves to go");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".hinted").count(), 0);
});

test("Step follows the written solution, and Undo goes back no further than the start", async (t) => {
  const page = await open(t, FOUR_AWAY);
  await page.getByText("Shortest solution", { exact: true }).click();
  assert.deepEqual(await page.getByRole("listitem").allInnerTexts(), ["5", "4", "7", "8"]);
  await press(page, "Step");
  assert.equal(await position(page), "123x56478: 3 moves to go");
  assert.deepEqual(await page.getByRole("listitem").allInnerTexts(), ["4", "7", "8"]);
  assert.deepEqual(await page.locator(".placed").allInnerTexts(), ["1", "2", "3", "5", "6"]);
  await press(page, "Undo");
  await press(page, "Undo");
  assert.equal(await position(page), "1235x6478: 4 moves to go");
});

test("the solution plays, pauses, yields to the player, and stops at the goal", async (t) => {
  const page = await open(t, FOUR_AWAY);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  /** @param {number} steps */
  const after = (steps) => page.clock.runFor(steps * PLAY_STEP_MS).then(() => position(page));

  await press(page, "Play");
  assert.equal(await after(2), "123456x78: 2 moves to go");
  assert.match(await page.locator("#spoken").innerText(), /^4 moves/, "steps are not announced");
  await press(page, "Pause");
  assert.equal(await after(9), "123456x78: 2 moves to go");

  await press(page, "Play");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await after(9), "1234567x8: 1 move to go");

  await press(page, "Play");
  assert.equal(await after(9), "12345678x: Solved");
  assert.equal(await message(page), "Slid 8 left. Solved in 4 moves: perfect!");
  assert.ok(await page.getByRole("button", { name: "Play" }).isDisabled());
});

test("an unsolvable board says so and still slides, but gets no help", async (t) => {
  const page = await open(t, "/#board=21345678x");
  for (const name of ["Hint", "Step", "Play"]) {
    assert.ok(await page.getByRole("button", { name }).isDisabled());
    await press(page, name);
    assert.match(await message(page), /^No moves reach this goal/);
  }
  await press(page, /^Tile 8/);
  assert.equal(await position(page), "2134567x8: Unsolvable");
});
