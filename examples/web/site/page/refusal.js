// The failures that are for the player to read. Any other is a bug, and is left to surface.

import { ParseError } from "../tilebase.js";

export const SIZES = "this page plays only 3×3, 4×4 and 5×5 boards";

/** Its message may quote the player's text, so it is never treated as HTML. */
export class Refusal extends Error {}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @type {(error: unknown) => error is Error} */
export function isRefusal(error) {
  return error instanceof Refusal || error instanceof ParseError;
}

/**
 * The message of a refusal. Throws anything else.
 * @param {unknown} error
 */
export function explain(error) {
  if (!isRefusal(error)) throw error;
  // The library's cures for these are for programmers, and for people with files of boards.
  return error.message
    .replace(/(?<=; )sizes other .*/, SIZES)
    .replace(/; a spreadsheet .*?(?= \(at "|$)/, "");
}
