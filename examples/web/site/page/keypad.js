// Entering a board by tapping: a key puts its tile at the chosen cell, and any cell can be chosen.

import { create, find, setAvailable } from "./dom.js";
import { inserted, nextEmpty } from "./draft.js";
import { sideOf } from "./grid.js";
import { placeName } from "./words.js";

/** @import { Draft } from "./draft.js" */

/**
 * @param {Draft} draft
 * @param {((draft: Draft, chosen: number) => void) | undefined} onEdit Without it, nothing can be
 *   pressed.
 * @param {number} chosen It is -1 if the draft is full, and no cell has been tapped.
 */
export function drawKeypad(draft, onEdit, chosen) {
  const side = sideOf(draft);
  find("entry", HTMLElement).style.setProperty("--side", String(side));

  /** @type {(button: HTMLElement, isAvailable: boolean, action: () => void) => void} */
  function offer(button, isAvailable, action) {
    setAvailable(button, isAvailable && onEdit !== undefined);
    button.onclick = isAvailable && onEdit ? action : null;
  }

  for (const [cell, button] of buttonsOf("draft", draft.length).entries()) {
    const tile = draft[cell];
    button.textContent = tile === undefined ? "" : nameOf(tile);
    button.ariaLabel = `${button.textContent || "Empty"}, ${placeName(cell, side)}`;
    button.ariaPressed = String(cell === chosen);
    button.className = tile ? "filled" : "";
    offer(button, true, () => drawKeypad(draft, onEdit, cell));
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
    } else {
      offer(button, draft.includes(undefined) && !draft.includes(tile), () => {
        const longer = inserted(draft, chosen, tile);
        onEdit?.(longer, nextEmpty(longer, chosen));
      });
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
