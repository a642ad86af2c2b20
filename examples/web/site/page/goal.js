// The goals to choose from, and a picture of the current one.

import { create, find, setShown } from "./dom.js";
import { disorder, isSame } from "./grid.js";
import { spoken } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Cells } from "./grid.js" */

const NAMED = { standard: "Standard", "blank-first": "Blank first", spiral: "Spiral" };

/** @param {Game} game */
export function mountGoal(game) {
  /** @type {Map<number, Cells>} The last goal without a name, at each size. */
  const custom = new Map();

  /** @param {string} id */
  const goalOf = (id) => (id in NAMED ? game.solver.cells(id) : custom.get(game.solver.side));

  /** @param {Cells | undefined} goal */
  function choose(goal) {
    if (goal && !isSame(goal, game.goal)) game.setUp("goal", { goal });
  }

  const choices = Object.entries({ ...NAMED, custom: "Custom" }).map(([id, name]) => {
    const preview = Object.assign(create("span"), { className: "preview", role: "img" });
    const [button, offer] = [create("button", name), create("button", `Use ${name}`)];
    button.append(preview);
    for (const each of [button, offer]) each.addEventListener("click", () => choose(goalOf(id)));
    find("goals", HTMLElement).append(button);
    find("offers", HTMLElement).append(offer);
    return { id, preview, button, offer };
  });

  game.watch(({ kind }) => {
    if (kind !== "set up") return;
    if (!namedGoals(game).some(({ goal }) => isSame(goal, game.goal))) {
      custom.set(game.solver.side, game.goal);
    }
    draw(find("goal-preview", HTMLElement), game.goal);
    const isStuck = game.advice?.solution === null;
    for (const { id, preview, button, offer } of choices) {
      const goal = goalOf(id);
      setShown(button, goal !== undefined);
      setShown(offer, isStuck && goal !== undefined && disorder(game.board, goal).isSolvable);
      if (!goal) continue;
      draw(preview, goal);
      button.ariaPressed = String(isSame(goal, game.goal));
    }
  });
}

/** @param {Game} game */
export function namedGoals({ solver }) {
  return Object.entries(NAMED).map(([id, name]) => ({ name, goal: solver.cells(id) }));
}

/** @type {(preview: HTMLElement, goal: Cells) => void} */
function draw(preview, goal) {
  preview.replaceChildren(...goal.map((tile) => create("span", tile ? String(tile) : "")));
  preview.ariaLabel = `Goal: ${spoken(goal)}`;
}
