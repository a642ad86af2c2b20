// Help from the solver: the buttons under the board, and the solution written out.

import { create, find, onPress, setAvailable, setText } from "./dom.js";

/** @import { Game } from "./game.js" */
/** @import { Hint } from "../tilebase.js" */

/** @param {Game} game */
export function mountSolution(game) {
  onPress("undo", () => game.undo());
  onPress("hint", () => game.showHint());
  onPress("step", () => game.step());
  onPress("play", () => game.playOrPause());

  game.watch(() => {
    setAvailable(find("undo", HTMLElement), game.movesMade > 0);
    for (const id of ["hint", "step", "play"]) {
      setAvailable(find(id, HTMLElement), game.bestMove !== undefined);
    }
    setText("play", game.isPlaying ? "Pause" : "Play");

    const solution = game.tilebase.solve(game.board, { goal: game.goal, notation: "tiles" });
    const tiles = solution ? solution.split(" ") : [];
    find("solution", HTMLElement).replaceChildren(...tiles.map((tile) => create("li", tile)));
    setText("solution-count", caption(game.hint));
  });
}

/** @param {Hint} hint */
function caption({ distance, shortestSolutions }) {
  if (distance === null) return "There is none.";
  if (distance === 0) return "Nothing is left to slide.";
  const which = shortestSolutions === 1 ? "The only one" : `One of ${shortestSolutions}`;
  return `${which}. Slide these tiles in turn:`;
}
