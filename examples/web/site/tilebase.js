// Carries values to and from the exports of src/lib.rs. tilebase.d.ts documents this module.

/** @import * as Declared from "./tilebase.js" */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(text: number, length: number) => number} parse_board
 * @property {(board: number) => void} display
 * @property {(board: number) => void} cells
 * @property {(board: number, goal: number, notation: number, length: number) => number} solve
 * @property {(board: number, goal: number) => void} hint
 * @property {(goal: number, distance: number, seed: bigint) => void} scramble
 * @property {(goal: number) => void} histogram
 */

const PAGE_BYTES = 65_536;
const REFUSED = -1;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class ParseError extends Error {
  name = "ParseError";
}

/** @type {typeof Declared.load} */
export async function load(source = new URL("tilebase.wasm", import.meta.url)) {
  const { wasm, lend, ask, accepted } = await connect(
    source instanceof URL ? await read(source) : source,
  );

  /** @param {string} board */
  const rank = (board) => accepted(wasm.parse_board(...lend(board)));

  return {
    parse: (board) => ask(() => wasm.display(rank(board))),
    cells: (board) => ask(() => wasm.cells(rank(board))),
    solve: (board, { goal = "standard", notation = "letters" } = {}) =>
      ask(() => accepted(wasm.solve(rank(board), rank(goal), ...lend(notation)))),
    hint: (board, { goal = "standard" } = {}) => ask(() => wasm.hint(rank(board), rank(goal))),
    scramble(distance, { goal = "standard", seed = randomSeed() } = {}) {
      const steps = Number(unsigned("distance", distance, 32));
      return ask(() => wasm.scramble(rank(goal), steps, unsigned("seed", seed, 64)));
    },
    histogram: ({ goal = "standard" } = {}) => ask(() => wasm.histogram(rank(goal))),
  };
}

/**
 * Instantiates the wasm, with the means to pass text in and out.
 * @param {BufferSource} bytes
 */
async function connect(bytes) {
  let answer = "";
  const host = {
    /** @type {(start: number, length: number) => void} */
    append(start, length) {
      answer += decoder.decode(new Uint8Array(wasm.memory.buffer, start, length));
    },
  };
  const { instance } = await WebAssembly.instantiate(bytes, { host });
  const wasm = /** @type {Exports} */ (instance.exports);

  // The Rust side has no allocator, so memory beyond its initial size is ours alone.
  const spare = wasm.memory.buffer.byteLength;

  return {
    wasm,

    /**
     * Puts text in memory, where it lasts until the next loan.
     * @param {string} text
     * @returns {[start: number, length: number]}
     */
    lend(text) {
      if (typeof text !== "string") throw new TypeError(`expected a string, not ${typeof text}`);
      const utf8 = encoder.encode(text);
      const shortfall = spare + utf8.length - wasm.memory.buffer.byteLength;
      if (shortfall > 0) wasm.memory.grow(Math.ceil(shortfall / PAGE_BYTES));
      new Uint8Array(wasm.memory.buffer).set(utf8, spare);
      return [spare, utf8.length];
    },

    /**
     * The JSON value that the wasm sends during `call`.
     * @param {() => unknown} call
     */
    ask(call) {
      answer = "";
      call();
      return JSON.parse(answer);
    },

    /**
     * A parser's result, unless it refused its text.
     * @param {number} result
     */
    accepted(result) {
      if (result === REFUSED) throw new ParseError(answer);
      return result;
    },
  };
}

/** @param {URL} url */
async function read(url) {
  // Node's fetch does not read files.
  if (url.protocol === "file:") return (await import("node:fs/promises")).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Refuses a number that wasm would silently wrap or round.
 * @param {string} name
 * @param {number | bigint} value
 * @param {number} bits
 */
function unsigned(name, value, bits) {
  const isWhole = typeof value === "bigint" || Number.isInteger(value);
  if (isWhole && value >= 0 && value < 2 ** bits) return BigInt(value);
  throw new RangeError(`${name} must be a whole number from 0 to 2^${bits} - 1, not ${value}`);
}

function randomSeed() {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
