// The failures that are for the player to read. Any other is a bug, and is left to surface.

import { ParseError } from "../tilebase.js";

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
  if (error instanceof Refusal || error instanceof ParseError) return error.message;
  throw error;
}
