// The failures that are for the player to read. Any other is a bug, and is left to surface.

import { ParseError } from "../tilebase.js";

export const SIZES = "this page plays only 3×3 and 4×4 boards";

/** Its message may quote the player's text, so it is never treated as HTML. */
export class Refusal extends Error {}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * The message of a refusal. Throws anything else.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  // The package's cure for another size is for programmers.
  if (error instanceof ParseError) return error.message.replace(/(?<=; )sizes other .*/, SIZES);
  throw error;
}
