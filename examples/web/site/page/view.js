// Brings a new puzzle into view, without letting the page's movement misdirect a double tap.

import { find, reducedMotion } from "./dom.js";

/** @import { Game } from "./game.js" */

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 32;

/** @param {Game} game */
export function mountView(game) {
  // An entered board's solution is shown when it is found, unless the player has begun without it.
  let owesSolution = false;
  game.watch((change) => {
    const source = change.kind === "set up" ? change.source : undefined;
    if (change.kind !== "advised") owesSolution = source === "entry";
    // A goal's button shows the choice itself, and the browser restores the scroll for a link.
    const isNew = source && source !== "goal" && source !== "link";
    if (isNew) find("board", HTMLElement).focus({ preventScroll: true });
    if (owesSolution && game.nextMove) {
      owesSolution = false;
      reveal("solution-card");
    } else if (isNew) {
      reveal(game.advice?.solution === null ? "offers" : "play");
    }
  });

  /** @type {{ click: MouseEvent, button: Element } | undefined} */
  let last;
  addEventListener(
    "click",
    (click) => {
      if (last && isRepeat(last.click, click) && !isStillUnder(last.click, last.button)) {
        click.preventDefault();
        click.stopPropagation();
        return;
      }
      const button = click.target instanceof Element && click.target.closest("button");
      // A click from the keyboard has no `detail`, and no place.
      last = button && click.detail ? { click, button } : undefined;
    },
    { capture: true },
  );
}

/** @param {string} id */
function reveal(id) {
  const behavior = reducedMotion.matches ? "auto" : "smooth";
  find(id, HTMLElement).scrollIntoView({ block: "nearest", behavior });
}

/** @type {(first: MouseEvent, second: MouseEvent) => boolean} */
function isRepeat(first, second) {
  const pixels = Math.hypot(second.x - first.x, second.y - first.y);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && pixels < DOUBLE_TAP_PIXELS;
}

/** @type {(click: MouseEvent, button: Element) => boolean} */
function isStillUnder({ x, y }, button) {
  return button.contains(document.elementFromPoint(x, y));
}
