// Choosing between the 8-puzzle and the 15-puzzle.

import { showAlert } from "./alert.js";
import { find } from "./dom.js";
import { explain } from "./refusal.js";
import { chosenDistance } from "./scramble.js";
import { solverFor } from "./solver.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function mountSize(game) {
  const buttons = find("sizes", HTMLElement).querySelectorAll("button");

  /** @param {HTMLButtonElement} [loading] */
  function draw(loading) {
    for (const button of buttons) {
      button.ariaPressed = String(Number(button.value) === game.solver.side);
      button.ariaBusy = String(button === loading);
    }
  }

  /** @param {HTMLButtonElement} button */
  async function choose(button) {
    const isWanted = game.takeTurn();
    draw(button);
    try {
      const solver = await solverFor(Number(button.value));
      if (!isWanted() || solver === game.solver) return;
      const goal = solver.cells("standard");
      game.setUp("scramble", { solver, goal, start: solver.scramble(goal, chosenDistance()) });
    } catch (error) {
      if (isWanted()) showAlert({ error: explain(error), retry: () => choose(button) });
    } finally {
      button.ariaBusy = "false";
    }
  }

  for (const button of buttons) button.addEventListener("click", () => choose(button));
  game.watch(({ kind }) => kind === "set up" && draw());
}
