// Scrambles and goals, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newTab, open, paste, position, press } from "./browser.js";

test("a first visit is scrambled, and Scramble keeps to the chosen distance", async (t) => {
  const page = await open(t, "/");
  assert.match(await position(page), /: 12 moves to go$/);
  await page.getByRole("slider").press("End");
  assert.equal(await page.locator("#distance-note").innerText(), "31 moves\n2 such boards");
  await press(page, "Scramble");
  assert.match(await position(page), /^(8672543x1|64785x321): 31 moves to go$/);

  // No board is 31 moves from this goal.
  await press(page, /^Spiral/);
  await press(page, "Scramble");
  assert.match(await position(page), /: 30 moves to go$/);
});

test("a board is scored against a named or a custom goal, which keeps a button", async (t) => {
  const page = await open(t, "/#board=2831x4765");
  const chosen = page.locator("#goals").getByRole("button", { pressed: true });
  assert.equal(await position(page), "2831x4765: Unsolvable");
  await press(page, /^Spiral/);
  assert.equal(await position(page), "2831x4765: 4 moves to go");
  assert.match(await chosen.innerText(), /^Spiral/);

  await paste(page, "[[2,0,3],[1,8,4],[7,6,5]]", "goal");
  assert.equal(await position(page), "2831x4765: 1 move to go");
  assert.equal(await page.locator("#goal-preview").textContent(), "23184765");
  assert.match(await chosen.innerText(), /^Custom/);
  await press(page, /^Spiral/);
  await press(page, /^Custom/);
  assert.equal(await position(page), "2831x4765: 1 move to go");
});

test("choosing the goal or the size that is already chosen does nothing", async (t) => {
  const page = await open(t, "/#board=sample");
  await press(page, "Step");
  const link = page.url();
  await press(page, /^Standard/);
  await press(page, "3×3");
  assert.equal(await page.locator("#made").innerText(), "1 move made");
  assert.equal(page.url(), link);
});

test("a missing wasm file is reported", async (t) => {
  const page = await newTab(t);
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto("/");
  await page.getByText(/The solver did not start: .*status 404/).waitFor();
  assert.ok(await page.locator("main").isHidden());
});

test("another goal is for the start, and not for where the moves have led", async (t) => {
  const page = await open(t, "/#board=724506831&goal=standard");
  for (const _ of [1, 2, 3]) await press(page, "Step");
  await press(page, /^Blank first/);
  assert.equal(await position(page), "7245x6831: 26 moves to go");
});
