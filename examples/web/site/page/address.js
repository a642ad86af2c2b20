// Keeps the game in the address: a history entry for each set-up, rewritten at each move.

import { showAlert } from "./alert.js";
import { mountCopy } from "./copy.js";
import { linkTo, readLink } from "./link.js";
import { explain } from "./refusal.js";
import { chosenDistance } from "./scramble.js";

/** @import { Game, Puzzle } from "./game.js" */

/**
 * What was wrong with a link. It is the history entry's state, so it outlasts the link's repair.
 * @typedef {{ error: string, note: string }} Remarks
 */

/** @type {Remarks} */
const NONE = { error: "", note: "" };
let remarks = NONE;

/** @param {Game} game */
export function mountAddress(game) {
  mountCopy("share", "link", game, () => linkTo(game, location.href));

  addEventListener("popstate", async () => {
    const isWanted = game.takeTurn();
    try {
      const opened = await readAddress();
      if (isWanted()) openAddress(game, opened);
    } catch (error) {
      if (isWanted()) showAlert({ error: explain(error), retry: () => location.reload() });
    }
  });

  game.watch((change) => {
    if (change.kind === "advised") return;
    const source = change.kind === "set up" ? change.source : undefined;
    const isNew = source !== undefined && source !== "link";
    if (isNew) remarks = NONE;
    if (source) showAlert(remarks);
    const link = linkTo(game, location.href);
    try {
      history[isNew && link !== location.href ? "pushState" : "replaceState"](remarks, "", link);
    } catch {
      // Safari refuses rapid changes of address. A later move catches up.
    }
  });
}

/**
 * The puzzle in the address, with a scramble for a board that is missing or bad.
 * @returns {Promise<{ puzzle: Puzzle, remarks: Remarks }>}
 */
export async function readAddress() {
  const { solver, start, goal, moves, faults, note } = await readLink(location.href);
  return {
    puzzle: { solver, start: start ?? solver.scramble(goal, chosenDistance()), goal, moves },
    remarks: history.state ?? { error: faults.join(" "), note },
  };
}

/** @type {(game: Game, opened: Awaited<ReturnType<typeof readAddress>>) => void} */
export function openAddress(game, opened) {
  remarks = opened.remarks;
  game.setUp("link", opened.puzzle);
}
