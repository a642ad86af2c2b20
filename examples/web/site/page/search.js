// The 4×4 solver, which searches in a worker and remembers what it found.

import { load } from "../tilebase-full.js";
import { disorder, follow, isSame } from "./grid.js";

/** @import { Reading, Tilebase } from "../tilebase-full.js" */
/** @import { Cells } from "./grid.js" */
/** @import { Advice, Question, Solver } from "./solver.js" */

const SIZE = { size: "4x4" };
const SLOW_MS = 2000;

/** @implements {Solver} */
export class Search {
  side = 4;
  #tilebase;
  #wasm;
  /** @type {Map<string, Advice>} */
  #known = new Map();
  /** @type {Worker | undefined} */
  #worker;
  /** @type {ReturnType<typeof setTimeout> | undefined} Set for as long as a search runs. */
  #slowTimer;

  static async load() {
    // The bytes are kept, so that a new worker needs no second download.
    const response = await fetch(new URL("../tilebase-full.wasm", import.meta.url));
    if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
    const wasm = await response.arrayBuffer();
    return new Search(await load(wasm), wasm);
  }

  /**
   * @param {Tilebase} tilebase
   * @param {ArrayBuffer} wasm
   */
  constructor(tilebase, wasm) {
    this.#tilebase = tilebase;
    this.#wasm = wasm;
  }

  /** @param {string} text */
  cells(text) {
    return this.#tilebase.cells(text, SIZE);
  }

  /** @type {(text: string, side: number) => Reading} */
  read(text, side) {
    return this.#tilebase.read(text, { size: `${side}x${side}` });
  }

  /** @param {Cells} goal */
  scramble(goal) {
    return this.cells(this.#tilebase.scramble(null, { ...SIZE, goal }) ?? "");
  }

  /** @type {Solver["advice"]} */
  advice(board, goal) {
    if (isSame(board, goal)) return { solution: [], isShortest: true };
    if (!disorder(board, goal).isSolvable) return { solution: null, isShortest: true };
    return this.#known.get(keyOf(board, goal));
  }

  /** @param {Question} question */
  seek({ board, goal, quick, onNews }) {
    this.cancel();
    this.#worker ??= this.#startWorker();
    this.#slowTimer = setTimeout(() => onNews({ kind: "slow" }), SLOW_MS);

    /** @param {string} cause */
    const fail = (cause) => {
      this.cancel();
      onNews({ kind: "failed", cause });
    };
    this.#worker.onerror = (event) => fail(event.message ?? "its worker did not load");
    this.#worker.onmessage = ({ data }) => {
      if ("failure" in data) return fail(data.failure);
      this.#endWait();
      this.#learn(board, goal, data.letters, !quick);
      onNews();
    };
    this.#worker.postMessage({ board, goal, quick, ...SIZE });
  }

  /** A busy worker hears no message, so it is ended, and its answer can never arrive late. */
  cancel() {
    if (!this.#worker || this.#slowTimer === undefined) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#endWait();
  }

  #endWait() {
    clearTimeout(this.#slowTimer);
    this.#slowTimer = undefined;
  }

  #startWorker() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage(this.#wasm);
    return worker;
  }

  /**
   * The rest of a solution solves each board on its way, so following it needs no more search.
   * @type {(board: Cells, goal: Cells, letters: string, isShortest: boolean) => void}
   */
  #learn(board, goal, letters, isShortest) {
    const slides = follow(board, "letter", [...letters]);
    for (const [made, cells] of [board, ...slides.map((slide) => slide.board)].entries()) {
      if (this.advice(cells, goal)?.isShortest) continue;
      this.#known.set(keyOf(cells, goal), { solution: slides.slice(made), isShortest });
    }
  }
}

/** @type {(board: Cells, goal: Cells) => string} */
function keyOf(board, goal) {
  return `${board} to ${goal}`;
}
