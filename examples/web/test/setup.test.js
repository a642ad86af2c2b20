// Setting up and sharing a position, in Chromium.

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

test("a pasted board is scored against a named or a pasted goal", async (t) => {
  const page = await open(t, "/");
  const chosen = page.getByRole("button", { pressed: true });
  await paste(page, "2 8 3\n1 _ 4\n7 6 5");
  assert.equal(await position(page), "2831x4765: Unsolvable");
  await press(page, /^Spiral/);
  assert.equal(await position(page), "2831x4765: 4 moves to go");
  assert.match(await chosen.innerText(), /^Spiral/);

  await paste(page, "[[2,0,3],[1,8,4],[7,6,5]]", "goal");
  assert.equal(await position(page), "2831x4765: 1 move to go");
  assert.equal(await page.locator("#goal-preview").textContent(), "23184765");
  assert.equal(await chosen.count(), 0);
});

test("bad text gets the library's message, as text, and changes nothing", async (t) => {
  const page = await open(t, "/#board=sample");
  const alert = page.getByRole("main").getByRole("alert");
  await paste(page, "1 2 3 4 5 5 7 8 x", "goal");
  assert.match(await alert.innerText(), /^tile 5 appears twice, and 6 is missing/);
  await paste(page, "<b>bold</b>");
  assert.match(await alert.innerText(), /<b>/);
  assert.equal(await alert.locator("*").count(), 0);
  assert.equal(await page.getByRole("textbox").getAttribute("aria-invalid"), "true");
  assert.equal(await position(page), "23415x768: 19 moves to go");
  await paste(page, "hardest-1");
  assert.equal(await alert.innerText(), "");
});

test("the copied link opens the same position and goal", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, "/#board=2831x4765&goal=spiral", { permissions });
  await press(page, "Step");
  await press(page, "Copy link");
  await page.getByText("Link copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, page.url());
  assert.equal(await position(await open(t, link)), "2x3184765: 3 moves to go");
});

test("without a clipboard, the link is shown", async (t) => {
  const page = await open(t, "/#board=sample");
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press(page, "Copy link");
  assert.equal(await page.locator("#share-note").innerText(), `Copy this link: ${page.url()}`);
});

test("a bad link is explained, as text, and a good one then replaces it", async (t) => {
  const page = await open(t, "/#board=<b>bold</b>&goal=spiral");
  assert.match(await page.locator("#load-error").innerText(), /^Ignored the link's board: .*<b>/);
  assert.match(await position(page), /: 12 moves to go$/);
  await page.goto("/#board=sample");
  await page.waitForURL(/board=23415x768/);
  assert.equal(await position(page), "23415x768: 19 moves to go");
  assert.equal(await page.locator("#load-error").innerText(), "");
});

test("a missing wasm file is reported", async (t) => {
  const page = await newTab(t);
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto("/");
  await page.getByText(/The solver did not start: .*status 404/).waitFor();
  assert.ok(await page.locator("main").isHidden());
});
