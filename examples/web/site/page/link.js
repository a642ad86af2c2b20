// A puzzle as a link, and back: #board=23415x768&goal=12345678x&moves=ul&solution=steps.

import { rowsOf, sideOf } from "./grid.js";
import { readPuzzle } from "./read.js";
import { explain, Refusal } from "./refusal.js";
import { follow, namesIn, textOfSlides } from "./slides.js";
import { solverFor } from "./solver.js";
import { counted } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Cells } from "./grid.js" */
/** @import { Reading } from "./read.js" */
/** @import { Method } from "./solver.js" */

const NAMES = ["board", "goal", "moves", "solution"];
/** @type {Method[]} */
const METHODS = ["moves", "clicks", "steps"];
/** The fewest moves, where the player has settled for a quick solution. */
const QUICK = "quick";
const MOST_MOVES = 100_000;
const LONGEST_QUOTE = 40;

/** The start of a field, however mail and chat programs have escaped it. */
const FIELD = new RegExp(
  `(?:[#?&]|%(?:25){0,3}(?:23|3F|26))(?:amp(?:;|%3B)){0,3}(${NAMES.join("|")})(?:=|%(?:25){0,3}3D)`,
  "gi",
);

/** What a sentence may put after a link. */
const CLOSING_MARKS = /[.,;:!?)\]>'"。]{1,4}$/;

/** @param {string} text */
export function isLink(text) {
  return /^\s*(\S+|[#?].*)\s*$/.test(text) && text.search(FIELD) >= 0;
}

/** @type {(game: Game, page: string) => string} */
export function linkTo({ start, goal, moves, solver, isQuick }, page) {
  const link = new URL(page);
  if (isLink(link.search)) link.search = "";
  const fields = [`board=${textOf(start)}`, `goal=${textOf(goal)}`];
  if (moves.length > 0) fields.push(`moves=${textOfSlides(moves)}`);
  if (isQuick || solver.method !== "moves")
    fields.push(`solution=${isQuick ? QUICK : solver.method}`);
  link.hash = fields.join("&");
  return link.href;
}

/**
 * The puzzle in a link, with no start if its board is missing or bad. `faults` says what could not
 * be used, and `note` what had to be assumed.
 * @param {string} link
 */
export async function readLink(link) {
  const { fields, faults } = fieldsOf(link);
  /** @type {(name: string, side: number) => Promise<Reading | undefined>} */
  async function read(name, side) {
    const text = fields.get(name);
    try {
      if (text !== undefined) return await readField(text, side);
    } catch (error) {
      // A solver that is missing says nothing against the link, which must stay as it is.
      if (error instanceof Refusal && error.cause) throw error;
      faults.push(`Ignored the link's ${name}: ${explain(error)}.`);
    }
  }

  /** @param {string} name */
  const word = (name) => (fields.get(name) ?? "").replace(CLOSING_MARKS, "").toLowerCase();

  const start = await read("board", 3);
  const named = await read("goal", start ? sideOf(start.board) : 3);
  const shown = (start ?? named)?.board;
  const goal = named?.board.length === shown?.length ? named?.board : undefined;
  if (named && !goal) faults.push("Ignored the link's goal: it is not the size of the board.");

  const names = namesIn(word("moves"));
  const moves = start ? follow(start.board, names.slice(0, MOST_MOVES)) : [];
  if (moves.length < names.length) {
    const kept = `${moves.length.toLocaleString("en")} of the link's ${counted(names.length, "move")}`;
    const illegal = `${quoted(names[moves.length] ?? "")} cannot be played next`;
    faults.push(`Kept ${kept}: ${moves.length < MOST_MOVES ? illegal : "that is the limit"}.`);
  }

  const choice = word("solution");
  const method = METHODS.find((method) => method === choice);
  if (fields.has("solution") && !method && choice !== QUICK) {
    faults.push(`Ignored the link's solution: ${quoted(choice)} is not moves, clicks or steps.`);
  }
  const solver = await solverFor(shown ? sideOf(shown) : 3, method ?? "moves");

  return {
    solver,
    start: start?.board,
    goal: goal ?? solver.cells("standard"),
    moves,
    isQuick: choice === QUICK,
    notes: [start, named].flatMap((reading) => reading?.notes ?? []),
    faults,
    note: start && !goal ? "The link gives no goal, so this is the standard one." : "",
  };
}

/**
 * One board. A closing mark may be its blank or its bracket, so the text is first read whole.
 * @type {(text: string, side: number) => Promise<Reading>}
 */
async function readField(text, side) {
  const reading = await readPuzzle(text, side).catch((error) => {
    if (!CLOSING_MARKS.test(text)) throw error;
    return readPuzzle(text.replace(CLOSING_MARKS, ""), side);
  });
  if (reading.goal) throw new Refusal("it holds two boards");
  return reading;
}

/**
 * Text that the library reads, and that needs no escape in a link.
 * @param {Cells} cells
 */
function textOf(cells) {
  const names = cells.map((tile) => tile || "x");
  return sideOf(cells) === 3 ? names.join("") : rowsOf(names).join("/");
}

/** @param {string} link */
function fieldsOf(link) {
  const [, query = "", hash = ""] = link.trim().match(/^[^?#]*(\?[^#]*)?(#.*)?$/s) ?? [];
  /** @type {Map<string, string>} */
  const fields = new Map();
  /** @type {string[]} */
  const strays = [];
  for (const [name, value] of entriesOf(hash)) {
    if (NAMES.includes(name) && !fields.has(name)) fields.set(name, value);
    else strays.push(value ? `${name}=${value}` : name);
  }
  // Other sites add fields of their own to a query, so those are no fault.
  for (const [name, value] of fields.has("board") ? [] : entriesOf(query)) {
    if (!fields.has(name)) fields.set(name, value);
  }
  const ignored = `Ignored ${quoted(strays.join("&"))} in the link, which may have been cut short.`;
  return { fields, faults: strays.length > 0 ? [ignored] : [] };
}

/** @param {string} part A query or a fragment, with its first mark. */
function entriesOf(part) {
  const mended = part.replace(FIELD, (_, name) => `&${name.toLowerCase()}=`);
  return new URLSearchParams(mended.replace(/^[#?]/, ""));
}

/** @param {string} text */
function quoted(text) {
  return `"${text.slice(0, LONGEST_QUOTE)}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
}
