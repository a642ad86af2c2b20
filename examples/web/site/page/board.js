// The board: a button for each cell, so that screen readers meet the tiles in reading order.

import { create, find, setAvailable } from "./dom.js";

/** @import { Game } from "./game.js" */

const SIDE = 3;
const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Game} game */
export function mountBoard(game) {
  /** @type {number[]} */
  let shown = [];
  const buttons = Array.from({ length: SIDE * SIDE }, (_, cell) => {
    const button = create("button");
    button.addEventListener("click", () => game.slideTile(shown[cell] ?? 0));
    return button;
  });
  const board = find("board", HTMLElement);
  board.append(...buttons);

  game.watch((change) => {
    const before = shown;
    const goal = game.tilebase.cells(game.goal);
    const hinted = change.kind === "hinted" ? change.move : undefined;
    shown = game.tilebase.cells(game.board);

    for (const [cell, button] of buttons.entries()) {
      const tile = shown[cell] ?? 0;
      const place = `row ${Math.floor(cell / SIDE) + 1}, column ${(cell % SIDE) + 1}`;
      const canSlide = game.hint.moves.some((move) => move.tile === tile);
      button.textContent = tile ? String(tile) : "";
      button.setAttribute("aria-label", `${tile ? `Tile ${tile}` : "Gap"}, ${place}`);
      button.classList.toggle("blank", !tile);
      button.classList.toggle("placed", tile === goal[cell]);
      button.classList.toggle("hinted", tile === hinted?.tile);
      button.dataset.arrow = hinted ? ARROWS[hinted.tileDirection] : "";
      setAvailable(button, canSlide);

      const origin = buttons[before.indexOf(tile)];
      if (tile && origin && origin !== button) glide(button, origin);
    }

    // On a phone, the controls that set up a board are a screen below it.
    if (change.kind === "set up") {
      board.scrollIntoView({
        block: "nearest",
        behavior: reducedMotion.matches ? "auto" : "smooth",
      });
    }
  });
}

/** @type {(button: HTMLElement, origin: HTMLElement) => void} */
function glide(button, origin) {
  if (reducedMotion.matches) return;
  const across = origin.offsetLeft - button.offsetLeft;
  const down = origin.offsetTop - button.offsetTop;
  button.animate(
    { translate: [`${across}px ${down}px`, "0 0"] },
    { duration: 160, easing: "ease-out" },
  );
}
