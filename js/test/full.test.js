// What the full entry adds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, ParseError, TimeoutError } from "tilebase/full";

const tilebase = await load();
const FIFTEEN = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 x";

/** @type {(size: string, seed?: number) => string} */
const random = (size, seed = 1) => tilebase.scramble(null, { size, seed }) ?? assert.fail();

test("solves the 15-puzzle, from text or cells", () => {
  const board = random("4x4");
  const solution = tilebase.solve(board) ?? assert.fail();
  assert.equal(tilebase.apply(board, solution), FIFTEEN);
  assert.equal(tilebase.distance(Uint8Array.from(tilebase.cells(board))), solution.length);
  assert.equal(tilebase.check(board, solution).verdict, "optimal");
  assert.equal(tilebase.solve(FIFTEEN.replace("14 15", "15 14")), null);
});

test("a plain square shows its size, after a label too", () => {
  const text = "b = np.array([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15])";
  assert.equal(tilebase.solve(text), "r");
  assert.equal(tilebase.parse(FIFTEEN.replaceAll("/", "\n")), FIFTEEN);
  assert.equal(tilebase.parse([...Array(15).keys()], { size: "3x5" }).split("/").length, 3);
});

test("a named goal fits the board, and another must have its size", () => {
  const board = "1 2 3 4/12 13 14 5/11 15 x 6/10 9 8 7";
  assert.equal(tilebase.solve(board, { goal: "spiral", notation: "tiles" }), "15");
  assert.throws(() => tilebase.solve(board, { goal: "123/45x" }), ParseError);
});

test("size is for boards that do not show their own", () => {
  assert.equal(tilebase.parse([1, 2, 3, 4, 0, 5], { size: "2x3" }), "123/4x5");
  assert.equal(tilebase.solve([1, 2, 3, 4, 0, 5], { size: "3x2", goal: [1, 2, 0, 4, 3, 5] }), "u");
  assert.equal(tilebase.parse("123/4x5", { size: "4x4" }), "123/4x5");
  for (const size of ["4", "1x9", "256x2"]) {
    assert.throws(() => tilebase.parse("standard", { size }), ParseError);
  }
});

test("a search gives up in time, with the bound that it reached", () => {
  const board = random("6x6");
  const quick = tilebase.solve(board, { quick: true, timeout: 1e-9 })?.length;
  for (const question of [tilebase.solve, tilebase.distance, tilebase.hint]) {
    assert.throws(
      () => question(board, { timeout: 0.02 }),
      (error) => error instanceof TimeoutError && error.atLeast > 100 && error.atMost === quick,
    );
  }
  assert.equal(tilebase.distance(random("4x4"), { timeout: 0 }), 49);
  for (const timeout of [-1, Number.NaN]) {
    assert.throws(() => tilebase.solve(board, { timeout }), /RangeError: timeout must be/);
  }
});

test("a quick solution passes, with no search or with one that gives up", () => {
  const board = random("12x9");
  const solution = tilebase.solve(board, { quick: true }) ?? assert.fail();
  for (const options of [{ quick: true }, { timeout: 0.02 }]) {
    const { verdict, distance } = tilebase.check(board, solution, options);
    assert.deepEqual({ verdict, distance }, { verdict: "solved", distance: null });
  }
});

test("more effort gives shorter quick solutions", () => {
  const boards = [1, 2, 3, 4, 5, 6].map((seed) => random("5x5", seed));
  /** @param {number} effort */
  const total = (effort) =>
    boards.map((board) => tilebase.solve(board, { quick: true, effort })).join("").length;
  assert.ok(total(5) < total(1));
  for (const options of [{ effort: 2 }, { quick: true, effort: 0 }, { quick: true, effort: 1.5 }]) {
    assert.throws(() => tilebase.solve(FIFTEEN, options), /RangeError: effort/);
  }
});

