// The failures that are for the player to read. Any other is a bug, and is left to surface.

/** Its message may quote the player's text, so it is never treated as HTML. */
export class Refusal extends Error {}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Whether the library could not read some text. Each module has a class of its own for that.
 * @type {(error: unknown) => error is Error}
 */
export function isBadText(error) {
  return error instanceof Error && error.name === "ParseError";
}

/**
 * The message of a refusal. Throws anything else.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Refusal || isBadText(error)) return error.message;
  throw error;
}
