// Advice above 3×3, which is searched for in the background, and remembered.

import { disorder, isSame, keyOf } from "./grid.js";
import { fewestPossible, follow, namesIn, slidesFrom, slidesOf } from "./slides.js";

/** @import { Background } from "./background.js" */
/** @import { Cells } from "./grid.js" */
/** @import { Metric, Slide } from "./slides.js" */
/** @import { Adviser, Plan, Question } from "./solver.js" */

const SLOW_MS = 2000;

/** @implements {Adviser} */
export class Search {
  #background;
  #metric;
  /** @type {Map<string, { solution: Slide[], isShortest: boolean }>} */
  #known = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #slowTimer;

  /**
   * @param {Background} background
   * @param {number} side
   * @param {Metric} metric
   */
  constructor(background, side, metric) {
    this.#background = background;
    this.#metric = metric;
    // Any other exact search may take hours.
    this.canSeekShortest = side === 4 && metric === "single";
  }

  /** @type {Adviser["advice"]} */
  advice(board, goal) {
    if (isSame(board, goal)) return { solution: [], isShortest: true };
    if (!disorder(board, goal).isSolvable) return { solution: null, isShortest: true };
    return this.#known.get(keyOf(board, goal));
  }

  /** @param {Question} question */
  seek({ board, goal, quick, onNews }) {
    this.cancel();
    this.#learnFromNeighbours(board, goal);
    if (!quick) this.#slowTimer = setTimeout(() => onNews({ kind: "slow" }), SLOW_MS);
    this.#background.solve([board, { goal, quick, metric: this.#metric, timeout: 0 }], (reply) => {
      clearTimeout(this.#slowTimer);
      if ("failure" in reply) return onNews({ kind: "failed", cause: reply.failure });
      this.#remember(board, goal, slidesOf(board, reply.letters, this.#metric), !quick);
      onNews();
    });
  }

  cancel() {
    clearTimeout(this.#slowTimer);
    this.#background.cancel();
  }

  /** @type {(board: Cells, goal: Cells, plan: Plan) => void} */
  learn(board, goal, { moves, isShortest }) {
    const solution = follow(board, namesIn(moves));
    if (isSame(solution.at(-1)?.board ?? board, goal)) {
      this.#remember(board, goal, solution, isShortest);
    }
  }

  /**
   * A player who has left a solution can go back to it, so the help does not wait for a search.
   * @type {(board: Cells, goal: Cells) => void}
   */
  #learnFromNeighbours(board, goal) {
    for (const slide of slidesFrom(board, this.#metric)) {
      const rest = this.advice(slide.board, goal)?.solution;
      if (rest) this.#keepIfBetter(board, goal, [slide, ...rest], false);
    }
  }

  /**
   * The rest of a solution solves each board on its way, so following it needs no more search.
   * @type {(board: Cells, goal: Cells, solution: Slide[], isShortest: boolean) => void}
   */
  #remember(board, goal, solution, isShortest) {
    for (const made of solution.keys()) {
      const reached = solution[made - 1]?.board ?? board;
      if (!this.#keepIfBetter(reached, goal, solution.slice(made), isShortest)) return;
    }
  }

  /** @type {(board: Cells, goal: Cells, solution: Slide[], isProved: boolean) => boolean} */
  #keepIfBetter(board, goal, solution, isProved) {
    const key = keyOf(board, goal);
    const known = this.#known.get(key);
    if (known && !isProved && known.solution.length <= solution.length) return false;
    const isShortest = isProved || solution.length === fewestPossible(board, goal, this.#metric);
    this.#known.set(key, { solution, isShortest });
    return true;
  }
}
