// A board that is part entered, and how a key changes it.

import { rowsOf } from "./grid.js";

/** @typedef {(number | undefined)[]} Draft The cells in reading order, of which some are unset. */

export const UNSET = "?";

/** @type {(side: number) => Draft} */
export function emptyDraft(side) {
  return Array.from({ length: side ** 2 });
}

/** @type {(draft: Draft) => string} */
export function textOfDraft(draft) {
  const rows = rowsOf(draft.map((tile) => tile ?? UNSET)).map((row) => row.join(" "));
  return rows.join("\n").replace(/[\s?]+$/, "");
}

/**
 * The draft with a tile put at a cell. A tile that is elsewhere changes places with the one there.
 * A new one shifts the later tiles along to an empty cell, so that one that was skipped can be put
 * in; with no such cell, it replaces the one there.
 * @type {(draft: Draft, cell: number, tile: number) => Draft}
 */
export function withTile(draft, cell, tile) {
  if (draft.includes(tile)) return draft.with(draft.indexOf(tile), draft[cell]).with(cell, tile);
  const empty = draft.indexOf(undefined, cell);
  return empty < 0 ? draft.with(cell, tile) : draft.toSpliced(empty, 1).toSpliced(cell, 0, tile);
}

/**
 * The first empty cell from this one on, or else the first of all, or else -1.
 * @type {(draft: Draft, cell: number) => number}
 */
export function nextEmpty(draft, cell) {
  return draft.indexOf(undefined, draft.includes(undefined, cell) ? cell : 0);
}
