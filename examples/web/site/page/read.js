// Boards from text, by the library's reader, at whichever size the text shows.

import { Refusal, SIZES } from "./refusal.js";
import { solverFor } from "./solver.js";

/** @import { Cells } from "./grid.js" */
/** @import { Solver } from "./solver.js" */

/** @typedef {{ solver: Solver, board: Cells, goal?: Cells, notes: string[] }} Reading */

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
  const reader = await solverFor(usual === 3 && SIMPLE.test(text) ? 3 : 4);
  if (!reader.read) return { solver: reader, board: reader.cells(text), notes: [] };

  const { board, goal, notes } = reader.read(text, usual);
  const solver = await solverFor(sideShown(board));
  if (goal && sideShown(goal) !== solver.side) {
    throw new Refusal("the goal is not the size of the board");
  }
  return { solver, board: solver.cells(board), goal: goal ? solver.cells(goal) : undefined, notes };
}

/** @param {string} board In its canonical form, where only 3×3 has no slashes. */
function sideShown(board) {
  if (!board.includes("/")) return 3;
  if (/^((\w+ ){3}\w+(\/|$)){4}$/.test(board)) return 4;
  throw new Refusal(SIZES);
}
