// What the page asks of the library, for one size and one kind of solution.

import { Lesson } from "./lesson.js";
import { basicLibrary, fullLibrary } from "./library.js";
import { Lookup } from "./lookup.js";
import { Search } from "./search.js";

/** @import { Cells } from "./grid.js" */
/** @import { Basics } from "./library.js" */
/** @import { Slide } from "./slides.js" */

/**
 * The kind of solution: the fewest moves, the fewest clicks, or step by step.
 * @typedef {"moves" | "clicks" | "steps"} Method
 */

/** @typedef {{ tiles: number[], slides: Slide[] }} Stage */

/**
 * @typedef {object} Advice
 * @property {Slide[] | null} solution It is `null` if the board is unsolvable.
 * @property {boolean} isShortest Whether that is certain.
 * @property {number} [count] How many solutions are as short, where that is known.
 * @property {Stage[]} [stages] The solution in parts. Those that are finished have no slides.
 */

/**
 * Why there is no advice yet, or none that is final.
 * @typedef {{ kind: "searching" | "slow" } | { kind: "failed", cause: string }} Wait
 */

/**
 * @typedef {object} Question
 * @property {Cells} board
 * @property {Cells} goal
 * @property {boolean} quick Whether any solution will do.
 * @property {(wait?: Wait) => void} onNews Called with nothing once the search has its answer.
 */

/**
 * A solution as text, which can be stored.
 * @typedef {{ moves: string, isShortest: boolean }} Plan
 */

/**
 * @typedef {object} Adviser
 * @property {(board: Cells, goal: Cells) => Advice | undefined} advice What is known at once.
 * @property {(question: Question) => void} [seek] Works out advice that is not known.
 * @property {() => void} [cancel] Drops the question that is being worked on.
 * @property {(board: Cells, goal: Cells, plan: Plan) => void} [learn] Takes an earlier answer.
 * @property {boolean} [canSeekShortest] Whether `seek` takes a question that is not `quick`.
 */

/** The only side whose every answer is in a table. */
const TABLE_SIDE = 3;

/** @type {Map<string, Solver>} They are kept for what their advisers have learnt. */
const solvers = new Map();

/** @type {(side: number, method: Method) => Promise<Solver>} */
export async function solverFor(side, method) {
  const key = `${side} ${method}`;
  const solver = solvers.get(key) ?? (await load(side, method));
  solvers.set(key, solver);
  return solver;
}

/** @type {(side: number, method: Method) => Promise<Solver>} */
async function load(side, method) {
  const metric = metricOf(method);
  if (side === TABLE_SIDE && method === "moves") {
    const tilebase = await basicLibrary();
    return new Solver(side, method, tilebase, new Lookup(tilebase, metric));
  }
  const { tilebase, background } = await fullLibrary();
  if (method === "steps") return new Solver(side, method, tilebase, new Lesson(tilebase));
  const adviser =
    side === TABLE_SIDE ? new Lookup(tilebase, metric) : new Search(background, side, metric);
  return new Solver(side, method, tilebase, adviser);
}

/** @param {Method} method */
function metricOf(method) {
  return method === "clicks" ? "multi" : "single";
}

export class Solver {
  /**
   * @param {number} side
   * @param {Method} method
   * @param {Basics} tilebase
   * @param {Adviser} adviser
   */
  constructor(side, method, tilebase, adviser) {
    this.side = side;
    this.method = method;
    this.tilebase = tilebase;
    this.adviser = adviser;
  }

  get metric() {
    return metricOf(this.method);
  }

  /** What lengths are counted in. */
  get unit() {
    return this.metric === "multi" ? "click" : "move";
  }

  get #size() {
    return `${this.side}x${this.side}`;
  }

  /** @param {string} text */
  cells(text) {
    return this.tilebase.cells(text, { size: this.#size });
  }

  /** @param {Cells} goal */
  histogram(goal) {
    if (this.side !== TABLE_SIDE) return undefined;
    return this.tilebase.histogram({ goal, metric: this.metric });
  }

  /**
   * A board at this distance if the size has a histogram, and otherwise any solvable board.
   * @type {(goal: Cells, distance: number) => Cells}
   */
  scramble(goal, distance) {
    const histogram = this.histogram(goal);
    // The greatest distance depends on the goal.
    const board = histogram
      ? this.tilebase.scramble(Math.min(distance, histogram.length - 1), {
          goal,
          metric: this.metric,
        })
      : this.tilebase.scramble(null, { goal, size: this.#size });
    return this.cells(board ?? "");
  }
}
