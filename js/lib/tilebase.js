// Carries values to and from the exports of src/lib.rs. tilebase.d.ts documents this module.
// It imports nothing, so that it can be copied with only its wasm.

/** @import * as Declared from "./tilebase.js" */
/** @import * as Full from "./tilebase-full.js" */

const USUAL_TIMEOUT = 10;
const MOST_EFFORT = 1000;
const PAGE_BYTES = 65_536;
const FARTHEST = 255;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class ParseError extends Error {
  name = "ParseError";
}

export class TimeoutError extends Error {
  name = "TimeoutError";
  atLeast = 0;
  /** @type {number | null} */
  atMost = null;
}

/** In the order of `Kind`, in src/host.rs. */
const ERRORS = [ParseError, RangeError, TimeoutError];

/** @type {typeof Declared.load} */
export async function load(source = new URL("./tilebase.wasm", import.meta.url)) {
  const { ask, exports } = await connect(await moduleOf(source));

  /** @type {(name: string, board: Declared.Board, options: Search, ...rest: Argument[]) => any} */
  const askAbout = (name, board, { size = "", goal = "standard", ...search }, ...rest) =>
    ask(name, [written(board), text(size), written(goal), ...rest], search);

  /** @type {Omit<Full.Tilebase, keyof typeof more>} */
  const tilebase = {
    parse: (board, { size = "" } = {}) => ask("parse", [written(board), text(size)]),
    cells: (board, { size = "" } = {}) => cellsOf(tilebase.parse(board, { size })),
    apply: (board, moves, options = {}) =>
      askAbout("apply", board, options, listed(moves), notationOf(options)),
    solve: (board, options = {}) => askAbout("solve", board, options, notationOf(options, false)),
    distance: (board, options = {}) => askAbout("distance", board, options),
    hint: (board, options = {}) => askAbout("hint", board, options),
    check: (board, answer, { extract = "", ...options } = {}) =>
      askAbout(
        "check",
        board,
        options,
        listed(answer === null || typeof answer === "number" ? `${answer}` : answer),
        notationOf(options),
        text(extract),
      ),
    scramble(distance, options = {}) {
      const { size = "", goal = "standard", seed = randomSeed(), walk, ...search } = options;
      if (walk !== undefined) {
        if (distance !== null) throw new RangeError("with walk, the distance must be null");
        const moves = Number(unsigned("walk", walk, 32));
        return ask("walk", [written(goal), text(size), moves, unsigned("seed", seed, 64)], search);
      }
      const steps = distance === null ? null : Number(unsigned("distance", distance, 32));
      const range = steps === null ? [0, FARTHEST] : [steps, steps];
      const args = [written(goal), text(size), ...range, unsigned("seed", seed, 64)];
      if (steps === null || steps <= FARTHEST) return ask("scramble", args, search);
      // Only a complete table can show that no board is so far.
      try {
        tilebase.histogram({ size, goal, metric: search.metric ?? "single" });
        return null;
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        throw new RangeError(`distance must be at most ${FARTHEST} for this size, not ${steps}`);
      }
    },
    histogram: ({ size = "", goal = "standard", ...search } = {}) =>
      ask("histogram", [written(goal), text(size)], search),
  };
  /** @type {Pick<Full.Tilebase, "read" | "bounds" | "stages" | "shorten">} */
  const more = {
    read(record, { size = "" } = {}) {
      const [board, goal, notes] = ask("read_record", [written(record), text(size)]);
      return { board, goal, notes };
    },
    bounds: (board, options = {}) => askAbout("bounds", board, { ...options, quick: true }),
    stages: (board, options = {}) => askAbout("stages", board, options, notationOf(options, false)),
    shorten: (board, moves, options = {}) =>
      askAbout("shorten", board, options, listed(moves), notationOf(options, false)),
  };
  return withCheckedOptions(Object.assign(tilebase, "read_record" in exports ? more : {}));
}

const SEARCH = ["size", "goal", "metric", "timeout"];
const NOTATION = ["notation", "direction"];

/** @type {Record<string, { place: number, names: string[] }>} Where each call takes which options. */
const OPTIONS = {
  parse: { place: 1, names: ["size"] },
  cells: { place: 1, names: ["size"] },
  read: { place: 1, names: ["size"] },
  apply: { place: 2, names: ["size", "goal", "metric", ...NOTATION] },
  shorten: { place: 2, names: ["size", "goal", "metric", ...NOTATION] },
  stages: { place: 1, names: ["size", "goal", ...NOTATION] },
  bounds: { place: 1, names: ["size", "goal", "metric", "effort"] },
  solve: { place: 1, names: [...SEARCH, ...NOTATION, "quick", "effort", "prefer"] },
  distance: { place: 1, names: SEARCH },
  hint: { place: 1, names: [...SEARCH, "quick", "effort"] },
  check: { place: 2, names: [...SEARCH, ...NOTATION, "quick", "extract"] },
  scramble: { place: 1, names: [...SEARCH, "seed", "walk"] },
  histogram: { place: 0, names: ["size", "goal", "metric"] },
};

