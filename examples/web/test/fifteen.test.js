// The 4×4 mode, in Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { load } from "../site/tilebase-full.js";
import {
  CLIPBOARD,
  copied,
  isOnScreen,
  message,
  newTab,
  open,
  PHONE,
  paste,
  position,
  press,
  reaches,
} from "./browser.js";
import { HARD, TWO_AWAY } from "./shared.js";

const SOLVED = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 x";
const FULL_WASM = "**/tilebase-full.wasm";

test("the larger wasm is loaded only when 4×4 is chosen, and Back returns to 3×3", async (t) => {
  const page = await newTab(t);
  let downloads = 0;
  page.on("request", (request) => {
    if (request.url().endsWith("full.wasm")) downloads += 1;
  });
  await page.goto("/");
  await paste(page, "2 3 4/1 5 x/7 6 8");
  assert.equal(downloads, 0);

  await press(page, "4×4");
  await reaches(page, /^(\w+ ){15}\w+: /);
  assert.ok(await page.getByRole("slider").isHidden());
  const first = page.url();
  await page.locator("#scramble").press("Enter");
  assert.notEqual(page.url(), first);
  assert.equal(downloads, 1);
  await page.evaluate(() => history.go(-2));
  await reaches(page, "23415x768: 19 moves to go");
});

test("a pasted 4×4 board changes the size, is played, and survives a reload", async (t) => {
  const page = await open(t, "/", PHONE);
  await paste(page, TWO_AWAY);
  await reaches(page, `${TWO_AWAY}: 2 moves to go`);
  assert.deepEqual(await page.getByRole("listitem").allInnerTexts(), ["14←", "15←"]);
  assert.ok(await isOnScreen(page.locator("#solution")));
  await press(page, /^Tile 10/);
  await reaches(page, /: 3 moves to go$/);
  assert.equal(await message(page), "Slid 10 down. That leads away from the goal.");

  await page.reload();
  await reaches(page, /: 3 moves to go$/);
  await press(page, "Solve");
  await page.getByText("Solved in 4 moves; the best is 2.").waitFor();
  assert.equal(await position(page), `${SOLVED}: Solved`);
});

test("a 4×4 board is tapped in, and an unsolvable one is explained", async (t) => {
  const page = await open(t, "/#board=1,2,3,4/5,6,7,8/9,10,11,12/13,14,x,15&goal=standard");
  await press(page, "Enter a board");
  const keys = page.locator("#keys button");
  for (const tile of [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 16]) {
    await keys.nth(tile - 1).press("Enter");
  }
  await page.keyboard.press("Enter");
  await reaches(page, /13 15 14 x: Unsolvable$/);
  assert.match(await message(page), /1 pair of tiles is out of order.* reach Blank first/);
  await paste(page, "sample", "goal");
  assert.match(await page.locator("#text-error").innerText(), /goal is 3×3/);
});

test("a long search says so, and offers a quick solution that is marked as such", async (t) => {
  const page = await open(t, `/#board=${HARD}&goal=standard`, CLIPBOARD);
  assert.match(await position(page), /: Searching…$/);
  assert.ok(await page.locator("#solve").isDisabled());
  const undo = await page.locator("#undo").boundingBox();
  await page.getByText("The search may take a minute").waitFor();
  assert.deepEqual(await page.locator("#undo").boundingBox(), undo);
  await press(page, "Get a quick solution");
  await reaches(page, /: \d+ moves or fewer$/);
  await page.getByText("Quick solution", { exact: true }).click();
  assert.match(await page.locator("#solution-count").innerText(), /may not be the shortest/);

  const tiles = (await copied(page, "solution")).match(/\d+/g) ?? [];
  assert.equal((await load()).apply(HARD, tiles).replaceAll("/", " "), SOLVED);
  await page.locator("#step").press("Enter");
  assert.match(await position(page), new RegExp(`: ${tiles.length - 1} moves or fewer$`));
});

