// Boards from text, at whichever size the text shows.

import { explain, Refusal } from "./refusal.js";
import { solverFor } from "./solver.js";

/** @import { Cells } from "./grid.js" */
/** @import { Solver } from "./solver.js" */

/** @typedef {{ solver: Solver, board: Cells, goal?: Cells }} Reading */

/**
 * A board alone.
 * @type {(text: string, side: number) => Promise<Reading>}
 */
export function readBoard(text, side) {
  return atEitherSize(text, side, (solver) => ({ solver, board: solver.cells(text) }));
}

/**
 * A board, with its own goal if the text is a record or a labelled pair.
 * @type {(text: string, side: number) => Promise<Reading>}
 */
export async function readPuzzle(text, side) {
  if (!mayHoldGoal(text)) return readBoard(text, side);
  // The small module has no room for the reader of records and labels.
  const reader = await solverFor(4);
  return atEitherSize(text, side, (solver) => {
    const { side } = solver;
    const { board, goal } = reader.read?.(text, side) ?? { board: text, goal: null };
    // The reader may take a labelled line with a slip in it for a title, and pass over it.
    if (!goal && labelsPair(text)) {
      throw new Refusal(`The start and the goal are not both whole ${side}×${side} boards.`);
    }
    return { solver, board: solver.cells(board), goal: goal ? solver.cells(goal) : undefined };
  });
}

/**
 * Bad text is refused at the size that it most likely meant.
 * @param {string} text
 * @param {number} side The size to try first, unless the text holds the tiles of a 4×4 board.
 * @param {(solver: Solver) => Reading} read
 */
async function atEitherSize(text, side, read) {
  const highTiles = new Set(text.normalize("NFKC").match(/\b1[0-5]\b/g));
  /** @param {number} side */
  const readAt = (side) => solverFor(side).then(read);
  if (side === 3 && highTiles.size < 3) return readAt(3);
  try {
    return await readAt(4);
  } catch (error) {
    explain(error);
    return readAt(3).catch(() => Promise.reject(error));
  }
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
