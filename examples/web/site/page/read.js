// Boards from text, by the library's reader, at whichever size the text shows.

import { rowsOf, SIDES, sideOf } from "./grid.js";
import { basicLibrary, fullLibrary } from "./library.js";
import { explain, isRefusal, Refusal, SIZES } from "./refusal.js";

/** @import { Tilebase } from "../tilebase-full.js" */
/** @import { Cells } from "./grid.js" */
/** @import { Basics } from "./library.js" */

/** @typedef {{ board: Cells, goal?: Cells, notes: string[] }} Reading */

/**
 * A name, or too few plain cells for a 4×4 board. Such text has no goal and gets no note, so the
 * small module reads it as the large one would, and spares a download.
 */
const SIMPLE = /^[a-z _-]*$|^[\s,;/|[\]x_.]*(\d[\s,;/|[\]x_.]*){0,12}$/i;

/**
 * A board, with its own goal if the text gives one.
 * @param {string} text
 * @param {number} side The size of a goal's name, which has no cells to show one.
 * @returns {Promise<Reading>}
 */
export async function readPuzzle(text, side) {
  const usual = /\p{N}/u.test(text) ? 3 : side;
  const size = `${usual}x${usual}`;
  if (SIMPLE.test(text)) {
    const tilebase = usual === 3 ? await basicLibrary() : (await fullLibrary()).tilebase;
    return { board: cellsOf(tilebase, tilebase.parse(text, { size })), notes: [] };
  }

  const { tilebase } = await fullLibrary();
  const read = recordIn(tilebase, text, size);
  const board = cellsOf(tilebase, read.board);
  const goal = read.goal ? cellsOf(tilebase, read.goal) : undefined;
  if (goal && goal.length !== board.length) {
    throw new Refusal("the goal is not the size of the board");
  }
  return { board, goal, notes: read.notes };
}

/**
 * As `readPuzzle`, but a labelled goal may stand alone, and is then the goal of `start`.
 * @type {(text: string, start: Cells) => Promise<Reading>}
 */
export async function readGoal(text, start) {
  try {
    return await readPuzzle(text, sideOf(start));
  } catch (error) {
    if (!explain(error).includes("has no board after it")) throw error;
    return readPuzzle(`${text}\nStart: ${rowsOf(start).join("/")}`, sideOf(start));
  }
}

/**
 * The board that text is, if a library that is already loaded can tell.
 * @type {(tilebase: Basics, text: string) => Cells | undefined}
 */
export function boardIn(tilebase, text) {
  try {
    return cellsOf(tilebase, text);
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
}

/**
 * The library's reading. Its messages number the lines, which is noise if there is only one.
 * @type {(tilebase: Tilebase, text: string, size: string) => ReturnType<Tilebase["read"]>}
 */
function recordIn(tilebase, text, size) {
  const hasLines = text.trim().includes("\n");
  /** @param {string} message */
  const tidied = (message) => (hasLines ? message : message.replace(/(?<=^|; )line \d+: /g, ""));
  try {
    const reading = tilebase.read(text, { size });
    return { ...reading, notes: reading.notes.map(tidied) };
  } catch (error) {
    throw new Refusal(tidied(explain(error)));
  }
}

/** @type {(tilebase: Basics, text: string) => Cells} */
function cellsOf(tilebase, text) {
  const canonical = tilebase.parse(text);
  // Only 3×3 is written without slashes.
  const rows = canonical.includes("/") ? canonical.split("/").length : 3;
  const cells = tilebase.cells(canonical);
  if (!SIDES.includes(rows) || sideOf(cells) !== rows) throw new Refusal(SIZES);
  return cells;
}
