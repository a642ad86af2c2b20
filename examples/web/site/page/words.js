// Numbers, moves and boards in words.

import { placeOf, rowsOf } from "./grid.js";

/** @import { Cells } from "./grid.js" */
/** @import { Slide } from "./slides.js" */

/** @type {(count: number, noun: string) => string} */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {(string | number)[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}

/** @param {Slide} slide */
export function moveName({ tile, direction }) {
  return `${tile} ${direction}`;
}

/** @type {(cell: number, side: number) => string} */
export function placeName(cell, side) {
  const { row, column } = placeOf(cell, side);
  return `row ${row + 1}, column ${column + 1}`;
}

/**
 * A board as a screen reader should say it, with a pause after each row.
 * @param {Cells} cells
 */
export function spoken(cells) {
  const rows = rowsOf(cells.map((tile) => tile || "gap"));
  return rows.map((row) => row.join(" ")).join(", ");
}
