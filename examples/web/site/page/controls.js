// The buttons that work the game.

import { find, onPress, setAvailable, setText, show } from "./dom.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function mountControls(game) {
  onPress("undo", () => game.undo());
  onPress("restart", () => game.restart());
  onPress("hint", () => game.showHint());
  onPress("step", () => game.step());
  onPress("solve", () => game.playOrPause());
  onPress("quick", () => game.searchAgain({ quick: true }));
  onPress("shortest", () => game.searchAgain({ quick: false }));

  game.watch(() => {
    const { advice, wait, isSolved, moves } = game;
    setAvailable(find("undo", HTMLElement), moves.length > 0);
    for (const id of ["hint", "step", "solve"]) {
      setAvailable(find(id, HTMLElement), Boolean(advice?.solution?.length));
    }
    setText("solve", game.isPlaying ? "Pause" : "Solve");
    show("restart", moves.length > 0);
    show("edit", advice?.solution === null);
    show("next", isSolved);
    show("goal-preview", !isSolved);
    show("quick", !advice && wait?.kind === "slow");
    show("shortest", !isSolved && (wait ? wait.kind === "failed" : !advice?.isShortest));
  });
}
