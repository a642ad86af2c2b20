// Advice step by step. It is worked out afresh for each board, so no move can lose it.

import { keyOf } from "./grid.js";
import { slidesOf } from "./slides.js";

/** @import { Tilebase } from "../tilebase-full.js" */
/** @import { Cells } from "./grid.js" */
/** @import { Advice, Adviser } from "./solver.js" */

/** @implements {Adviser} */
export class Lesson {
  #tilebase;
  /** @type {{ key: string, advice: Advice } | undefined} Each part of the page asks in its turn. */
  #last;

  /** @param {Tilebase} tilebase */
  constructor(tilebase) {
    this.#tilebase = tilebase;
  }

  /** @type {Adviser["advice"]} */
  advice(board, goal) {
    const key = keyOf(board, goal);
    if (this.#last?.key !== key) this.#last = { key, advice: this.#workOut(board, goal) };
    return this.#last.advice;
  }

  /** @type {(board: Cells, goal: Cells) => Advice} */
  #workOut(board, goal) {
    let reached = board;
    const stages = this.#tilebase.stages(board, { goal })?.map(({ tiles, moves }) => {
      const slides = slidesOf(reached, moves, "single");
      reached = slides.at(-1)?.board ?? reached;
      return { tiles, slides };
    });
    return { solution: stages?.flatMap(({ slides }) => slides) ?? null, isShortest: false, stages };
  }
}

/**
 * How far the lesson has got, unless the advice is no lesson or the lesson is over.
 * @param {Advice | undefined} advice
 */
export function progressOf(advice) {
  const stages = advice?.stages ?? [];
  const done = stages.findIndex(({ slides }) => slides.length > 0);
  const current = stages[done];
  if (!current) return undefined;
  return {
    number: done + 1,
    total: stages.length,
    finished: stages.slice(0, done).flatMap(({ tiles }) => tiles),
    placing: current.tiles,
    remaining: stages.slice(done),
  };
}
