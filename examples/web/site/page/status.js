// The score, and a line about what just happened, which screen readers announce.

import { find, setText } from "./dom.js";
import { counted, spoken } from "./words.js";

/** @import { Change, Game } from "./game.js" */

/** @param {Game} game */
export function mountStatus(game) {
  let wasPlaying = false;
  game.watch((change) => {
    const { state, figure, unit } = score(game.hint.distance);
    find("game", HTMLElement).dataset.state = state;
    setText("remaining", figure);
    setText("remaining-unit", unit);
    setText("made", `${counted(game.movesMade, "move")} made`);

    // Speech cannot keep up with the playback, so only its start and end are announced.
    if (!(wasPlaying && game.isPlaying)) {
      const board = change.kind === "set up" ? `${spoken(game.tilebase.cells(game.board))}. ` : "";
      setText("message", message(game, change));
      setText("spoken", board + (unit && `${figure} ${unit}.`));
    }
    wasPlaying = game.isPlaying;
  });
}

/** @param {number | null} distance */
function score(distance) {
  if (distance === null) return { state: "unsolvable", figure: "Unsolvable", unit: "" };
  if (distance === 0) return { state: "solved", figure: "Solved", unit: "" };
  const unit = distance === 1 ? "move to go" : "moves to go";
  return { state: "open", figure: String(distance), unit };
}

/** @type {(game: Game, change: Change) => string} */
function message(game, change) {
  switch (change.kind) {
    case "set up":
      if (game.hint.distance === null) {
        return "No moves reach this goal. Scramble, or choose another.";
      }
      return game.hint.distance === 0
        ? "This board is the goal. Scramble to play."
        : "Can you find a shortest way to the goal?";
    case "slid":
      return `Slid ${change.move.tile} ${change.move.tileDirection}. ${verdict(game, change.move)}`;
    case "hinted":
      return `Slide ${change.move.tile} ${change.move.tileDirection}.`;
    case "blocked":
      return "A tile can only slide into the gap beside it.";
    case "undone":
      return "Took back a move.";
    case "playing":
      return "Playing a shortest solution.";
    case "paused":
      return "Paused.";
  }
}

/** @type {(game: Game, move: import("../tilebase.js").Move) => string} */
function verdict(game, move) {
  if (move.distance === null) return "The goal is still out of reach.";
  if (move.distance > 0) return move.optimal ? "One closer." : "That leads away from the goal.";
  const solved = `Solved in ${counted(game.movesMade, "move")}`;
  return game.movesMade === game.par
    ? `${solved}: perfect!`
    : `${solved}; the best is ${game.par}.`;
}
