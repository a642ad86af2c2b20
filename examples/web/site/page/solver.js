// What the page asks of the library, at either size.

import { Lookup } from "./lookup.js";
import { causeOf, Refusal } from "./refusal.js";
import { Search } from "./search.js";

/** @import { Reading } from "../tilebase-full.js" */
/** @import { Cells, Slide } from "./grid.js" */

/**
 * @typedef {object} Advice
 * @property {Slide[] | null} solution It is `null` if the board is unsolvable.
 * @property {boolean} isShortest
 * @property {number} [count] How many solutions are as short, where that is known.
 */

/**
 * Why there is no advice yet.
 * @typedef {{ kind: "searching" | "slow" } | { kind: "failed", cause: string }} Wait
 */

/**
 * @typedef {object} Question
 * @property {Cells} board
 * @property {Cells} goal
 * @property {boolean} quick Whether any solution will do.
 * @property {(wait?: Wait) => void} onNews Called with nothing once there is advice.
 */

/**
 * @typedef {object} Solver
 * @property {number} side
 * @property {(text: string) => Cells} cells
 * @property {(text: string, side: number) => Reading} [read]
 * @property {(goal: Cells, distance: number) => Cells} scramble
 * @property {(goal: Cells) => number[]} [histogram]
 * @property {(board: Cells, goal: Cells) => Advice | undefined} advice What is known at once.
 * @property {(question: Question) => void} [seek] Works out advice that is not known.
 * @property {() => void} [cancel] Drops the question that is being worked on.
 */

/** @type {Map<number, Promise<Solver>>} */
const solvers = new Map();

/**
 * Each solver is downloaded when it is first needed, and again only if that failed.
 * @param {number} side
 */
export function solverFor(side) {
  const solver = solvers.get(side) ?? load(side);
  solvers.set(side, solver);
  return solver;
}

/** @type {(side: number) => Promise<Solver>} */
async function load(side) {
  try {
    return await (side === 3 ? Lookup : Search).load();
  } catch (cause) {
    solvers.delete(side);
    throw new Refusal(`The ${side}×${side} solver did not start: ${causeOf(cause)}`, { cause });
  }
}
