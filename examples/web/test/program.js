// What the tests in each browser share.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** How long to wait for anything. Only a test that fails waits it out, so it suits a busy machine. */
export const PATIENCE_MS = 90_000;

/**
 * The path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function program(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`no ${names.join(" or ")} on PATH`);
}
