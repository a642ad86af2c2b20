// The dialog that takes a board or a goal: tapped, typed or pasted. Its text is its only state.

import { find, onPress, setText } from "./dom.js";
import { awaitsRow, cellsToFill, draftOf, textOfDraft } from "./draft.js";
import { drawKeypad } from "./keypad.js";
import { isLink, readLink } from "./link.js";
import { readPuzzle } from "./read.js";
import { explain, Refusal } from "./refusal.js";
import { counted } from "./words.js";

/** @import { Draft } from "./draft.js" */
/** @import { Game, Puzzle } from "./game.js" */

/** @typedef {"board" | "goal"} Role */

const dialog = find("entry", HTMLDialogElement);
const form = find("entry-form", HTMLFormElement);
const field = find("text", HTMLTextAreaElement);
const accept = find("accept", HTMLButtonElement);

/** @param {Game} game */
export function mountEntry(game) {
  /** @type {Role} */
  let role = "board";
  /** @type {Map<string, string>} What was last entered, so that a slip can be put right. */
  const texts = new Map();
  const purpose = () => `${role} ${game.solver.side}`;

  /** @type {(text: string, chosen?: number) => void} */
  function edit(text, chosen) {
    if (field.value !== text) field.value = text;
    texts.set(purpose(), text);
    setError("");
    const draft = draftOf(text, game.solver.side);
    // A key must not replace text that the cells do not show.
    if (draft) drawKeypad(draft, editByKey, chosen ?? draft.indexOf(undefined));
    else
      drawKeypad(
        game.board.map(() => undefined),
        undefined,
        -1,
      );
  }

  /** @type {(draft: Draft, chosen: number) => void} */
  function editByKey(draft, chosen) {
    edit(textOfDraft(draft), chosen);
    if (!draft.includes(undefined)) accept.focus();
  }

  /** @type {(wanted: Role, text?: string) => void} */
  function open(wanted, text) {
    role = wanted;
    setText("entry-title", `Enter a ${role}`);
    setText("accept", role === "board" ? "Show solution" : "Use as goal");
    field.rows = game.solver.side;
    edit(text ?? texts.get(purpose()) ?? "");
    dialog.showModal();
    // On a touch screen, the field would raise a keyboard over the keys.
    if (matchMedia("(pointer: coarse)").matches) return;
    field.focus();
    field.select();
  }

  onPress("enter-board", () => open("board"));
  onPress("enter-goal", () => open("goal"));
  onPress("edit", () => open("board", textOfDraft(game.start)));
  onPress("clear", () => edit(""));
  onPress("cancel", () => dialog.close());
  addEventListener("popstate", () => dialog.close());
  field.addEventListener("input", () => edit(field.value));

  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    if (awaitsRow(field.value)) return;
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

  const empty = cellsToFill(text, game.solver.side);
  if (empty > 0) throw new Refusal(`${counted(empty, "cell")} still to fill.`);
  const { solver, board, goal, notes } = await readPuzzle(text, game.solver.side);
  if (goal) return { solver, start: board, goal, notes };
  const isSameSize = solver === game.solver;
  if (role === "board") {
    return { solver, start: board, goal: isSameSize ? game.goal : solver.cells("standard"), notes };
  }
  if (isSameSize) return { goal: board, notes };
  throw new Refusal(`That goal is ${solver.side}×${solver.side}, and the board is not.`);
}

/** @param {string} message */
function setError(message) {
  setText("text-error", message);
  field.ariaInvalid = String(message !== "");
}
