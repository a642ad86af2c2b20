// Entering a board by tapping: a key puts its tile at the chosen cell, and any cell can be chosen.

import { create, find, setAvailable } from "./dom.js";
import { emptyDraft, nextEmpty, withTile } from "./draft.js";
import { sideOf } from "./grid.js";
import { placeName } from "./words.js";

/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Keypad
 * @property {Draft} draft
 * @property {number} chosen It is -1 if the draft is full, and no cell has been tapped.
 * @property {boolean} [isReplaceable] Whether a key starts a new board, as typing over a selection.
 * @property {(draft: Draft, chosen: number) => void} [onEdit] Without it, nothing can be pressed.
 */

/** @param {Keypad} keypad */
export function drawKeypad({ draft, chosen, isReplaceable = false, onEdit }) {
  const side = sideOf(draft);
  find("entry", HTMLElement).style.setProperty("--side", String(side));

  /** @type {(button: HTMLElement, isAvailable: boolean, action: () => void) => void} */
  function offer(button, isAvailable, action) {
    setAvailable(button, isAvailable && onEdit !== undefined);
    button.onclick = isAvailable && onEdit ? action : null;
  }

  /** @type {(into: Draft, cell: number, tile: number) => void} */
  function put(into, cell, tile) {
    const edited = withTile(into, cell, tile);
    onEdit?.(edited, nextEmpty(edited, cell));
  }

  for (const [cell, button] of buttonsOf("draft", draft.length).entries()) {
    const tile = draft[cell];
    button.textContent = tile === undefined ? "" : nameOf(tile);
    button.ariaLabel = `${button.textContent || "Empty"}, ${placeName(cell, side)}`;
    button.ariaPressed = String(cell === chosen);
    button.className = tile ? "filled" : "";
    offer(button, true, () => drawKeypad({ draft, chosen: cell, onEdit }));
  }

  for (const [key, button] of buttonsOf("keys", draft.length + 1).entries()) {
    const tile = (key + 1) % draft.length;
    const isBackspace = key === draft.length;
    button.textContent = isBackspace ? "⌫" : nameOf(tile);
    button.ariaLabel = isBackspace ? "Backspace" : null;
    if (isBackspace) {
      const last = draft.findLastIndex(
        (tile, at) => tile !== undefined && (at <= chosen || chosen < 0),
      );
      offer(button, last >= 0, () => onEdit?.(draft.with(last, undefined), last));
    } else if (isReplaceable) {
      offer(button, true, () => put(emptyDraft(side), 0, tile));
    } else {
      // A key that is pressed twice by accident must not move its tile on.
      const isCorrection = draft[chosen] !== undefined;
      const isAvailable = chosen >= 0 && (isCorrection || !draft.includes(tile));
      offer(button, isAvailable, () => put(draft, chosen, tile));
    }
  }
}

/** @param {number} tile */
function nameOf(tile) {
  return tile ? String(tile) : "Gap";
}

/**
 * Buttons are kept from one drawing to the next, and so is the focus.
 * @type {(id: string, count: number) => HTMLElement[]}
 */
function buttonsOf(id, count) {
  const group = find(id, HTMLElement);
  if (group.childElementCount !== count) {
    const button = () => Object.assign(create("button"), { type: "button" });
    group.replaceChildren(...Array.from({ length: count }, button));
  }
  return [...group.querySelectorAll("button")];
}
