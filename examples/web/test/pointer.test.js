// Fingers and mice, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PLAY_STEP_MS } from "../site/page/game.js";
import { centre, open, PHONE, position, press, reaches, tile } from "./browser.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{ x: number, y: number }} Point */

const FOUR_AWAY = "/#board=1235x6478&goal=standard";
const MOVING = /** @type {const} */ ({ reducedMotion: "no-preference" });

/**
 * Touches that the browser takes as quick ones however busy the machine is, because each event
 * carries its own time.
 * @param {Page} page
 */
async function finger(page) {
  const screen = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) => Promise<unknown>} */
  function send(type, ...touchPoints) {
    timestamp += type === "touchStart" ? 0.1 : 0.01;
    return screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }
  return async (/** @type {Point} */ { x, y }, across = 0, down = 0) => {
    // A long press goes by the clock, so the end of a tap must not wait for the page.
    if (!across && !down) return Promise.all([send("touchStart", { x, y }), send("touchEnd")]);
    await send("touchStart", { x, y });
    for (const part of [0.25, 0.5, 0.75, 1]) {
      await send("touchMove", { x: x + part * across, y: y + part * down });
    }
    await send("touchEnd");
  };
}

test("a swipe slides its tile in each direction, and does not scroll", async (t) => {
  const page = await open(t, "/#board=123x56478&goal=standard", PHONE);
  const touch = await finger(page);
  for (const { number, across, down, expected } of [
    { number: 4, across: 0, down: -80, expected: "123456x78: 2 moves to go" },
    { number: 7, across: -80, down: 0, expected: "1234567x8: 1 move to go" },
    { number: 5, across: 0, down: 80, expected: "1234x6758: 2 moves to go" },
    { number: 4, across: 80, down: 0, expected: "123x46758: 3 moves to go" },
  ]) {
    await touch(await centre(tile(page, number)), across, down);
    await reaches(page, expected);
  }
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a tap right after a flick is a second move", async (t) => {
  const page = await open(t, FOUR_AWAY, PHONE);
  const [five, four] = [await centre(tile(page, 5)), await centre(tile(page, 4))];
  const touch = await finger(page);
  await touch(five, 90, 0);
  await touch(four);
  await reaches(page, "123456x78: 2 moves to go");
});

test("a swipe that does not take its tile to the gap slides nothing, and scrolls", async (t) => {
  const page = await open(t, "/#board=1234x5786&goal=standard", PHONE);
  const touch = await finger(page);
  await touch(await centre(tile(page, 1)), 80, 0);
  await touch(await centre(tile(page, 5)), 0, -80);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await position(page), "1234x5786: 2 moves to go");
});

test("a mouse drags a tile into the gap, or thinks better of it", async (t) => {
  const page = await open(t, FOUR_AWAY);
  const { x, y } = await centre(tile(page, 5));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 30, y);
  assert.equal(Math.round((await centre(tile(page, 5).locator("span"))).x - x), 30);
  await page.mouse.move(x, y);
  await page.mouse.up();
  assert.equal(await position(page), "1235x6478: 4 moves to go");

  await page.mouse.down();
  await page.mouse.move(x + 30, y);
  await page.mouse.up();
  assert.equal(await position(page), "123x56478: 3 moves to go");
  assert.equal(await page.locator("#made").innerText(), "1 move made");
});

test("a double click is one move, even while the tile is still under the mouse", async (t) => {
  const page = await open(t, FOUR_AWAY, MOVING);
  const timeline = await page.context().newCDPSession(page);
  await timeline.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const { x, y } = await centre(tile(page, 5));
  await page.mouse.dblclick(x, y);
  assert.equal(await position(page), "123x56478: 3 moves to go");
  assert.match(await page.locator("#message").innerText(), /^Slid 5 right/);
});

test("a double tap on a goal leaves the page and the tiles where they are", async (t) => {
  const page = await open(t, FOUR_AWAY, PHONE);
  const goal = page.getByRole("button", { name: /^Blank first/ });
  await goal.scrollIntoViewIfNeeded();
  const [place, touch] = [await centre(goal), await finger(page)];
  await touch(place);
  await touch(place);
  await goal.and(page.locator("[aria-pressed=true]")).waitFor();
  assert.deepEqual(await centre(goal), place);
  assert.match(await position(page), /^1235x6478: /);
});

test("the second tap on Scramble does not land on what scrolled under it", async (t) => {
  const page = await open(t, FOUR_AWAY, PHONE);
  const scramble = page.locator("#scramble");
  await scramble.evaluate((button) => button.scrollIntoView({ block: "center" }));
  const [place, touch] = [await centre(scramble), await finger(page)];
  await page.locator("#play").evaluate((play) => {
    play.addEventListener("click", () => play.classList.add("clicked"));
  });
  await touch(place);
  await touch(place);
  await reaches(page, /: 12 moves to go$/);
  assert.equal(await page.locator(".clicked").count(), 0);
});

test("a drag takes over from the playback", async (t) => {
  const page = await open(t, FOUR_AWAY);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await press(page, "Solve");
  const { x, y } = await centre(tile(page, 6));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.clock.runFor(2 * PLAY_STEP_MS);
  await page.mouse.move(x - 40, y);
  await page.mouse.up();
  assert.equal(await position(page), "12356x478: 5 moves to go");
});
