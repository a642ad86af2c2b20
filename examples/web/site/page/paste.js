// A board or a goal from text.

import { ParseError } from "../tilebase.js";
import { find, onPress, setText } from "./dom.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function mountPaste(game) {
  const field = find("text", HTMLTextAreaElement);

  /** @param {string} message */
  function setError(message) {
    setText("text-error", message);
    field.setAttribute("aria-invalid", String(message !== ""));
  }

  /** @param {"board" | "goal"} role */
  function useAs(role) {
    try {
      game.setUp({ [role]: field.value });
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      setError(error.message);
    }
  }

  onPress("use-as-board", () => useAs("board"));
  onPress("use-as-goal", () => useAs("goal"));
  field.addEventListener("input", () => setError(""));
  game.watch(({ kind }) => kind === "set up" && setError(""));
}
