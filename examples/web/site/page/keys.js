// Arrow keys push a tile their way, but only while the player is looking at the board.

import { find } from "./dom.js";

/** @import { Direction } from "../tilebase.js" */
/** @import { Game } from "./game.js" */

/** @type {Record<string, Direction>} */
const KEYS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

/** The share of the board's height that must be on the screen. */
const IN_VIEW = 0.8;

/** @param {Game} game */
export function mountKeys(game) {
  addEventListener("keydown", (event) => {
    const direction = KEYS[event.key];
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!direction || isShortcut || !isForBoard(event.target) || !isBoardInView()) return;
    event.preventDefault();
    // A key that is held to scroll must not start sliding tiles when the board comes into view.
    if (!event.repeat) game.slideTowards(direction);
  });
}

/**
 * The dialog and the slider have their own use for the keys.
 * @param {EventTarget | null} focus
 */
function isForBoard(focus) {
  if (document.querySelector("dialog[open]")) return false;
  return !(focus instanceof HTMLInputElement);
}

function isBoardInView() {
  const { top, bottom, height } = find("board", HTMLElement).getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) >= IN_VIEW * height;
}
