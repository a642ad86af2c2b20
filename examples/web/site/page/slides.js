// Moves on a board and their names, so that a tile never has to wait for a solver.

import { placeOf, sideOf } from "./grid.js";

/** @import { Direction } from "../tilebase.js" */
/** @import { Cells } from "./grid.js" */

/**
 * Whether one move slides a single tile, or pushes any number that are in line with the gap.
 * @typedef {"single" | "multi"} Metric
 */

/**
 * @typedef {object} Slide
 * @property {number} tile The one to tap, which is the farthest from the gap.
 * @property {Direction} direction Where the tiles go.
 * @property {number} count How many tiles go.
 * @property {Cells} board The board afterwards.
 */

/** Each way that a tile can go, as a step across and down. The letter is where the gap then goes. */
export const WAYS = /** @type {const} */ ({
  up: { across: 0, down: -1, letter: "d", arrow: "↑" },
  down: { across: 0, down: 1, letter: "u", arrow: "↓" },
  left: { across: -1, down: 0, letter: "r", arrow: "←" },
  right: { across: 1, down: 0, letter: "l", arrow: "→" },
});
const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(WAYS));

/** @type {(board: Cells, direction: Direction, count: number) => Slide | undefined} */
export function slideOn(board, direction, count) {
  const side = sideOf(board);
  const { across, down } = WAYS[direction];
  let gap = board.indexOf(0);
  const { row, column } = placeOf(gap, side);
  if ([row - count * down, column - count * across].some((at) => at < 0 || at >= side)) return;

  const after = [...board];
  let tile = 0;
  for (let moved = 0; moved < count; moved += 1) {
    const next = gap - down * side - across;
    tile = board[next] ?? 0;
    after[gap] = tile;
    gap = next;
  }
  after[gap] = 0;
  return { tile, direction, count, board: after };
}

/** @type {(board: Cells, metric: Metric) => Slide[]} */
export function slidesFrom(board, metric) {
  const counts = Array.from({ length: reachOf(board, metric) }, (_, index) => index + 1);
  return DIRECTIONS.flatMap((way) => counts.flatMap((count) => slideOn(board, way, count) ?? []));
}

/** @type {(slides: Slide[], metric: Metric) => number} */
export function lengthOf(slides, metric) {
  return metric === "multi" ? slides.length : slides.reduce((sum, { count }) => sum + count, 0);
}

/**
 * A letter for each slide, with a count after it if several tiles go: `r2d`.
 * @param {Slide[]} slides
 */
export function textOfSlides(slides) {
  return slides
    .map(({ direction, count }) => WAYS[direction].letter + (count > 1 ? count : ""))
    .join("");
}

/**
 * Such text, a slide at a time. Any other character is an item too, and cannot be followed.
 * @type {(text: string) => string[]}
 */
export function namesIn(text) {
  return text.match(/[udlr][2-9]|./gsu) ?? [];
}

/**
 * The slides that a list names, up to the first that cannot be made.
 * @type {(board: Cells, names: string[]) => Slide[]}
 */
export function follow(board, names) {
  /** @type {Slide[]} */
  const slides = [];
  for (const [letter, count = 1] of names) {
    const direction = DIRECTIONS.find((way) => WAYS[way].letter === letter);
    const slide = direction && slideOn(slides.at(-1)?.board ?? board, direction, Number(count));
    if (!slide) break;
    slides.push(slide);
  }
  return slides;
}

/**
 * The slides of a solution from the library, which writes a letter for every tile of a push.
 * @type {(board: Cells, letters: string, metric: Metric) => Slide[]}
 */
export function slidesOf(board, letters, metric) {
  if (metric === "single") return follow(board, [...letters]);
  const runs = letters.match(/(.)\1*/g) ?? [];
  return follow(
    board,
    runs.map((run) => `${run[0]}${run.length}`),
  );
}

/**
 * No solution is shorter than this, as a move takes each of its tiles one cell nearer home at best.
 * @type {(board: Cells, goal: Cells, metric: Metric) => number}
 */
export function fewestPossible(board, goal, metric) {
  const side = sideOf(board);
  let rows = 0;
  let columns = 0;
  for (const tile of board.filter(Boolean)) {
    const here = placeOf(board.indexOf(tile), side);
    const home = placeOf(goal.indexOf(tile), side);
    rows += Math.abs(here.row - home.row);
    columns += Math.abs(here.column - home.column);
  }
  const reach = reachOf(board, metric);
  return Math.ceil(rows / reach) + Math.ceil(columns / reach);
}

/**
 * The most tiles that one move can slide.
 * @type {(board: Cells, metric: Metric) => number}
 */
function reachOf(board, metric) {
  return metric === "multi" ? sideOf(board) - 1 : 1;
}
