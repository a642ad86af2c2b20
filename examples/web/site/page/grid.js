// The geometry of a square board, so that a tile never has to wait for a solver.

/** @import { Direction } from "../tilebase.js" */

/** @typedef {number[]} Cells A board in reading order, where 0 is the gap. */

/**
 * @typedef {object} Slide
 * @property {number} tile
 * @property {Direction} direction Where the tile goes.
 * @property {string} letter Where the gap goes, in the library's default notation.
 * @property {Cells} board The board afterwards.
 */

/** Each way that a tile can go, as a step across and down the board. */
export const WAYS = /** @type {const} */ ({
  up: { across: 0, down: -1, letter: "d", arrow: "↑" },
  down: { across: 0, down: 1, letter: "u", arrow: "↓" },
  left: { across: -1, down: 0, letter: "r", arrow: "←" },
  right: { across: 1, down: 0, letter: "l", arrow: "→" },
});
const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(WAYS));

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

/** @type {(board: Cells) => Slide[]} */
export function slidesFrom(board) {
  const [side, gap] = [sideOf(board), board.indexOf(0)];
  const { row, column } = placeOf(gap, side);
  return DIRECTIONS.flatMap((direction) => {
    const { across, down, letter } = WAYS[direction];
    const tile = rowsOf(board)[row - down]?.[column - across];
    if (!tile) return [];
    return { tile, direction, letter, board: board.with(board.indexOf(tile), 0).with(gap, tile) };
  });
}

/**
 * The slides that a list names, up to the first that cannot be made.
 * @template {"tile" | "letter"} Key
 * @param {Cells} board
 * @param {Key} key
 * @param {Slide[Key][]} names
 */
export function follow(board, key, names) {
  /** @type {Slide[]} */
  const slides = [];
  for (const name of names) {
    const slide = slidesFrom(slides.at(-1)?.board ?? board).find((slide) => slide[key] === name);
    if (!slide) break;
    slides.push(slide);
  }
  return slides;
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
