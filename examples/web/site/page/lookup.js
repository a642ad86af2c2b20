// Advice at 3×3, where every shortest solution is known at once.

import { slidesOf } from "./slides.js";

/** @import { Basics } from "./library.js" */
/** @import { Metric } from "./slides.js" */
/** @import { Adviser } from "./solver.js" */

/** @implements {Adviser} */
export class Lookup {
  #tilebase;
  #metric;

  /**
   * @param {Basics} tilebase
   * @param {Metric} metric
   */
  constructor(tilebase, metric) {
    this.#tilebase = tilebase;
    this.#metric = metric;
  }

  /** @type {Adviser["advice"]} */
  advice(board, goal) {
    const options = { goal, metric: this.#metric };
    const letters = this.#tilebase.solve(board, options);
    return {
      solution: letters === null ? null : slidesOf(board, letters, this.#metric),
      isShortest: true,
      count: this.#tilebase.hint(board, options).shortestSolutions,
    };
  }
}