test("the multi-tile metric counts pushes, and only for the call that asks", () => {
  const [board, metric] = /** @type {const} */ (["652014387", "multi"]);
  const moves = tilebase.solve(board, { metric }) ?? assert.fail();
  const { verdict, length } = tilebase.check(board, moves, { metric });
  assert.deepEqual([verdict, length], ["optimal", 18]);
  assert.equal(tilebase.distance(board), 27);
  assert.equal(tilebase.histogram({ metric }).length, 25);
  const best = tilebase.hint("123456x78", { metric }).moves.filter((legal) => legal.optimal);
  assert.deepEqual(
    best.map((legal) => legal.board),
    ["12345678x"],
  );
  assert.equal(tilebase.distance(tilebase.apply(FIFTEEN, "lllu"), { metric }), 2);
  assert.throws(() => tilebase.solve(random("6x6"), { metric, timeout: 0.02 }), TimeoutError);
});

test("in the multi-tile metric, a tile in line with the blank names a push", () => {
  const [board, metric] = /** @type {const} */ (["123456x78", "multi"]);
  assert.equal(tilebase.apply(board, [8], { metric }), "12345678x");
  assert.equal(tilebase.check(board, [8], { metric }).verdict, "optimal");
  const { moves, length, saved } = tilebase.shorten(board, "1 4 8", { metric });
  assert.deepEqual([moves, length, saved], ["rr", 1, 2]);
  for (const call of [tilebase.apply, tilebase.shorten]) {
    assert.throws(() => call(board, [8]), ParseError);
    assert.throws(() => call(board, [5], { metric }), ParseError);
  }
});

test("check names the wasted moves", () => {
  const { board, goal, wasted, better } = tilebase.check("123/4x5", "lrr");
  assert.deepEqual([board, goal, wasted, better], ["123/4x5", "123/45x", [1], [["r"]]]);
  const { multiTileLength, otherGoal } = tilebase.check("12x/345", "ll");
  assert.deepEqual([multiTileLength, otherGoal], [1, "blank-first"]);
});

test("scrambles reach every board of a small size, and an exact distance on a large one", () => {
  assert.equal(new Set(Array.from({ length: 200 }, (_, seed) => random("2x2", seed))).size, 12);
  const board = tilebase.scramble(30, { size: "4x4", goal: "spiral", seed: 1 }) ?? assert.fail();
  assert.equal(tilebase.distance(board, { goal: "spiral" }), 30);
  assert.equal(tilebase.scramble(256, { size: "2x3" }), null);
  assert.throws(() => tilebase.scramble(256, { size: "9x9" }), /RangeError: distance .* 255/);
});

test("only a size with a table has a histogram", () => {
  assert.deepEqual(tilebase.histogram({ size: "2x2" }), [1, 2, 2, 2, 2, 2, 1]);
  assert.throws(() => tilebase.histogram({ size: "4x4" }), RangeError);
});

test("the largest board goes in and out", () => {
  const board = random("255x255");
  assert.equal(tilebase.parse(tilebase.cells(board)), board);
});

test("read gives one board, with its own goal if it has one", () => {
  for (const text of [
    '{"board": "283104765", "goal": "spiral"}',
    '{\n  "start": [[2, 8, 3], [1, 0, 4], [7, 6, 5]],\n  "goal": "1238x4765"\n}',
    "\ufeffid,board,goal\r\n1,283104765,123804765\r\n",
    "Goal:\n1 2 3\n8 0 4\n7 6 5\nStart:\n2 8 3\n1 0 4\n7 6 5",
  ]) {
    assert.deepEqual(tilebase.read(text), { board: "2831x4765", goal: "1238x4765", notes: [] });
  }
  assert.deepEqual(tilebase.read(FIFTEEN), { board: FIFTEEN, goal: null, notes: [] });
  assert.deepEqual(tilebase.read("Easy\nsample").notes, ['line 1: skipped "Easy" as a title']);
  assert.deepEqual(tilebase.read("1 2 0 3", { size: "2x2" }), {
    board: "12/x3",
    goal: null,
    notes: [],
  });
  for (const text of ["", "283104765\n123804765", "board,goal\n283104765,123", '{"board": ']) {
    assert.throws(() => tilebase.read(text), ParseError, text);
  }
});
