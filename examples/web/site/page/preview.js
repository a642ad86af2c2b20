// Plain cells as they are typed: what to show of them, and what they still lack. The library cannot
// say, as it reads only whole boards. Where it can read the text, its reading is the preview.

import { emptyDraft, textOfDraft, UNSET } from "./draft.js";
import { placeOf, SIDES, sideOf } from "./grid.js";
import { boardIn } from "./read.js";
import { counted } from "./words.js";

/** @import { Draft } from "./draft.js" */
/** @import { Solver } from "./solver.js" */

/**
 * @typedef {object} Preview
 * @property {Draft} draft
 * @property {string} [rowFault] Names the first row that has too few cells or too many.
 * @property {string} [fault] Why this is no board yet.
 * @property {boolean} [isSurelyUnfinished] Even if the library could read it, as some other board.
 * @property {boolean} [awaitsRow] Whether it is being typed by rows, and more can follow.
 */

const PLAIN = /^[\d\s,;/|[\]x_?]*$/i;
const ROW_END = /[\n/\]]/;
const MOST_DIGITS = 2;

/**
 * It is `undefined` for text that cells cannot show.
 * @type {(text: string, solver: Solver) => Preview | undefined}
 */
export function previewOf(text, solver) {
  if (!PLAIN.test(text)) return undefined;
  const typed = typedIn(text, solver.side);
  const board = typed?.isSurelyUnfinished ? undefined : boardIn(solver.tilebase, text);
  return board ? { draft: board } : typed;
}

/**
 * Whether Enter should start a new row, of plain cells or of those after a label such as `Goal:`.
 * @type {(text: string, solver: Solver) => boolean}
 */
export function isRowToCome(text, solver) {
  if (text.trimEnd().endsWith(":")) return true;
  const cells = text.slice(text.lastIndexOf(":") + 1);
  return previewOf(`${cells}\n`, solver)?.awaitsRow ?? false;
}

/** @type {(text: string, usualSide: number) => Preview | undefined} */
function typedIn(text, usualSide) {
  const isPacked = startsPacked(text, usualSide);
  const sides = isPacked ? [3] : [usualSide, ...SIDES.toReversed()];
  const lines = text.split(ROW_END).map((line) => cellsOf(line, isPacked));
  const rows = lines.filter((row) => row.length > 0);
  const ended = lines.slice(0, -1).filter((row) => row.length > 0);

  const side = sideOfRows(
    ended,
    sides.filter((side) => mayHold(rows, side)),
  );
  const preview = side ? byRows(rows, ended.length, side) : onOneLine(rows, sides);
  if (!preview?.fault) return preview;

  const cells = rows.flat();
  // The library takes the 9 of nine cells for a gap, and likewise at other sizes.
  const hasLastTile = SIDES.includes(sideOf(cells)) && cells.includes(cells.length);
  return {
    ...preview,
    isSurelyUnfinished:
      text.includes(UNSET) || text.trim() === textOfDraft(preview.draft) || (!side && hasLastTile),
    awaitsRow: side !== undefined && rows.length < Math.max(side, usualSide),
  };
}

/**
 * Whether each digit is a cell, as in `283164705`. Only a 3×3 board can be written so.
 * @type {(text: string, usualSide: number) => boolean}
 */
function startsPacked(text, usualSide) {
  const [first = "", ...others] = text.match(/[\dx_?]+/gi) ?? [];
  if (first.length !== MOST_DIGITS) return first.length > MOST_DIGITS;
  const isTile = Number(first) < usualSide ** 2;
  return !isTile && others.length === 0;
}

/** @type {(line: string, isPacked: boolean) => Draft} */
function cellsOf(line, isPacked) {
  const words = line.match(isPacked ? /[\dx_?]/gi : /\d+|[x_?]/gi) ?? [];
  return words.map((word) =>
    word === UNSET || word.length > MOST_DIGITS ? undefined : Number(word) || 0,
  );
}

/**
 * One tile that is too high may be a slip, but more show a larger board.
 * @type {(rows: Draft[], side: number) => boolean}
 */
function mayHold(rows, side) {
  const tooHigh = rows.flat().filter((tile = 0) => tile >= side ** 2);
  return rows.length <= side && tooHigh.length <= 1;
}

/**
 * The length that most of the ended rows have, or the first of `sides` for a single odd row.
 * @type {(ended: Draft[], sides: number[]) => number | undefined}
 */
function sideOfRows(ended, sides) {
  /** @param {number} side */
  const votes = (side) => ended.filter((row) => row.length === side).length;
  const [best] = sides.filter(votes).sort((one, other) => votes(other) - votes(one));
  const [usual] = sides;
  const [only, ...others] = ended;
  const isOneOddRow = usual && only && others.length === 0 && only.length <= usual + 1;
  return best ?? (isOneOddRow ? usual : undefined);
}

/** @type {(rows: Draft[], endedCount: number, side: number) => Preview} */
function byRows(rows, endedCount, side) {
  const draft = emptyDraft(side).map((_, cell) => {
    const { row, column } = placeOf(cell, side);
    return rows[row]?.[column];
  });
  const odd = rows.findIndex(
    ({ length }, row) => length > side || (length < side && row < endedCount),
  );
  const oddRow = rows[odd];
  if (oddRow) {
    const rowFault = `Row ${odd + 1} has ${counted(oddRow.length, "cell")}, but needs ${side}.`;
    return { draft, rowFault, fault: rowFault };
  }
  const isInLastRow = placeOf(draft.indexOf(undefined), side).row === side - 1;
  return { draft, fault: stillToFill(draft, isInLastRow ? `, in row ${side}` : "") };
}

/** @type {(rows: Draft[], sides: number[]) => Preview | undefined} */
function onOneLine([cells = [], ...others], sides) {
  const [usual = 0] = sides;
  const side = cells.length <= usual ** 2 ? usual : sideOf(cells);
  if (others.length > 0 || !sides.includes(side)) return undefined;
  const draft = emptyDraft(side).map((_, cell) => cells[cell]);
  return { draft, fault: stillToFill(draft, "") };
}

/** @type {(draft: Draft, place: string) => string | undefined} */
function stillToFill(draft, place) {
  const empty = draft.filter((tile) => tile === undefined).length;
  return empty > 0 ? `${counted(empty, "cell")} still to fill${place}.` : undefined;
}
