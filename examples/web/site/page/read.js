// Boards from text, at whichever size the text shows.

import { explain, Refusal } from "./refusal.js";
import { solverFor } from "./solver.js";

/** @import { Cells } from "./grid.js" */
/** @import { Solver } from "./solver.js" */

/** @typedef {{ solver: Solver, board: Cells, goal?: Cells }} Reading */

/**
 * The board in some text, with its own goal if it has one. Bad text is refused at the size that it
 * most likely meant.
 * @param {string} text
 * @param {number} side The size to try first, unless the text holds the tiles of a 4×4 board.
 * @returns {Promise<Reading>}
 */
export async function readBoard(text, side) {
  const highTiles = new Set(text.normalize("NFKC").match(/\b1[0-5]\b/g));
  if (side === 3 && highTiles.size < 3) return readAt(3, text);
  try {
    return await readAt(4, text);
  } catch (error) {
    explain(error);
    return readAt(3, text).catch(() => Promise.reject(error));
  }
}

/** @type {(side: number, text: string) => Promise<Reading>} */
async function readAt(side, text) {
  const solver = await solverFor(side);
  // The small module has no room for the reader of records and labels.
  const reader = mayHoldGoal(text) ? await solverFor(4) : undefined;
  const { board, goal } = reader?.read?.(text, side) ?? { board: text, goal: null };
  // The reader may take a labelled line with a slip in it for a title, and pass over it.
  if (!goal && labelsPair(text)) {
    throw new Refusal(`The start and the goal are not both whole ${side}×${side} boards.`);
  }
  return { solver, board: solver.cells(board), goal: goal ? solver.cells(goal) : undefined };
}

/** @param {string} text */
function labelsPair(text) {
  const labels = text.match(/^[\p{L} ]+:/gmu) ?? [];
  return labels.length > 1 && labels.some((label) => /goal|target/i.test(label));
}

/**
 * A goal comes with a label, so bare cells have none, and nor has a board's name.
 * @param {string} text
 */
function mayHoldGoal(text) {
  return /\p{L}{2}/u.test(text) && !/^\s*[\w-]+\s*$/.test(text);
}
