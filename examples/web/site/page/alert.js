// The messages above the game: about a link, or about a solver that did not load.

import { find, setText, show } from "./dom.js";

/**
 * Shows these in place of the last ones, and brings them into view.
 * @param {{ error?: string, note?: string, retry?: () => void }} messages
 */
export function showAlert({ error = "", note = "", retry }) {
  setText("load-error", error);
  setText("link-note", note);
  show("retry", retry !== undefined);
  find("retry", HTMLButtonElement).onclick = retry ?? null;
  if (error || note) find("alerts", HTMLElement).scrollIntoView({ block: "nearest" });
}
