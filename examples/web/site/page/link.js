// The position in the address, as #board=23415x768&goal=12345678x.

import { ParseError } from "../tilebase.js";
import { onPress, setText } from "./dom.js";
import { chosenDistance } from "./scramble.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function mountLink(game) {
  addEventListener("hashchange", () => openLink(game));
  onPress("share", () => copy(linkTo(game)));

  game.watch(() => {
    setText("load-error", "");
    setText("share-note", "The link holds this board and its goal.");
    try {
      history.replaceState(null, "", linkTo(game));
    } catch {
      // Safari refuses rapid changes of address. A later move catches up.
    }
  });
}

/**
 * Sets up the position in the address, with a scramble for a board that is missing or bad.
 * @param {Game} game
 */
export function openLink(game) {
  const fields = new URLSearchParams(location.hash.slice(1));
  /** @type {string[]} */
  const faults = [];
  const [goal = "standard", board] = ["goal", "board"].map((name) => {
    const text = fields.get(name);
    try {
      return text === null ? undefined : game.tilebase.parse(text);
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      faults.push(`Ignored the link's ${name}: ${error.message}.`);
      return undefined;
    }
  });
  game.setUp({ board: board ?? game.tilebase.scramble(chosenDistance(), { goal }) ?? goal, goal });
  setText("load-error", faults.join(" "));
}

/** @param {Game} game */
function linkTo({ board, goal }) {
  return new URL(`#${new URLSearchParams({ board, goal })}`, location.href).href;
}

/** @param {string} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    setText("share-note", "Link copied.");
  } catch {
    // The browser may refuse, and over plain HTTP it has no clipboard.
    setText("share-note", `Copy this link: ${link}`);
  }
}
