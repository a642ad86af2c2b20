// Boards from text, at whichever size the text shows.

import { explain } from "./refusal.js";
import { solverFor } from "./solver.js";

/** @import { Cells } from "./grid.js" */
/** @import { Solver } from "./solver.js" */

/**
 * The board in some text, with its own goal if it has one. Bad text is refused at the size that it
 * most likely meant.
 * @param {string} text
 * @param {number} side The size to try first, unless the text holds the tiles of a 4×4 board.
 * @returns {Promise<{ solver: Solver, board: Cells, goal?: Cells }>}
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

/** @type {(side: number, text: string) => ReturnType<typeof readBoard>} */
async function readAt(side, text) {
  const solver = await solverFor(side);
  return { solver, ...(await solver.read(text)) };
}
