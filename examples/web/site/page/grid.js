// The geometry of a square board.

/** @typedef {number[]} Cells A board in reading order, where 0 is the gap. */

/** The sizes that the page plays. */
export const SIDES = [3, 4, 5];

/** @type {(cells: unknown[]) => number} */
export function sideOf(cells) {
  return Math.sqrt(cells.length);
}

/** @type {<T>(cells: T[]) => T[][]} */
export function rowsOf(cells) {
  const side = sideOf(cells);
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
}

/** @type {(cell: number, side: number) => { row: number, column: number }} */
export function placeOf(cell, side) {
  return { row: Math.floor(cell / side), column: cell % side };
}

/** @type {(one: Cells, other: Cells) => boolean} */
export function isSame(one, other) {
  return String(one) === String(other);
}

/** @type {(board: Cells, goal: Cells) => string} */
export function keyOf(board, goal) {
  return `${board} to ${goal}`;
}

/**
 * The pairs of tiles that are out of the goal's order and, where the side is even, the rows between
 * the gap and its place. No slide changes whether their sum is odd, and at the goal it is zero.
 * @param {Cells} board
 * @param {Cells} goal
 */
export function disorder(board, goal) {
  const side = sideOf(board);
  const homes = board.filter(Boolean).map((tile) => goal.indexOf(tile));
  const pairs = homes.flatMap((home, at) => homes.slice(at).filter((later) => later < home)).length;
  /** @param {Cells} cells */
  const gapRow = (cells) => placeOf(cells.indexOf(0), side).row;
  const rows = side % 2 === 0 ? Math.abs(gapRow(board) - gapRow(goal)) : 0;
  return { pairs, rows, isSolvable: (pairs + rows) % 2 === 0 };
}
