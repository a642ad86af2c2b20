// The named goals to choose from, and a picture of the current one.

import { create, find } from "./dom.js";
import { spoken } from "./words.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function mountGoal(game) {
  /** @type {(preview: HTMLElement, goal: string) => void} */
  function draw(preview, goal) {
    const cells = game.tilebase.cells(goal);
    preview.replaceChildren(...cells.map((tile) => create("span", tile ? String(tile) : "")));
    preview.setAttribute("aria-label", `Goal: ${spoken(cells)}`);
  }

  const buttons = find("goals", HTMLElement).querySelectorAll("button");
  for (const button of buttons) {
    const preview = Object.assign(create("span"), { className: "preview", role: "img" });
    draw(preview, button.value);
    button.append(preview);
    button.addEventListener("click", () => game.setUp({ goal: button.value }));
  }

  game.watch(({ kind }) => {
    if (kind !== "set up") return;
    draw(find("goal-preview", HTMLElement), game.goal);
    for (const button of buttons) {
      button.setAttribute("aria-pressed", String(game.tilebase.parse(button.value) === game.goal));
    }
  });
}
