// The dialog that takes a board or a goal: tapped, typed or pasted. Its text is its only state.

import { find, onPress, setText } from "./dom.js";
import { awaitsRow, draftOf, textOfDraft } from "./draft.js";
import { drawKeypad } from "./keypad.js";
import { isLink, readLink } from "./link.js";
import { readPuzzle } from "./read.js";
import { explain, Refusal } from "./refusal.js";
import { counted } from "./words.js";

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

  /** @param {string} text */
  function edit(text) {
    if (field.value !== text) field.value = text;
    texts.set(purpose(), text);
    setError("");
    drawKeypad(draftOf(text, game.solver.side), (draft) => {
      edit(textOfDraft(draft));
      if (!draft.includes(undefined)) accept.focus();
    });
  }

  /** @param {Role} wanted */
  function open(wanted) {
    role = wanted;
    setText("entry-title", `Enter a ${role}`);
    setText("accept", role === "board" ? "Show solution" : "Use as goal");
    field.rows = game.solver.side;
    edit(texts.get(purpose()) ?? "");
    dialog.showModal();
    // On a touch screen, the field would raise a keyboard over the keys.
    if (matchMedia("(pointer: coarse)").matches) return;
    field.focus();
    field.select();
  }

  onPress("enter-board", () => open("board"));
  onPress("enter-goal", () => open("goal"));
  onPress("clear", () => edit(""));
  onPress("cancel", () => dialog.close());
  addEventListener("popstate", () => dialog.close());
  field.addEventListener("input", () => edit(field.value));

  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    if (awaitsRow(field.value, game.solver.side)) return;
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

  const { solver, board, goal } = await readPuzzle(text, game.solver.side).catch((error) => {
    const draft = draftOf(text, game.solver.side);
    const empty = draft.filter((tile) => tile === undefined).length;
    if (empty === 0 || text !== textOfDraft(draft)) throw error;
    throw new Refusal(`${counted(empty, "cell")} still to fill.`);
  });
  if (goal) return { solver, start: board, goal };
  const isSameSize = solver === game.solver;
  if (role === "board") {
    return { solver, start: board, goal: isSameSize ? game.goal : solver.cells("standard") };
  }
  if (isSameSize) return { goal: board };
  throw new Refusal(`That goal is ${solver.side}×${solver.side}, and the board is not.`);
}

/** @param {string} message */
function setError(message) {
  setText("text-error", message);
  field.ariaInvalid = String(message !== "");
}
