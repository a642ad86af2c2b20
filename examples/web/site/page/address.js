// Keeps the game in the address: a history entry for each set-up, rewritten at each move. An open
// dialog has an entry too, so that Back closes it.

import { showAlert } from "./alert.js";
import { mountCopy } from "./copy.js";
import { find } from "./dom.js";
import { linkTo, readLink } from "./link.js";
import { explain } from "./refusal.js";
import { chosenDistance } from "./scramble.js";

/** @import { Game, Puzzle } from "./game.js" */
/** @import { Plan } from "./solver.js" */

/**
 * What was wrong with a link. The history entry keeps it, so it outlasts the link's repair.
 * @typedef {{ error: string, note: string }} Remarks
 */

/** @typedef {{ remarks: Remarks, plan?: Plan, isDialog: boolean }} EntryState */

const dialog = find("entry", HTMLDialogElement);

/** @type {Remarks} */
const NONE = { error: "", note: "" };
let remarks = NONE;
/** Whether the address holds a puzzle that is not open yet, which only the player may overwrite. */
let isAddressAhead = false;
/** Going back takes a while, so later changes of the history wait their turn. */
let lastChange = Promise.resolve();
/** @type {(() => void) | undefined} Set while the page itself is going back. */
let onBack;

/** @param {Game} game */
export function mountAddress(game) {
  mountCopy("share", "link", game, () => linkTo(game, location.href));

  /** @param {boolean} isNew */
  function record(isNew) {
    if (isAddressAhead) return;
    const link = linkTo(game, location.href);
    const state = { remarks, plan: game.plan, isDialog: dialog.open };
    lastChange = lastChange.then(() => write(link, state, isNew));
  }

  addEventListener("popstate", async () => {
    if (onBack) return onBack();
    dialog.close();
    // Forward may lead to the entry of a dialog that has since closed.
    if (history.state?.isDialog) return history.back();
    const isWanted = game.takeTurn();
    isAddressAhead = location.href !== linkTo(game, location.href);
    if (!isAddressAhead) return showAlert(remarks);
    try {
      const opened = await readAddress();
      if (isWanted()) openAddress(game, opened);
    } catch (error) {
      if (isWanted()) showAlert({ error: explain(error), retry: () => location.reload() });
    }
  });

  new MutationObserver(() => record(false)).observe(dialog, { attributeFilter: ["open"] });

  game.watch((change) => {
    const source = change.kind === "set up" ? change.source : undefined;
    const isNew = source !== undefined && source !== "link";
    if (isNew) remarks = NONE;
    if (change.kind !== "advised") isAddressAhead = false;
    if (source || change.kind === "changed method") showAlert(remarks);
    record(isNew);
  });
}

/** @type {(link: string, state: EntryState, isNew: boolean) => Promise<void>} */
async function write(link, state, isNew) {
  const needsEntry = state.isDialog || (isNew && link !== location.href);
  // A new puzzle takes over the entry of the dialog that it came from.
  const hasEntry = history.state?.isDialog;
  try {
    if (hasEntry && !needsEntry) await goBack();
    history[needsEntry && !hasEntry ? "pushState" : "replaceState"](state, "", link);
  } catch {
    // Safari refuses rapid changes of address. A later move catches up.
  }
}

async function goBack() {
  await new Promise((resolve) => {
    history.back();
    onBack = () => resolve(undefined);
  });
  onBack = undefined;
}

/**
 * The puzzle in the address, with a scramble for a board that is missing or bad.
 * @returns {Promise<{ puzzle: Puzzle, remarks: Remarks }>}
 */
export async function readAddress() {
  /** @type {EntryState | null} */
  const state = history.state;
  const { start, faults, note, ...puzzle } = await readLink(location.href);
  return {
    puzzle: {
      ...puzzle,
      start: start ?? puzzle.solver.scramble(puzzle.goal, chosenDistance()),
      plan: state?.plan,
    },
    remarks: state?.remarks ?? { error: faults.join(" "), note },
  };
}

/** @type {(game: Game, opened: Awaited<ReturnType<typeof readAddress>>) => void} */
export function openAddress(game, opened) {
  remarks = opened.remarks;
  game.setUp("link", opened.puzzle);
}
