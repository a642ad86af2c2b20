// Brings a new puzzle into view, without letting the page's movement misdirect a tap.

import { find, focusBoard, reducedMotion } from "./dom.js";

/** @import { Game } from "./game.js" */

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 32;

/** Keeps the page long enough to stay where it is scrolled, however its contents shrink. */
export function holdScroll() {
  const page = document.documentElement;
  page.style.minHeight = `${Math.min(scrollY + innerHeight, page.scrollHeight)}px`;
}

/** @param {Game} game */
export function mountView(game) {
  // An entered board's solution is shown when it is found, unless the player has begun without it.
  let owesSolution = false;
  game.watch((change) => {
    const source = change.kind === "set up" ? change.source : undefined;
    // A note on the entered text matters more than the solution.
    const hasNote = change.kind === "set up" && change.notes.length > 0;
    if (change.kind !== "advised") owesSolution = source === "entry" && !hasNote;
    // A goal's button shows the choice itself, and the browser restores the scroll for a link.
    const isNew = source && source !== "goal" && source !== "link";
    if (isNew) focusBoard();
    if (owesSolution && game.nextMove) {
      owesSolution = false;
      reveal("solution-card");
    } else if (isNew) {
      reveal(hasNote || game.advice?.solution === null ? "controls" : "play");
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
