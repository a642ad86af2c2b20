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
  onPress("again", () => game.searchAgain({ quick: game.isQuick }));

  game.watch(() => {
    const { advice, wait, isSolved, moves } = game;
    setAvailable(find("undo", HTMLElement), moves.length > 0);
    const hasMove = game.nextMove !== undefined;
    setAvailable(find("hint", HTMLElement), hasMove || !advice);
    for (const id of ["step", "solve"]) setAvailable(find(id, HTMLElement), hasMove);
    setText("solve", game.isPlaying ? "Pause" : "Solve");
    show("restart", moves.length > 0);
    show("edit", advice?.solution === null);
    show("next", isSolved);
    show("quick", wait?.kind === "slow");
    show("goal-preview", !isSolved && wait?.kind !== "slow");
    show("again", !isSolved && wait?.kind === "failed");
    show("shortest", !wait && advice?.isShortest === false && game.canSeekShortest);
  });
}
