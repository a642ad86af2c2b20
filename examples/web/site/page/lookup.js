// The 3×3 solver, which knows every answer at once.

import { load } from "../tilebase.js";
import { follow } from "./grid.js";

/** @import { Tilebase } from "../tilebase.js" */
/** @import { Cells } from "./grid.js" */
/** @import { Solver } from "./solver.js" */

/** @implements {Solver} */
export class Lookup {
  side = 3;
  #tilebase;

  static async load() {
    return new Lookup(await load());
  }

  /** @param {Tilebase} tilebase */
  constructor(tilebase) {
    this.#tilebase = tilebase;
  }

  /** @param {string} text */
  cells(text) {
    return this.#tilebase.cells(text);
  }

  /** @param {Cells} goal */
  histogram(goal) {
    return this.#tilebase.histogram({ goal });
  }

  /** @type {Solver["scramble"]} */
  scramble(goal, distance) {
    const board = this.#tilebase.scramble(distance, { goal });
    // The greatest distance depends on the goal.
    return board === null ? this.scramble(goal, distance - 1) : this.cells(board);
  }

  /** @type {Solver["advice"]} */
  advice(board, goal) {
    const letters = this.#tilebase.solve(board, { goal });
    return {
      solution: letters === null ? null : follow(board, "letter", [...letters]),
      isShortest: true,
      count: this.#tilebase.hint(board, { goal }).shortestSolutions,
    };
  }
}
