// Links and the browser's history, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CLIPBOARD,
  copied,
  isOnScreen,
  message,
  open,
  PHONE,
  paste,
  position,
  press,
  reaches,
} from "./browser.js";

/** @import { Page } from "playwright-core" */

/** @type {(page: Page, link: string) => Promise<void>} */
async function visit(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
  await page.getByRole("main").waitFor();
}

/** @param {Page} page */
async function remarks(page) {
  return (await page.locator("#load-error, #link-note").allTextContents()).join(" ").trim();
}

test("each set-up is a history entry, which keeps its moves", async (t) => {
  const page = await open(t, "/#board=1235x6478&goal=standard");
  const seen = [];
  for (const setUp of [
    () => press(page, "Scramble"),
    () => press(page, /^Blank first/),
    () => paste(page, "sample"),
    () => press(page, "Restart"),
  ]) {
    await page.locator("#step").press("Enter");
    seen.push(await position(page));
    await setUp();
  }
  const last = await position(page);
  for (const earlier of seen.toReversed()) {
    await page.goBack();
    await reaches(page, earlier);
    assert.equal(await page.locator("#made").innerText(), "1 move made");
  }
  await page.evaluate((steps) => history.go(steps), seen.length);
  await reaches(page, last);
});

test("a copied link and a reload hold the puzzle and the moves made so far", async (t) => {
  const page = await open(t, "/#board=1234567x8", CLIPBOARD);
  for (const name of [/^Tile 5/, /^Tile 5/]) await press(page, name);
  await page.reload();
  await press(page, "Solve");
  await reaches(page, "12345678x: Solved");
  assert.equal(await message(page), "Slid 8 left. Solved in 3 moves; the best is 1.");

  const link = await copied(page, "link");
  assert.equal(link, page.url());
  assert.equal(new URL(link).hash, "#board=1234567x8&goal=12345678x&moves=udr");
  await visit(page, link);
  assert.equal(await message(page), "Solved in 3 moves; the best is 1.");
  await press(page, "Restart");
  assert.equal(await position(page), "1234567x8: 1 move to go");
});

test("without a clipboard, the link is shown", async (t) => {
  const page = await open(t, "/#board=sample");
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press(page, "Copy link");
  assert.equal(await page.locator("#share-note").innerText(), `Copy this link: ${page.url()}`);
});

test("links without moves open in every spelling of a board", async (t) => {
  const page = await open(t, "/");
  for (const [link, expected] of /** @type {const} */ ([
    ["#board=2831x4765&goal=1238x4765", "2831x4765: 4 moves to go"],
    ["#goal=spiral", /: 12 moves to go$/],
    ["#goal=spiral&board=2+8+3%2F1+_+4%2F7+6+5", "2831x4765: 4 moves to go"],
    ["#board=[[2,3,4],[1,5,0],[7,6,8]]&goal=standard", "23415x768: 19 moves to go"],
    ["#board=123456708+%23+a%26b&goal=standard", "1234567x8: 1 move to go"],
    ["?from=mail#board=hardest-1&goal=standard", "8672543x1: 31 moves to go"],
  ])) {
    await page.goto(`/${link}`);
    await reaches(page, expected);
    assert.equal(await remarks(page), "", link);
  }
});

test("a link that was escaped on its way still opens", async (t) => {
  const page = await open(t, "/");
  for (const link of [
    "#board=7245x6831&amp;goal=x12345678",
    "#board%3D7245x6831%26goal%3Dx12345678",
    "#board%253D7245x6831%2526amp%3Bgoal%253Dx12345678",
    "#board=7245x6831?goal=x12345678",
    "#?board=7245x6831&goal=x12345678",
    "?board=7245x6831&goal=x12345678&from=mail",
  ]) {
    await visit(page, `/${link}`);
    assert.equal(await position(page), "7245x6831: 26 moves to go", link);
    assert.equal(await remarks(page), "", link);
    assert.match(page.url(), /\/#board=7245x6831&goal=x12345678$/);
  }
});

test("a link that was cut anywhere says so", async (t) => {
  const page = await open(t, "/");
  for (const [end, expected] of /** @type {const} */ ([
    ["#boa", /^Ignored "boa" in the link/],
    ["#board=7245", /^Ignored the link's board: /],
    ["#board=7245x6831", /^The link gives no goal/],
    ["#board=7245x6831&go", /^Ignored "go" in the link.* gives no goal/],
    ["#board=7245x6831&goal=x123", /^Ignored the link's goal: /],
  ])) {
    await visit(page, `/${end}`);
    assert.match(await remarks(page), expected);
  }
});

test("what was wrong with a link stays through moves and a reload, until the next puzzle", async (t) => {
  const page = await open(t, "/#board=7245x6831&go");
  const before = await remarks(page);
  await press(page, "Step");
  await page.reload();
  await reaches(page, /: 19 moves to go$/);
  assert.equal(await remarks(page), before);
  await press(page, "Scramble");
  assert.equal(await remarks(page), "");
});

test("a bad link is explained, as text, and a good one then replaces it", async (t) => {
  const page = await open(t, "/#board=<b>bold</b>&goal=spiral");
  assert.match(await remarks(page), /^Ignored the link's board: .*<b>/);
  assert.match(await position(page), /: 12 moves to go$/);
  await page.goto("/#board=sample&goal=standard");
  await reaches(page, "23415x768: 19 moves to go");
  assert.equal(await remarks(page), "");
});

test("a link's moves are kept up to the first that cannot be made, or to the limit", async (t) => {
  const page = await open(t, "/#board=1235x6478&goal=standard&moves=ldlr");
  assert.equal(await position(page), "123456x78: 2 moves to go");
  assert.equal(await remarks(page), `Kept 2 of the link's 4 moves: "l" cannot be played next.`);
  await visit(page, `/#board=1235x6478&goal=standard&moves=${"lr".repeat(50_000)}l`);
  assert.equal(await position(page), "1235x6478: 4 moves to go");
  assert.equal(await remarks(page), "Kept 100,000 of the link's 100,001 moves: that is the limit.");
});

test("a full stop after a link, or moves in capitals, change nothing", async (t) => {
  const page = await open(t, "/");
  for (const [link, expected] of /** @type {const} */ ([
    ["/#board=7245x6831&goal=x12345678.", "7245x6831: 26 moves to go"],
    ["/#board=7245x6831&goal=blank-first).", "7245x6831: 26 moves to go"],
    ["/#board=1235x6478&goal=12345678.&moves=LD.", "123456x78: 2 moves to go"],
  ])) {
    await visit(page, link);
    assert.deepEqual([await position(page), await remarks(page)], [expected, ""], link);
  }
});

test("a message about a link is brought into view", async (t) => {
  const page = await open(t, "/", PHONE);
  await page.locator("#share").scrollIntoViewIfNeeded();
  await page.goto("/#board=12");
  await page.getByText("Ignored the link's board").waitFor();
  assert.ok(await isOnScreen(page.locator("#load-error")));
});
