// Playing on the page, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PLAY_STEP_MS } from "../site/page/game.js";
import {
  CLIPBOARD,
  copied,
  isOnScreen,
  message,
  open,
  PHONE,
  position,
  press,
  tile,
} from "./browser.js";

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
  await page.getByRole("slider").press("ArrowRight");
  await press(page, "Enter a board");
  await page.getByRole("textbox").press("ArrowRight");
  assert.equal(await position(page), "12348576x: 4 moves to go");
});

test("arrow keys scroll when the board is out of view", async (t) => {
  const page = await open(t, FOUR_AWAY, { viewport: { width: 400, height: 500 } });

  const bottom = await page.locator("#enter-board").evaluate((button) => {
    button.blur();
    scrollTo(0, document.body.scrollHeight);
    return scrollY;
  });
  await page.keyboard.press("ArrowUp");
  await page.waitForFunction((bottom) => scrollY < bottom, bottom);
  assert.equal(await position(page), "1235x6478: 4 moves to go");
});

test("a result outlasts clicks and keys that slide nothing", async (t) => {
  const page = await open(t, "/#board=1234567x8");
  await press(page, "Step");
  await press(page, /^Gap/);
  await press(page, /^Tile 1/);
  await page.keyboard.press("ArrowUp");
  assert.equal(await message(page), "Slid 8 left. Solved in 1 move: perfect!");
});

test("a phone offers the next puzzle after a solve", async (t) => {
  const page = await open(t, "/#board=1234567x8&goal=standard", PHONE);
  assert.ok(await page.locator("#next").isHidden());
  await tile(page, 8).tap();
  assert.ok(await isOnScreen(page.locator("#next")));
  await press(page, "Next puzzle");
  assert.match(await position(page), /: 12 moves to go$/);
});

test("a hint marks a tile until the next move", async (t) => {
  const page = await open(t, FOUR_AWAY);
  await press(page, "Hint");
  assert.equal(await message(page), "Slide 5 right.");
  assert.deepEqual(await page.locator(".hinted").allTextContents(), ["5"]);
  assert.equal(await position(page), "1235x6478: 4 moves to go");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".hinted").count(), 0);
});

test("Step follows the written solution, and Undo goes back no further than the start", async (t) => {
  const page = await open(t, FOUR_AWAY);
  await page.getByText("Shortest solution", { exact: true }).click();
  assert.deepEqual(await page.getByRole("listitem").allInnerTexts(), ["5→", "4↑", "7←", "8←"]);
  await press(page, "Step");
  assert.equal(await position(page), "123x56478: 3 moves to go");
  assert.deepEqual(await page.getByRole("listitem").allInnerTexts(), ["4↑", "7←", "8←"]);
  assert.deepEqual(await page.locator(".placed").allTextContents(), ["1", "2", "3", "5", "6"]);
  await press(page, "Undo");
  await press(page, "Undo");
  assert.equal(await position(page), "1235x6478: 4 moves to go");
});

test("the solution is copied as tiles and their directions", async (t) => {
  const page = await open(t, FOUR_AWAY, CLIPBOARD);
  await page.locator("summary").click();
  for (const _ of [0, 1, 2, 3, 4]) {
    assert.equal(await copied(page, "solution"), "5 right, 4 up, 7 left, 8 left");
    await press(page, "Step");
  }
  assert.equal(await page.locator("#copy").innerText(), "Copy from the start");
});

test("the solution plays, pauses, yields to the player, and stops at the goal", async (t) => {
  const page = await open(t, FOUR_AWAY);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  /** @param {number} steps */
  const after = (steps) => page.clock.runFor(steps * PLAY_STEP_MS).then(() => position(page));

  await press(page, "Solve");
  assert.equal(await after(2), "123456x78: 2 moves to go");
  assert.match(await page.locator("#spoken").innerText(), /^4 moves/, "steps are not announced");
  await press(page, "Pause");
  assert.equal(await after(9), "123456x78: 2 moves to go");

  await press(page, "Solve");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await after(9), "1234567x8: 1 move to go");

  await press(page, "Solve");
  assert.equal(await after(9), "12345678x: Solved");
  assert.equal(await message(page), "Slid 8 left. Solved in 4 moves: perfect!");
  assert.ok(await page.getByRole("button", { name: "Solve", exact: true }).isDisabled());
});

test("an unsolvable board says so and still slides, but gets no help", async (t) => {
  const page = await open(t, "/#board=21345678x");
  for (const name of ["Hint", "Step", "Solve"]) {
    assert.ok(await page.getByRole("button", { name, exact: true }).isDisabled());
    await press(page, name);
    assert.match(await message(page), /^No moves reach this goal/);
  }
  await press(page, /^Tile 8/);
  assert.equal(await position(page), "2134567x8: Unsolvable");
});

test("an arrow key slides a tile after a click on a heading or a goal", async (t) => {
  const page = await open(t, FOUR_AWAY);
  await page.locator("summary").click();
  await page.keyboard.press("ArrowRight");
  await press(page, /^Standard/);
  await page.keyboard.press("ArrowUp");
  assert.equal(await position(page), "123456x78: 2 moves to go");
});
