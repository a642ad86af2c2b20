// Goals with free cells, equal tiles or names; stages; and what a game asks for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load as loadSmall } from "tilebase";
import { load, ParseError } from "tilebase/full";

const tilebase = await load();
const ROW = "1 2 3/? ? ?/? ? ?";

test("a goal may leave cells free, and have equal or named tiles", () => {
  assert.equal(tilebase.solve("413726058", { goal: ROW }), "uurd");
  assert.equal(tilebase.check("413726058", "uurddr", { goal: ROW }).verdict, "longer");
  const goal = ["red", "red", "blue", null];
  assert.equal(tilebase.solve(["red", "red", null, "blue"], { goal }), "r");
  assert.throws(() => tilebase.solve("red red/_ green", { goal }), /"green" is not a tile/);
  const drawn = tilebase.scramble(7, { goal: "111/222/33_", seed: 1 }) ?? assert.fail();
  assert.equal(tilebase.distance(drawn, { goal: "111/222/33_" }), 7);
});

test("names stay text", () => {
  const goal = "a\\b 赤/<i> _";
  assert.equal(tilebase.apply("a\\b 赤/_ <i>", "r", { goal }), goal);
  const tiles = tilebase.hint("a\\b 赤/_ <i>", { goal }).moves.map((move) => move.tile);
  assert.deepEqual(tiles, ["a\\b", "<i>"]);
});

test("stages place tiles for good", () => {
  assert.deepEqual(tilebase.stages("23415x768")?.[2], { tiles: [4, 7], moves: "drurdllur" });
  assert.equal(tilebase.stages("21345678x"), null);
  assert.throws(() => tilebase.stages("413726058", { goal: ROW }), RangeError);
});

test("shorten lists its cuts", () => {
  const { moves, saved, cuts } = tilebase.shorten("123456x78", "rudr");
  assert.deepEqual([moves, saved, cuts], ["rr", 2, [{ at: 2, before: "ud", after: "" }]]);
  assert.throws(() => tilebase.shorten("123456x78", "ll"), ParseError);
});

test("a game walks, bounds and hints with no search", async () => {
  const board = tilebase.scramble(null, { size: "6x6", walk: 500, seed: 1 }) ?? assert.fail();
  const solution = tilebase.solve(board, { quick: true }) ?? assert.fail();
  const { atLeast, atMost } = tilebase.bounds(board) ?? assert.fail();
  assert.ok(atLeast > 40 && atLeast <= atMost && atMost === solution.length);
  const hint = tilebase.hint(board, { quick: true });
  assert.equal("atMost" in hint && hint.atMost, solution.length);
  assert.equal(hint.moves[0]?.board, tilebase.apply(board, solution.slice(0, 1)));
  assert.equal(tilebase.hint("1234567x8", { quick: true }).distance, 1);
  assert.throws(() => tilebase.scramble(3, { walk: 3 }), RangeError);
  const small = await loadSmall();
  // @ts-expect-error Only the full entry walks.
  assert.throws(() => small.scramble(null, { walk: 3 }), /needs "tilebase\/full"/);
});

test("any shortest solution is as short", () => {
  const board = tilebase.scramble(null, { size: "4x4", seed: 1 }) ?? assert.fail();
  assert.equal(tilebase.solve(board, { prefer: "any" })?.length, 49);
});
