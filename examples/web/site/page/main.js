// Opens the puzzle in the address, and joins the parts of the page to one game.

import { mountAddress, openAddress, readAddress } from "./address.js";
import { showAlert } from "./alert.js";
import { mountBoard } from "./board.js";
import { mountChoices } from "./choices.js";
import { mountControls } from "./controls.js";
import { show } from "./dom.js";
import { mountEntry } from "./entry.js";
import { Game } from "./game.js";
import { mountGoal } from "./goal.js";
import { mountKeys } from "./keys.js";
import { explain } from "./refusal.js";
import { mountScramble } from "./scramble.js";
import { mountSolution } from "./solution.js";
import { mountStatus } from "./status.js";
import { holdScroll, mountView } from "./view.js";

try {
  const opened = await readAddress();
  const game = new Game(opened.puzzle);
  // First, so that it sees the page before the others redraw it.
  game.watch(holdScroll);
  mountBoard(game);
  mountKeys(game);
  mountStatus(game);
  mountControls(game);
  mountSolution(game);
  mountScramble(game);
  mountGoal(game);
  mountChoices(game);
  mountEntry(game);
  mountAddress(game);
  // Last, so that it scrolls to what the others have drawn.
  mountView(game);
  openAddress(game, opened);
  show("game", true);
} catch (error) {
  showAlert({ error: explain(error), retry: () => location.reload() });
} finally {
  show("loading", false);
}
