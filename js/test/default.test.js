// The default entry, as a Node program uses it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { load, ParseError } from "tilebase";

const tilebase = await load();
const WASM = new URL("node_modules/tilebase/lib/tilebase.wasm", import.meta.url);

test("solves in every notation", () => {
  assert.equal(tilebase.solve("2 3 4 1 5 x 7 6 8"), "ullddrurdllurdruldr");
  assert.equal(tilebase.solve("1235x6478", { notation: "words" }), "left down right right");
  assert.equal(tilebase.solve("1235x6478", { notation: "tiles" }), "5 4 7 8");
  assert.equal(tilebase.solve("1235x6478", { notation: "speed" }), "RUL2");
  // @ts-expect-error: the declarations refuse it too.
  assert.throws(() => tilebase.solve("sample", { notation: "morse" }), /"morse" is not one of/);
});

test("tells solved from unsolvable, for any goal", () => {
  assert.equal(tilebase.solve("standard"), "");
  assert.equal(tilebase.solve("2831x4765"), null);
  assert.equal(tilebase.solve("2831x4765", { goal: "spiral" }), "uldr");
  assert.equal(tilebase.hint("2831x4765").distance, null);
});

test("reads the library's forms of a board", () => {
  for (const text of [
    "sample",
    "[[2,3,4],[1,5,0],[7,6,8]]",
    "234\n15_\n768",
    "２３４１５ｘ７６８",
    "Case 1: 2 3 4 1 5 E 7 6 8",
  ]) {
    assert.equal(tilebase.parse(text), "23415x768");
  }
  assert.deepEqual(tilebase.cells("sample"), [2, 3, 4, 1, 5, 0, 7, 6, 8]);
});

test("reads text of many memory pages", () => {
  assert.equal(tilebase.parse(`${"# a comment\n".repeat(50_000)}234150768`), "23415x768");
});

test("throws the library's message, and then works as before", () => {
  const message = 'line 2: "é" is not a tile or a blank';
  assert.throws(() => tilebase.parse("1 2 3\n4 é 6\n7 8 0"), { name: "ParseError", message });
  for (const text of ["", "\0", "\ud800", "1 2 3 0", "123456788"]) {
    assert.throws(() => tilebase.solve(text), ParseError);
    assert.throws(() => tilebase.hint("sample", { goal: text }), ParseError);
  }
  // @ts-expect-error: the declarations refuse it too.
  assert.throws(() => tilebase.parse(123456780), TypeError);
  assert.equal(tilebase.solve("1234567x8"), "r");
});

test("a hint describes every legal move", () => {
  /** @type {import("tilebase").Hint} */
  const expected = {
    distance: 1,
    shortestSolutions: 1,
    moves: [
      {
        direction: "up",
        tile: 5,
        tileDirection: "down",
        board: "1234x6758",
        distance: 2,
        optimal: false,
      },
      {
        direction: "left",
        tile: 7,
        tileDirection: "right",
        board: "123456x78",
        distance: 2,
        optimal: false,
      },
      {
        direction: "right",
        tile: 8,
        tileDirection: "left",
        board: "12345678x",
        distance: 0,
        optimal: true,
      },
    ],
  };
  assert.deepEqual(tilebase.hint("1234567x8"), expected);
  assert.equal(tilebase.hint("hardest-1").shortestSolutions, 40);
});

// One goal for each of the three tables.
for (const goal of ["12345678x", "1x2345678", "1238x4765"]) {
  test(`at every distance from ${goal}, hints lead a scramble along its solution`, () => {
    const histogram = tilebase.histogram({ goal });
    assert.equal(
      histogram.reduce((sum, boards) => sum + boards),
      181_440,
    );
    assert.equal(tilebase.scramble(histogram.length, { goal }), null);

    for (const distance of histogram.keys()) {
      let board = tilebase.scramble(distance, { goal, seed: distance }) ?? assert.fail();
      const solution = tilebase.solve(board, { goal }) ?? assert.fail();
      assert.equal(solution.length, distance);
      for (const letter of solution) {
        const best = tilebase.hint(board, { goal }).moves.find((move) => move.optimal);
        assert.equal(best?.direction[0], letter);
        board = best.board;
      }
      assert.equal(board, goal);
    }
  });
}

test("all 64 bits of a seed decide a scramble, and without one it varies", () => {
  assert.equal(tilebase.scramble(22, { seed: 7 }), tilebase.scramble(22, { seed: 7n }));
  const seeds = [7n, 7n + 2n ** 32n, 7n + 2n ** 63n, 2n ** 64n - 1n];
  assert.equal(new Set(seeds.map((seed) => tilebase.scramble(22, { seed }))).size, seeds.length);
  assert.ok(new Set(Array.from({ length: 8 }, () => tilebase.scramble(22))).size > 1);
});

test("numbers never wrap", () => {
  assert.equal(tilebase.scramble(256 + 20), null);
  for (const distance of [-1, 1.5, Number.NaN, 2 ** 32]) {
    assert.throws(() => tilebase.scramble(distance), /RangeError: distance must be/);
  }
  for (const seed of [-1, 0.5, 2n ** 64n]) {
    assert.throws(() => tilebase.scramble(20, { seed }), /RangeError: seed must be/);
  }
});

test("refuses another size, and names the entry that has it", () => {
  const cure = { name: "ParseError", message: /tilebase\/full/ };
  // @ts-expect-error: the declarations refuse it too.
  assert.throws(() => tilebase.scramble(null, { size: "4x4" }), cure);
  assert.throws(() => tilebase.solve([...Array(16).keys()]), cure);
  assert.throws(() => tilebase.solve("123/45x"), cure);
});

test("loads from bytes or a URL", async () => {
  for (const source of [await readFile(WASM), WASM, WASM.href]) {
    assert.equal((await load(source)).solve("1234567x8"), "r");
  }
  await assert.rejects(load(new URL("missing.wasm", WASM)), { code: "ENOENT" });
  await assert.rejects(load(new Uint8Array(8)), WebAssembly.CompileError);
});
