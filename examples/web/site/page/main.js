// Loads the solver and joins the parts of the page to one game.

import { load } from "../tilebase.js";
import { mountBoard } from "./board.js";
import { find, setText } from "./dom.js";
import { Game } from "./game.js";
import { mountGestures } from "./gestures.js";
import { mountGoal } from "./goal.js";
import { mountLink, openLink } from "./link.js";
import { mountPaste } from "./paste.js";
import { mountScramble } from "./scramble.js";
import { mountSolution } from "./solution.js";
import { mountStatus } from "./status.js";

/** @param {Game} game */
function start(game) {
  mountBoard(game);
  mountGestures(game);
  mountStatus(game);
  mountSolution(game);
  mountScramble(game);
  mountGoal(game);
  mountPaste(game);
  mountLink(game);
  openLink(game);
  find("game", HTMLElement).hidden = false;
}

load().then(
  (tilebase) => start(new Game(tilebase)),
  (error) => setText("load-error", `The solver did not start: ${error.message}`),
);
