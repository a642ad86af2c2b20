// What the two entries share: arrays, `distance`, `check` and `apply`.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import { load, ParseError } from "tilebase";
import { load as loadFull } from "tilebase/full";

/** @import { Tilebase } from "tilebase" */

/** @type {Record<"tilebase" | "tilebase/full", Tilebase>} */
const entries = { tilebase: await load(), "tilebase/full": await loadFull() };
const CELLS = [2, 3, 4, 1, 5, 0, 7, 6, 8];

for (const [name, tilebase] of Object.entries(entries)) {
  describe(name, () => {
    test("takes flat, nested and typed arrays, as boards and as goals", () => {
      const rows = [CELLS.slice(0, 3), CELLS.slice(3, 6), CELLS.slice(6)];
      for (const board of [
        tilebase.cells("sample"),
        rows,
        rows.map((row) => Int32Array.from(row)),
        Uint8Array.of(9, ...CELLS).subarray(1),
        Float64Array.from(CELLS),
        BigInt64Array.from(CELLS, BigInt),
        CELLS.map((tile) => tile || null),
        [..."23415x768"],
      ]) {
        assert.equal(tilebase.solve(board), "ullddrurdllurdruldr");
        assert.equal(tilebase.distance("standard", { goal: board }), 19);
      }
    });

    test("never rounds, wraps or splits a cell", () => {
      for (const blank of [0.5, Number.NaN, -2, 256, 65_536, 2 ** 32, 1e21, undefined, {}, [0]]) {
        const cells = CELLS.map((tile) => tile || blank);
        // @ts-expect-error: the declarations refuse some of these too.
        assert.throws(() => tilebase.parse(cells), ParseError, `${blank}`);
      }
      for (const last of [-8, 7.8]) {
        const message = `index 7: ${last} is not a tile or a blank`;
        assert.throws(() => tilebase.parse([1, 2, 3, 4, 5, 6, 7, last]), { message });
      }
      for (const cells of [[], [12, 3, 4, 5, 6, 7, 8, 0], [...CELLS, ...CELLS]]) {
        assert.throws(() => tilebase.parse(cells), ParseError, `${cells}`);
      }
    });

    test("a distance is 0 at the goal, and null out of its reach", () => {
      assert.equal(tilebase.distance("standard"), 0);
      assert.equal(tilebase.distance("2831x4765"), null);
      assert.equal(tilebase.distance("2831x4765", { goal: "spiral" }), 4);
    });

    test("check gives each verdict, with its figures", () => {
      const none = { length: null, excess: null, remaining: null, at: null, error: null };
      for (const [answer, expected] of Object.entries({
        Right: { verdict: "optimal", length: 1, excess: 0, remaining: 0 },
        "7 7 8": { verdict: "longer", length: 3, excess: 2, remaining: 0 },
        l: { verdict: "unfinished", length: 1, remaining: 2, passesReversed: true },
        uuu: { verdict: "illegal", length: 3, at: 3 },
        unsolvable: { verdict: "wrong" },
        é: { verdict: "unreadable", error: '"é" is not a move' },
      })) {
        const report = tilebase.check("1234567x8", answer);
        const wanted = { ...none, distance: 1, passesReversed: false, ...expected };
        const keys = /** @type {(keyof typeof report)[]} */ (Object.keys(wanted));
        assert.deepEqual(Object.fromEntries(keys.map((key) => [key, report[key]])), wanted);
      }
      assert.equal(tilebase.check("2831x4765", "uldr", { goal: "spiral" }).verdict, "optimal");
      assert.equal(tilebase.check("1235x6478", "RUL2", { notation: "speed" }).verdict, "optimal");
    });

    test("check takes an answer of any length, and quotes a bad one as text", () => {
      assert.equal(tilebase.check("1234567x8", `${"lr".repeat(100_000)}r`).excess, 200_000);
      for (const character of ["\x7f", "\\", "\u{10ffff}"]) {
        assert.equal(tilebase.check("sample", `q${character.repeat(99)}`).verdict, "unreadable");
      }
    });

    test("apply takes moves in each form, and names one that cannot be made", () => {
      const boards = ["123x56478", "123456x78"];
      for (const moves of [
        "ld",
        "5 4",
        ["left", "down"],
        [5, 4],
        boards,
        boards.map((board) => tilebase.cells(board)),
      ]) {
        assert.equal(tilebase.apply("1235x6478", moves), "123456x78");
      }
      assert.equal(tilebase.apply("1235x6478", "RU", { notation: "speed" }), "123456x78");
      assert.equal(tilebase.apply(CELLS, ""), "23415x768");
      const message = "move 2 would take the blank off the board";
      assert.throws(() => tilebase.apply("1235x6478", "ll"), { name: "ParseError", message });
      assert.throws(() => tilebase.apply("1235x6478", "north-ish"), ParseError);
    });
  });
}

test("the entries agree, wherever the goal has its blank", () => {
  const { tilebase, "tilebase/full": full } = entries;
  for (let blank = 0; blank < 9; blank++) {
    const goal = [5, 2, 8, 1, 7, 3, 6, 4].toSpliced(blank, 0, 0);
    assert.deepEqual(tilebase.histogram({ goal }), full.histogram({ goal }));
    for (let seed = 0; seed < 30; seed++) {
      const distance = seed % 2 ? null : seed;
      const board = tilebase.scramble(distance, { goal, seed }) ?? assert.fail();
      assert.equal(board, full.scramble(distance, { goal, seed }));
      assert.equal(tilebase.solve(board, { goal }), full.solve(board, { goal }));
      assert.deepEqual(tilebase.hint(board, { goal }), full.hint(board, { goal }));
    }
  }
});

test("an option that a call does not have is refused", () => {
  for (const tilebase of Object.values(entries)) {
    for (const options of ["spiral", ["spiral"], null, { target: "spiral" }]) {
      const wrong = /** @type {{}} */ (options);
      assert.throws(() => tilebase.solve("sample", wrong), /TypeError: solve takes the options/);
      assert.throws(() => tilebase.check("sample", "u", wrong), TypeError);
      assert.throws(() => tilebase.histogram(wrong), TypeError);
    }
    const solve = /** @type {(board: string) => unknown} */ (tilebase.solve);
    assert.deepEqual(["1234567x8", "123456x78"].map(solve), ["r", "rr"]);
  }
});

test("the verdicts are the command's", async () => {
  for (const line of (await readFile("verdicts.tsv", "utf8")).trimEnd().split("\n")) {
    const [verdict, board = "", answer = ""] = line.split("\t");
    for (const tilebase of Object.values(entries)) {
      assert.equal(tilebase.check(board, answer).verdict, verdict, line);
    }
  }
});
