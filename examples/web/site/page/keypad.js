// Entering a board by tapping: a key fills the first empty cell, and a cell gives its tile back.

import { create, find, setAvailable } from "./dom.js";
import { sideOf } from "./grid.js";
import { placeName } from "./words.js";

/** @import { Draft } from "./draft.js" */

/** @type {(draft: Draft, onEdit: (draft: Draft) => void) => void} */
export function drawKeypad(draft, onEdit) {
  const [side, next] = [sideOf(draft), draft.indexOf(undefined)];
  find("entry", HTMLElement).style.setProperty("--side", String(side));

  for (const [cell, button] of buttonsOf("draft", draft.length).entries()) {
    const tile = draft[cell];
    const content = tile === undefined ? "Empty" : tile ? `Remove ${tile}` : "Remove the gap";
    button.textContent = tile === undefined ? "" : nameOf(tile);
    button.ariaLabel = `${content}, ${placeName(cell, side)}`;
    button.className = cell === next ? "next" : tile ? "filled" : "";
    setAvailable(button, tile !== undefined);
    button.onclick = () => tile === undefined || onEdit(draft.with(cell, undefined));
  }

  for (const [key, button] of buttonsOf("keys", draft.length).entries()) {
    const tile = (key + 1) % draft.length;
    const isFree = next >= 0 && !draft.includes(tile);
    button.textContent = nameOf(tile);
    setAvailable(button, isFree);
    button.onclick = () => isFree && onEdit(draft.with(next, tile));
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
