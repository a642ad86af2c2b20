// Searches at 4×4, and quick solutions.

import assert from "node:assert/strict";
import { HARD, TWO_AWAY } from "../shared.js";
import { PHONE } from "./tab.js";

/** @import { Tab } from "./tab.js" */

const HARD_LINK = `#board=${HARD}&goal=standard`;

/**
 * Slides a tile that the hint does not light.
 * @param {Tab} tab
 */
async function stray(tab) {
  await tab.press("#hint");
  await tab.press("#board [aria-disabled=false]:not(.hinted)");
}

/** @param {import("./tab.js").Test} test */
export function testSearch(test) {
  test("a quick solution outlasts a wrong move and a reload, with no long search", async (tab) => {
    await tab.holdSearches();
    await tab.open(HARD_LINK);
    await tab.click("#quick");
    const length = await tab.remaining();
    await stray(tab);
    assert.match(await tab.position(), /moves or fewer$/);
    await tab.shows("#message", /^A quick solution/);
    assert.ok((await tab.remaining()) <= length + 1);
    assert.equal(await tab.heldSearches(), 1);

    await tab.press("#step");
    const solution = await tab.texts("#solution li");
    await tab.reload();
    assert.deepEqual(await tab.texts("#solution li"), solution);
    await stray(tab);
    assert.equal(await tab.heldSearches(), 0);
  });

  test("the last move of a quick solution is known to be the shortest", async (tab) => {
    await tab.open(`${HARD_LINK}&solution=quick`);
    await tab.step((await tab.remaining()) - 1);
    await tab.reaches(/: 1 move to go$/);
    await tab.shows("#solution-title", "Shortest solution from here");
    await tab.shows("#solution-count", /^1 move\. /);
  });

  test("a small phone shows the offer of a quick solution, which works offline", async (tab) => {
    await tab.open(HARD_LINK, PHONE);
    await tab.shows("#message", /^This is a hard one/);
    assert.ok(await tab.isOnScreen("#quick"));
    tab.goOffline();
    await tab.click("#quick");
    await tab.reaches(/: \d+ moves or fewer$/);
    await tab.choose("sizes", 3);
  });

  test("Hint during a search lights a tile when it ends", async (tab) => {
    await tab.holdSearches();
    await tab.open(`#board=${TWO_AWAY}&goal=standard`);
    await tab.click("#hint");
    await tab.shows("#message", "A tile will light up when the search ends.");
    await tab.releaseSearch();
    await tab.shows(".hinted", "14");
  });

  test("a wrong move keeps the help of a shortest solution, until the next is found", async (tab) => {
    await tab.holdSearches();
    // Its first row needs moves that take tiles away from their homes.
    await tab.open("#board=2,1,4,3/5,6,7,8/9,10,11,12/13,14,15,x&goal=standard");
    await tab.releaseSearch();
    const distance = await tab.remaining();
    await stray(tab);
    assert.match(await tab.position(), /: \d+ moves or fewer$/);
    assert.ok((await tab.remaining()) === distance + 1);
    await tab.releaseSearch();
    await tab.reaches(/: \d+ moves to go$/);
  });
}
