// The dialog that takes a board or a goal: tapped, typed or pasted. Its text is its only state.

import { find, onPress, setText } from "./dom.js";
import { emptyDraft, textOfDraft } from "./draft.js";
import { sideOf } from "./grid.js";
import { drawKeypad } from "./keypad.js";
import { isLink, readLink } from "./link.js";
import { isRowToCome, previewOf } from "./preview.js";
import { readGoal, readPuzzle } from "./read.js";
import { explain, Refusal, SIZES } from "./refusal.js";
import { solverFor } from "./solver.js";

/** @import { Draft } from "./draft.js" */
/** @import { Game, Puzzle } from "./game.js" */

/** @typedef {"board" | "goal"} Role */

const dialog = find("entry", HTMLDialogElement);
const form = find("entry-form", HTMLFormElement);
const field = find("text", HTMLTextAreaElement);
const footer = find("entry-footer", HTMLElement);
const accept = find("accept", HTMLButtonElement);

/** @param {Game} game */
export function mountEntry(game) {
  /** @type {Role} */
  let role = "board";
  let shownSide = game.solver.side;
  /** @type {Map<string, string>} The last text by role and side, so that a slip can be put right. */
  const texts = new Map();

  /** @type {(text: string, options?: { chosen?: number, isOld?: boolean }) => void} */
  function edit(text, { chosen, isOld = false } = {}) {
    if (field.value !== text) field.value = text;
    const preview = previewOf(text, game.solver);
    setError(preview?.rowFault ?? "");
    const draft = preview?.draft ?? emptyDraft(game.solver.side);
    shownSide = sideOf(draft);
    drawKeypad({
      draft,
      chosen: chosen ?? (preview || isOld ? draft.indexOf(undefined) : -1),
      isReplaceable: isOld && !draft.includes(undefined),
      // A key must not replace new text that the cells do not show.
      onEdit: preview || isOld ? editByKey : undefined,
    });
  }

  /** @type {(draft: Draft, chosen: number) => void} */
  function editByKey(draft, chosen) {
    edit(textOfDraft(draft), { chosen });
    if (!draft.includes(undefined)) accept.focus({ preventScroll: true });
  }

  /** @type {(wanted: Role, text?: string) => void} */
  function open(wanted, text) {
    game.pause();
    texts.set(`${role} ${shownSide}`, field.value);
    role = wanted;
    setText("entry-title", `Enter a ${role}`);
    setText("accept", role === "board" ? "Show solution" : "Use as goal");
    field.rows = game.solver.side;
    edit(text ?? texts.get(`${role} ${game.solver.side}`) ?? "", { isOld: text === undefined });
    dialog.showModal();
    // On a touch screen, the field would raise a keyboard over the keys.
    if (matchMedia("(pointer: coarse)").matches) {
      find("keys", HTMLElement).scrollIntoView({ block: "nearest" });
    } else {
      field.focus();
      field.select();
    }
  }

  onPress("enter-board", () => open("board"));
  onPress("enter-goal", () => open("goal"));
  onPress("edit", () => open("board", textOfDraft(game.start)));
  onPress("clear", () => edit(""));
  onPress("cancel", () => dialog.close());
  field.addEventListener("input", () => edit(field.value));

  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    if (isRowToCome(field.value, game.solver)) return;
    event.preventDefault();
    form.requestSubmit();
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const isWanted = game.takeTurn();
    accept.ariaBusy = "true";
    try {
      const puzzle = await puzzleIn(field.value, role, game);
      if (!isWanted() || !dialog.open) return;
      dialog.close();
      game.setUp("entry", puzzle);
    } catch (error) {
      setError(explain(error));
    } finally {
      accept.ariaBusy = "false";
    }
  });
}

/** @type {(text: string, role: Role, game: Game) => Promise<Partial<Puzzle>>} */
async function puzzleIn(text, role, game) {
  if (isLink(text)) {
    const { faults, note, ...puzzle } = await readLink(text);
    if (faults.length > 0) throw new Refusal(faults.join(" "));
    if (!puzzle.start) throw new Refusal("The link has no board.");
    return puzzle;
  }

  const { board, goal, notes } = await read(text, role, game);
  const side = sideOf(board);
  if (goal || role === "board") {
    const solver = await solverFor(side, game.solver.method);
    return { solver, start: board, goal: goal ?? game.goalFor(solver), notes };
  }
  if (side === game.solver.side) return { goal: board, notes };
  throw new Refusal(`That goal is ${side}×${side}, and the board is not.`);
}

/**
 * Where the cells show what is wrong with the text, the refusal speaks of them.
 * @type {(text: string, role: Role, game: Game) => ReturnType<typeof readPuzzle>}
 */
async function read(text, role, game) {
  const { fault, isSurelyUnfinished } = previewOf(text, game.solver) ?? {};
  if (isSurelyUnfinished) throw new Refusal(fault);
  try {
    return await (role === "goal"
      ? readGoal(text, game.start)
      : readPuzzle(text, game.solver.side));
  } catch (error) {
    throw fault && !explain(error).endsWith(SIZES) ? new Refusal(fault) : error;
  }
}

/** @param {string} message */
function setError(message) {
  // An open dialog never shrinks, which would move the keys from under the finger.
  footer.style.minHeight = dialog.open ? `${footer.getBoundingClientRect().height}px` : "";
  setText("text-error", message);
  field.ariaInvalid = String(message !== "");
  // On a short screen the footer grows over the field, which must stay in sight while it is typed in.
  dialog.style.setProperty("--footer-height", dialog.open ? `${footer.offsetHeight}px` : "");
  if (message && document.activeElement === field) field.scrollIntoView({ block: "nearest" });
}
