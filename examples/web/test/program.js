// Finds the browsers that the system has installed.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function program(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`no ${names.join(" or ")} on PATH`);
}
