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
 * A preview of plain cells as they are typed, or `undefined` for text that a draft cannot hold. Only
 * the library decides what text means once it is submitted.
 * @param {string} text
 * @param {number} usualSide The side, unless the text's rows show the other.
 * @returns {Draft | undefined}
 */
export function draftOf(text, usualSide) {
  const [top = "", ...rest] = text.split("\n");
  const side = (rest.length > 0 && sideOfRow(top)) || usualSide;
  const cells = cellsOf(text, side);
  if (!cells || cells.length > side ** 2) return undefined;
  return Array.from({ length: side ** 2 }, (_, cell) => cells[cell]);
}

/**
 * Whether the text is a grid of either size, being typed a row to a line, with rows still to come.
 * @param {string} text
 */
export function awaitsRow(text) {
  const sides = text.split("\n").map(sideOfRow);
  return sides.every((side) => side === sides[0] && sides.length < (side ?? 0));
}

/**
 * How many cells are still to fill, where the text is surely a draft and not a smaller board.
 * @type {(text: string, side: number) => number}
 */
export function cellsToFill(text, side) {
  const draft = draftOf(text, side) ?? [];
  const isSurelyDraft = text === textOfDraft(draft) || (draft.length > 9 && draft.includes(9));
  return isSurelyDraft ? draft.filter((tile) => tile === undefined).length : 0;
}

/**
 * The draft with a tile put at a cell. Tiles that are in the way move on to the next empty cell, so
 * one that was skipped can be put in its place.
 * @type {(draft: Draft, cell: number, tile: number) => Draft}
 */
export function inserted(draft, cell, tile) {
  return draft.toSpliced(nextEmpty(draft, cell), 1).toSpliced(cell, 0, tile);
}

/**
 * The first empty cell from this one on, or else the first of all, or else -1.
 * @type {(draft: Draft, cell: number) => number}
 */
export function nextEmpty(draft, cell) {
  return draft.indexOf(undefined, draft.includes(undefined, cell) ? cell : 0);
}

/** @param {string} line */
function sideOfRow(line) {
  if (/\/./.test(line)) return undefined;
  return [4, 3].find((side) => cellsOf(line, side)?.length === side);
}

/** @type {(text: string, side: number) => Draft | undefined} */
function cellsOf(text, side) {
  if (!/^[\d\s,;/|[\]x_?]*$/i.test(text)) return undefined;
  const words = text.match(side === 3 ? /[\dx_?]/gi : /\d+|[x_?]/gi) ?? [];
  return words.map((word) => (word === UNSET ? undefined : Number(word) || 0));
}
