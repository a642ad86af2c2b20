// The kinds of solution: the fewest moves, the fewest clicks, and step by step.

import assert from "node:assert/strict";
import { HARD } from "../shared.js";
import { eventually, tile } from "./tab.js";

/** @param {import("./tab.js").Test} test */
export function testMethods(test) {
  test("3×3 loads only the small wasm until more is asked for, and play goes on", async (tab) => {
    const wasms = () => tab.requests.filter((path) => path.endsWith(".wasm"));
    await tab.open("#board=652014387&goal=standard");
    await tab.reaches("652x14387: 27 moves to go");
    await tab.type("2831647\n");
    await tab.shows("#text-error", /./);
    await tab.click("#cancel");
    assert.deepEqual(wasms(), ["/tilebase.wasm"]);

    await tab.choose("methods", "clicks");
    await tab.reaches("652x14387: 18 clicks to go");
    assert.deepEqual(wasms(), ["/tilebase.wasm", "/tilebase-full.wasm"]);
    await tab.press("#step");
    await tab.reaches("65214x387: 17 clicks to go");
    await tab.choose("methods", "moves");
    await tab.reaches("65214x387: 25 moves to go");
    await tab.shows("#made", "2 moves made");
  });

  test("with fewest clicks, a tap or a drag pushes a row, and a reload keeps the count", async (tab) => {
    await tab.open("#board=x23156478&goal=standard&solution=clicks");
    await tab.shows("#solution li", "4↑ 8←");
    await tab.click(tile(5));
    await tab.shows("#message", "A tile must be in line with the gap.");
    await tab.drag(tile(4), 0, -60);
    await tab.reaches("123456x78: 1 click to go");
    await tab.click(tile(8));
    await tab.shows("#message", "Slid 8 left. Solved in 2 clicks: perfect!");

    await tab.click("#undo", tile(7), tile(8));
    await tab.shows("#made", "3 clicks made");
    await tab.reload();
    await tab.shows("#message", "Solved in 3 clicks; the best is 2.");
  });

  test("above 3×3, the fewest clicks are a quick solution", async (tab) => {
    await tab.holdSearches();
    await tab.open(`#board=${HARD}&goal=standard&solution=clicks`);
    for (const side of [4, 5]) {
      await tab.choose("sizes", side);
      await tab.reaches(/: \d+ clicks or fewer$/);
      await tab.shows("#solution-count", /clicks, which may not be the shortest/);
      await tab.followsToTheGoal();
    }
    assert.equal(await tab.heldSearches(), 0);
  });

  test("step by step shows the stages, marks their tiles, and survives a wrong move", async (tab) => {
    await tab.open("#board=23415x768&goal=standard");
    await tab.choose("methods", "steps");
    await tab.shows("#solution h3", /^Stage 1: place 1 Stage 2: place 2 and 3 .*5, 6 and 8$/);
    await tab.shows("#message", "Stage 1 of 4: place 1.");
    assert.deepEqual([await tab.texts(".placing"), await tab.texts(".placed")], [["1"], []]);

    for (const _ of await tab.texts("#solution ol:first-of-type li")) await tab.press("#step");
    await tab.shows("#message", /Stage 3 of 4: place 4 and 7\.$/);
    await tab.shows(".placed", "1 2 3");
    await tab.shows(".placing", /^(4 7|7 4)$/);
    await tab.shows("#solution p", "Finished: 1, 2 and 3.");

    const remaining = await tab.remaining();
    await tab.click(tile(1));
    await tab.shows("#message", "Slid 1 down. Stage 1 of 4: place 1.");
    assert.equal(await tab.remaining(), remaining + 1);
    await tab.followsToTheGoal();
  });

  test("step by step solves 4×4 and 5×5, for other goals too", async (tab) => {
    await tab.open("#solution=steps");
    for (const [side, goal] of /** @type {const} */ ([
      [4, "Blank first"],
      [5, "Spiral"],
    ])) {
      await tab.choose("sizes", side);
      await tab.type(`${goal}\n`, "goal");
      await tab.shows("#goals [aria-pressed=true]", new RegExp(`^${goal}`));
      await tab.press("#scramble");
      await tab.shows("#message", /Stage \d+ of \d+: place/);
      await tab.followsToTheGoal();
    }
  });

  test("a link carries the choice, and one without it has the fewest moves", async (tab) => {
    const link = "#board=23415x768&goal=12345678x&moves=u";
    await tab.open(link);
    for (const method of ["clicks", "steps"]) {
      await tab.choose("methods", method);
      await eventually(() => tab.hash(), `${link}&solution=${method}`);
      await tab.reload();
      assert.equal(await tab.chosen("methods"), method);
    }
    await tab.open(link);
    await tab.reaches("23x154768: 18 moves to go");
    assert.deepEqual([await tab.chosen("methods"), await tab.hash()], ["moves", link]);
    await tab.open(`${link}&solution=ste`);
    await tab.shows("#load-error", /^Ignored the link's solution: "ste"/);
  });
}
