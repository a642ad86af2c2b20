// Buttons that copy text.

import { onPress, setText } from "./dom.js";

/** @import { Game } from "./game.js" */

/**
 * The button reports in the element `${id}-note`, until the game moves on.
 * @type {(id: string, noun: string, game: Game, text: () => string) => void}
 */
export function mountCopy(id, noun, game, text) {
  onPress(id, async () => {
    try {
      await navigator.clipboard.writeText(text());
      setText(`${id}-note`, `Copied the ${noun}.`);
    } catch {
      // The browser may refuse, and over plain HTTP it has no clipboard.
      setText(`${id}-note`, `Copy this ${noun}: ${text()}`);
    }
  });
  game.watch(() => setText(`${id}-note`, ""));
}
