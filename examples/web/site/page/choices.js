// Choosing the size and the kind of solution, either of which may need a download.

import { showAlert } from "./alert.js";
import { find } from "./dom.js";
import { explain } from "./refusal.js";
import { chosenDistance } from "./scramble.js";
import { solverFor } from "./solver.js";

/** @import { Game } from "./game.js" */
/** @import { Method, Solver } from "./solver.js" */

/** @param {Game} game */
export function mountChoices(game) {
  mountChoice(game, "sizes", {
    chosen: () => String(game.solver.side),
    load: (side) => solverFor(Number(side), game.solver.method),
    use(solver) {
      const goal = game.goalFor(solver);
      game.setUp("scramble", { solver, goal, start: solver.scramble(goal, chosenDistance()) });
    },
  });
  mountChoice(game, "methods", {
    chosen: () => game.solver.method,
    load: (method) => solverFor(game.solver.side, /** @type {Method} */ (method)),
    use: (solver) => game.changeMethod(solver),
  });
}

/**
 * @typedef {object} Choice
 * @property {() => string} chosen The value of the button that is pressed.
 * @property {(value: string) => Promise<Solver>} load
 * @property {(solver: Solver) => void} use
 */

/** @type {(game: Game, id: string, choice: Choice) => void} */
function mountChoice(game, id, { chosen, load, use }) {
  const buttons = find(id, HTMLElement).querySelectorAll("button");

  /** @param {HTMLButtonElement} button */
  async function choose(button) {
    const isWanted = game.takeTurn();
    for (const each of buttons) each.ariaBusy = String(each === button);
    try {
      const solver = await load(button.value);
      if (isWanted() && button.value !== chosen()) use(solver);
    } catch (error) {
      if (isWanted()) showAlert({ error: explain(error), retry: () => choose(button) });
    } finally {
      button.ariaBusy = "false";
    }
  }

  for (const button of buttons) button.addEventListener("click", () => choose(button));
  game.watch(() => {
    for (const button of buttons) button.ariaPressed = String(button.value === chosen());
  });
}
