// What the tests in each browser share.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** How long to wait for anything. Only a test that fails waits it out, so it suits a busy machine. */
export const PATIENCE_MS = 90_000;

export const TWO_AWAY = "1 2 3 4 5 6 7 8 9 10 11 12 13 x 14 15";
/** It is 80 moves from the goal, as far as any board, so no test outlasts its search. */
export const HARD = "x,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1";

/**
 * The tiles on the screen and the score above them, as `1234567x8: 1 move to go`. The tiles of a
 * larger board have spaces between them. It runs in the page.
 */
export function readPosition() {
  const tiles = [...document.querySelectorAll("#board button")].map((e) => e.textContent || "x");
  const score = document.querySelector("p:has(#remaining)")?.textContent?.trim();
  return `${tiles.join(tiles.length > 9 ? " " : "")}: ${score}`;
}

export function chromiumPath() {
  // The whole browser draws a window for each test, which costs more than the test.
  return process.env.CHROMIUM ?? program("chromium-headless-shell", "chromium");
}

export function firefoxPath() {
  return process.env.FIREFOX ?? program("firefox-esr", "firefox");
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
function program(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`no ${names.join(" or ")} on PATH`);
}