/**
 * An option that is ignored would get the answer to another question.
 * @template {object} Calls
 * @param {Calls} calls
 */
function withCheckedOptions(calls) {
  const entries = Object.entries(calls).map(([name, call]) => {
    const { place = 0, names = [] } = OPTIONS[name] ?? {};
    /** @param {unknown[]} args */
    function checked(...args) {
      // In `boards.map(solve)`, an index and the array follow each board.
      const isMapped = typeof args[1] === "number" && isList(args[2]) && place === 1;
      const options = isMapped || args[place] === undefined ? {} : args[place];
      const takes = `${name} takes the options { ${names.join(", ")} }`;
      if (typeof options !== "object" || options === null || isList(options)) {
        throw new TypeError(`${takes}, not ${isList(options) ? "an array" : String(options)}`);
      }
      const unknown = Object.keys(options).find((key) => !names.includes(key));
      if (unknown !== undefined) throw new TypeError(`${takes}, and has no "${unknown}"`);
      return call(...args);
    }
    return [name, checked];
  });
  return /** @type {Calls} */ (Object.fromEntries(entries));
}

/** @typedef {Full.SearchOptions & Full.QuickOption & Full.EffortOption & Full.PreferOption} Search */

/**
 * What the wasm may ask about the call that it is answering.
 * @param {Search} options
 */
function searchOf({ metric = "single", quick = false, effort, timeout, prefer }) {
  const seconds = timeout === undefined ? USUAL_TIMEOUT : timeout;
  if (typeof seconds !== "number" || !(seconds >= 0)) {
    throw new RangeError(`timeout must be a number of seconds, or 0 for none, not ${seconds}`);
  }
  if (effort !== undefined && !(quick && isWhole(effort) && effort >= 1 && effort <= MOST_EFFORT)) {
    throw new RangeError(`effort goes with quick, and is a whole number from 1 to ${MOST_EFFORT}`);
  }
  const isMulti = ["multi", "mtm"].includes(metric);
  if (!isMulti && !["single", "stm"].includes(metric)) {
    throw new ParseError('metric is "single" or "multi"');
  }
  if (prefer !== undefined && prefer !== "any")
    throw new ParseError('prefer is "any", or left out');
  return {
    isMulti,
    takesAny: prefer === "any",
    effort: quick ? Number(effort ?? 1) : 0,
    isUsual: timeout === undefined,
    deadline: seconds ? performance.now() + 1000 * seconds : Infinity,
  };
}

/** @typedef {Uint8Array | number | bigint} Argument */

/**
 * Instantiates the wasm, with the means to ask it questions.
 * @param {WebAssembly.Module} module
 */
async function connect(module) {
  let reply = "";
  let search = searchOf({});
  /** @type {Error | undefined} */
  let error;
  const host = {
    /** @type {(start: number, length: number) => void} */
    append(start, length) {
      reply += decoder.decode(new Uint8Array(memory.buffer, start >>> 0, length));
    },
    /** @type {(kind: number) => void} */
    fail(kind) {
      error = new (ERRORS[kind] ?? Error)(reply);
    },
    /** @type {(atLeast: number, atMost: number) => void} */
    bound(atLeast, atMost) {
      if (error) Object.assign(error, { atLeast, atMost: atMost || null });
    },
    effort: () => search.effort,
    is_multi: () => search.isMulti,
    takes_any: () => search.takesAny,
    /** @param {number} isSureToEnd */
    is_late: (isSureToEnd) =>
      !(isSureToEnd && search.isUsual) && performance.now() >= search.deadline,
  };
  const { exports } = await WebAssembly.instantiate(module, { host });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const lend = lender(memory);

  /** @type {(name: string, args: Argument[], options?: Search) => any} */
  function ask(name, args, options = {}) {
    search = searchOf(options);
    if (search.isMulti && !("read_record" in exports)) {
      throw new ParseError('the multi-tile metric needs "tilebase/full"');
    }
    if (!(name in exports)) throw new ParseError(`${name} needs "tilebase/full"`);
    reply = "";
    error = undefined;
    /** @type {Function} */ (exports[name])(...lend(args));
    // Thrown only now, because an exception through the wasm would skip its clean-up.
    if (error) throw error;
    return camelCased(JSON.parse(reply));
  }
  return { ask, exports };
}

/**
 * Gives a function that puts a call's text in memory, as `Text` in src/host.rs, until the next call.
 * @param {WebAssembly.Memory} memory
 */
function lender(memory) {
  // Pages that are added from here are ours alone: an allocator uses only those that it adds.
  let start = 0;
  let pages = 0;
  /** @param {Argument} argument */
  const room = (argument) => (typeof argument === "object" ? (argument.length + 7) & ~3 : 0);

  /** @param {Argument[]} args */
  return (args) => {
    const needed = args.map(room).reduce((sum, bytes) => sum + bytes) / PAGE_BYTES;
    if (needed > pages) {
      start = memory.grow(Math.ceil(2 * needed)) * PAGE_BYTES;
      pages = Math.ceil(2 * needed);
    }
    let next = start;
    return args.map((argument) => {
      if (typeof argument !== "object") return argument;
      const at = next;
      next += room(argument);
      new DataView(memory.buffer).setUint32(at, argument.length, true);
      new Uint8Array(memory.buffer).set(argument, at + 4);
      return at;
    });
  };
}

