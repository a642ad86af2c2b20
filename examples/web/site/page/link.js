// A puzzle as a link, and back: #board=23415x768&goal=12345678x&moves=ul.

import { follow, rowsOf, sideOf } from "./grid.js";
import { readPuzzle } from "./read.js";
import { explain, Refusal } from "./refusal.js";
import { solverFor } from "./solver.js";
import { counted } from "./words.js";

/** @import { Puzzle } from "./game.js" */
/** @import { Cells } from "./grid.js" */
/** @import { Reading } from "./read.js" */

const NAMES = ["board", "goal", "moves"];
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

/** @type {(puzzle: Required<Omit<Puzzle, "notes">>, page: string) => string} */
export function linkTo({ start, goal, moves }, page) {
  const link = new URL(page);
  if (isLink(link.search)) link.search = "";
  const letters = moves.map((move) => move.letter).join("");
  link.hash = `board=${textOf(start)}&goal=${textOf(goal)}${letters && `&moves=${letters}`}`;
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

  const start = await read("board", 3);
  const named = await read("goal", start?.solver.side ?? 3);
  const solver = (start ?? named)?.solver ?? (await solverFor(3));
  if (named && named.solver !== solver) {
    faults.push("Ignored the link's goal: it is not the size of the board.");
  }
  const goal = named?.solver === solver ? named.board : undefined;

  const letters = [...(fields.get("moves") ?? "").replace(CLOSING_MARKS, "").toLowerCase()];
  const moves = start ? follow(start.board, "letter", letters.slice(0, MOST_MOVES)) : [];
  if (moves.length < letters.length) {
    const kept = `${moves.length.toLocaleString("en")} of the link's ${counted(letters.length, "move")}`;
    const illegal = `${quoted(letters[moves.length] ?? "")} cannot be played next`;
    faults.push(`Kept ${kept}: ${moves.length < MOST_MOVES ? illegal : "that is the limit"}.`);
  }

  const note = start && !goal ? "The link gives no goal, so this is the standard one." : "";
  return {
    solver,
    start: start?.board,
    goal: goal ?? solver.cells("standard"),
    moves,
    faults,
    note,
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
