// A board that is part entered, and the text that stands for it.

import { rowsOf } from "./grid.js";

/** @typedef {(number | undefined)[]} Draft The cells in reading order, of which some are unset. */

const UNSET = "?";

/** @type {(draft: Draft) => string} */
export function textOfDraft(draft) {
  const rows = rowsOf(draft.map((tile) => tile ?? UNSET)).map((row) => row.join(" "));
  return rows.join("\n").replace(/[\s?]+$/, "");
}

/**
 * A preview of plain cells as they are typed. It is empty for any other text, and only the library
 * decides what text means once it is submitted.
 * @type {(text: string, side: number) => Draft}
 */
export function draftOf(text, side) {
  const isPlain = /^[\d\s,;/|[\]x_?]*$/i.test(text);
  const words = (isPlain && text.match(side === 3 ? /[\dx_?]/gi : /\d+|[x_?]/gi)) || [];
  const cells = words.map((word) => (word === UNSET ? undefined : Number(word) || 0));
  return Array.from({ length: side ** 2 }, (_, cell) =>
    cells.length > side ** 2 ? undefined : cells[cell],
  );
}

/**
 * Whether the text is a grid being typed a row to a line, with rows still to come.
 * @type {(text: string, side: number) => boolean}
 */
export function awaitsRow(text, side) {
  const lines = text.split("\n");
  /** @param {string} line */
  const isRow = (line) => draftOf(line, side).indexOf(undefined) === side;
  return lines.length < side && lines.every(isRow);
}