/** @type {(value: unknown) => unknown} */
function camelCased(value) {
  if (Array.isArray(value)) return value.map(camelCased);
  if (value === null || typeof value !== "object") return value;
  const entries = Object.entries(value).map(([key, member]) => [
    key.replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
    camelCased(member),
  ]);
  return Object.fromEntries(entries);
}

/** @param {Declared.Source} source */
async function moduleOf(source) {
  if (typeof source === "string" || source instanceof URL) {
    return WebAssembly.compile(await bytesAt(source));
  }
  if (source instanceof WebAssembly.Module) return source;
  return WebAssembly.compile(/** @type {BufferSource} */ (source));
}

/** @param {URL | string} place */
async function bytesAt(place) {
  const isPath = !globalThis.location && !/^\w{2,}:/.test(String(place));
  const url = isPath ? undefined : new URL(place, globalThis.location?.href);
  if (!url || url.protocol === "file:") {
    // Node's fetch does not read files. Bundlers for the browser must not see this import.
    const files = ["node:fs", "promises"].join("/");
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(
      url ?? place,
    );
  }
  const response = await fetch(url);
  const bytes = await response.arrayBuffer();
  // A server for a single page answers with that page, where it has no such file.
  if (response.ok && decoder.decode(bytes.slice(0, 4)) === "\0asm") return bytes;
  const cause = response.ok ? "the reply is not WebAssembly" : `status ${response.status}`;
  const cure =
    'serve the file there, or give load() its URL; Vite 7 needs optimizeDeps: { exclude: ["tilebase"] }';
  throw new Error(`cannot load ${url}: ${cause}; ${cure}`);
}

/** @param {string} board In its canonical form, which has spaces if a tile has two digits. */
function cellsOf(board) {
  const cells = board.match(board.includes(" ") ? /\w+/g : /\w/g) ?? [];
  return cells.map((cell) => Number(cell) || 0);
}

/** @param {unknown} value */
function text(value) {
  if (typeof value !== "string") throw new TypeError(`expected a string, not ${typeof value}`);
  return encoder.encode(value);
}

/**
 * The library's name for a notation and whose direction it gives.
 * @param {Declared.NotationOption} options
 */
function notationOf({ notation = "letters", direction = "blank" }, takesLength = true) {
  if (notation === "length" && !takesLength) {
    throw new ParseError('the notation "length" is for check; for a length, call distance');
  }
  if (direction === "blank" || (direction === "tile" && notation === "speed")) {
    return text(notation);
  }
  if (direction === "tile" && ["letters", "words"].includes(notation)) {
    return text(`tile-${notation}`);
  }
  throw new ParseError('direction is "blank" or, for letters and words, "tile"');
}

/**
 * A board as text. An array becomes its JSON, which the library reads like any other text.
 * @param {unknown} board
 */
function written(board) {
  if (typeof board === "string") return text(board);
  if (!isList(board)) {
    const found = board === null ? "null" : typeof board;
    throw new TypeError(`expected a string or an array of cells, not ${found}`);
  }
  return text(list(board, (row, at) => (isList(row) ? list(row, cell) : cell(row, at))));
}

/**
 * Moves as text. An array holds one move in each item: a direction, a tile or a board.
 * @param {unknown} moves
 */
function listed(moves) {
  if (!isList(moves)) return text(moves);
  /** @type {(move: unknown, at: number) => string} */
  const item = (move, at) => {
    if (typeof move === "string") return `"${move}"`;
    return isList(move) ? decoder.decode(written(move)) : cell(move, at);
  };
  return text(list(moves, item));
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
function isList(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** @type {(items: ArrayLike<unknown>, write: (item: unknown, at: number) => string) => string} */
const list = (items, write) => `[${Array.from(items, write).join(", ")}]`;

/**
 * Refuses a value whose text could pass for other cells, as `1.5` or `NaN` could.
 * @type {(value: unknown, at: number) => string}
 */
function cell(value, at) {
  if (value === null || typeof value === "string") return JSON.stringify(value);
  if (isWhole(value) && value >= -1) return `${value}`;
  const found = typeof value === "object" ? "an object or an array" : String(value);
  throw new ParseError(`index ${at}: ${found} is not a tile or a blank`);
}

/**
 * @param {unknown} value
 * @returns {value is number | bigint}
 */
function isWhole(value) {
  return typeof value === "bigint" || Number.isInteger(value);
}

/**
 * Refuses a number that wasm would silently wrap or round.
 * @type {(name: string, value: unknown, bits: number) => bigint}
 */
function unsigned(name, value, bits) {
  if (isWhole(value) && value >= 0 && value < 2 ** bits) return BigInt(value);
  throw new RangeError(`${name} must be a whole number from 0 to 2^${bits} - 1, not ${value}`);
}

function randomSeed() {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
