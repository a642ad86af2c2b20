// Arrow keys and swipes. Both push a tile in their direction.

import { find } from "./dom.js";

/** @import { Direction } from "../tilebase.js" */
/** @import { Game } from "./game.js" */

/** @type {Record<string, Direction>} */
const KEYS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

/** Far enough that the browser no longer takes the touch for a tap. */
const SWIPE_PIXELS = 24;

/** @param {Game} game */
export function mountGestures(game) {
  addEventListener("keydown", (event) => {
    const direction = KEYS[event.key];
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const isEditing = event.target instanceof Element && event.target.matches("input, textarea");
    if (!direction || isShortcut || isEditing) return;
    event.preventDefault();
    game.slideTowards(direction);
  });

  const board = find("board", HTMLElement);
  /** @type {PointerEvent | undefined} */
  let start;
  board.addEventListener("pointerdown", (event) => {
    start = event.pointerType === "touch" && event.isPrimary ? event : undefined;
  });
  board.addEventListener("pointerup", (event) => {
    if (event.pointerId !== start?.pointerId) return;
    const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    if (Math.abs(across) > Math.abs(down)) game.slideTowards(across > 0 ? "right" : "left");
    else game.slideTowards(down > 0 ? "down" : "up");
  });
}