test("tiles slide during a search, which is ended so that its answer is never shown", async (t) => {
  const page = await newTab(t);
  const started = page.waitForEvent("worker");
  await page.goto(`/#board=${HARD}&goal=standard`);
  const ended = (await started).waitForEvent("close");
  await press(page, /^Tile 12/);
  assert.match(await position(page), /^12 x 9 13 .*: Searching…$/);
  await ended;

  await paste(page, TWO_AWAY);
  await reaches(page, `${TWO_AWAY}: 2 moves to go`);
  await page.goBack();
  await reaches(page, /^12 x 9 13 .*: Searching…$/);
  assert.equal(await page.getByRole("listitem").count(), 0);
});

test("a download that ends late does not replace a newer puzzle", async (t) => {
  const page = await open(t, "/");
  const network = new EventTarget();
  const released = once(network, "release");
  await page.route(FULL_WASM, (route) => released.then(() => route.continue()));
  await press(page, "4×4");
  await paste(page, "sample");
  network.dispatchEvent(new Event("release"));
  await page.evaluate(`import("./page/solver.js").then((module) => module.solverFor(4, "moves"))`);
  assert.equal(await position(page), "23415x768: 19 moves to go");
});

test("a failed download or search is reported, and can be tried again", async (t) => {
  const page = await open(t, "/#board=sample");
  await page.route(FULL_WASM, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await press(page, "4×4");
  await page.getByText(/The solver did not start: .*status 404/).waitFor();
  assert.equal(await position(page), "23415x768: 19 moves to go");

  await page.evaluate(() => {
    const { Worker } = window;
    window.Worker = class extends Worker {
      constructor() {
        super("missing.js");
        window.Worker = Worker;
      }
    };
  });
  await paste(page, TWO_AWAY);
  await page.getByText("The search failed: its worker did not start.").waitFor();
  await press(page, "Search again");
  await reaches(page, `${TWO_AWAY}: 2 moves to go`);
});

test("a link whose solver did not download can be tried again", async (t) => {
  const page = await newTab(t);
  await page.route(FULL_WASM, (route) => route.abort(), { times: 1 });
  await page.goto(`/#board=${TWO_AWAY}&goal=standard`);
  await press(page, "Try again");
  await reaches(page, `${TWO_AWAY}: 2 moves to go`);
});

/**
 * A page whose worker answers a search only when `answer` is called. A quick one it answers at once,
 * by a detour.
 * @param {import("node:test").TestContext} t
 */
async function withSlowSearch(t) {
  const page = await newTab(t);
  const body = `const gate = new BroadcastChannel("gate");
    onmessage = ({ data }) => {
      if (data.question[1].quick) postMessage({ letters: "urdlurdlurrdlurdlurd" });
      else gate.onmessage = () => postMessage({ letters: "rr" });
    };`;
  await page.route("**/worker.js", (route) =>
    route.fulfill({ body, contentType: "text/javascript" }),
  );
  await page.goto(`/#board=${TWO_AWAY}&goal=standard`);
  await press(page, "Step");
  assert.equal(await message(page), "There is no solution yet. Still searching.");
  await press(page, "Get a quick solution");
  await reaches(page, /20 moves or fewer$/);
  await page.locator("#shortest").press("Enter");
  const answer = () => page.evaluate(() => new BroadcastChannel("gate").postMessage(""));
  return { page, answer };
}

test("a hint follows the solution that a later search finds", async (t) => {
  const { page, answer } = await withSlowSearch(t);
  await press(page, "Hint");
  assert.equal(await message(page), "Slide 10 down. Still searching for the shortest.");
  await answer();
  await reaches(page, /2 moves to go$/);
  assert.equal(await message(page), "Slide 14 left.");
  assert.deepEqual(await page.locator(".hinted").allTextContents(), ["14"]);
});

test("Solve ends a search and says what it plays, and a solved board keeps no search", async (t) => {
  const { page } = await withSlowSearch(t);
  await page.getByText("The search may take a minute").waitFor();
  assert.equal(page.workers().length, 1);
  const ended = page.workers()[0]?.waitForEvent("close");
  const restarted = page.waitForEvent("worker").then((worker) => worker.waitForEvent("close"));
  await press(page, "Solve");
  assert.equal(await message(page), "Playing a quick solution.");
  await ended;
  await reaches(page, `${SOLVED}: Solved`);
  // The best score is worth a short search.
  await restarted;
  assert.equal(page.workers().length, 0);
});
