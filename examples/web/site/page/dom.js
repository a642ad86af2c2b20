// Small helpers over the DOM. Text goes in only as text, never as HTML.

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The element of index.html that has this id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new TypeError(`the page has no ${type.name} #${id}`);
}

/**
 * Leaves text that is already there, which a screen reader would announce again.
 * @type {(id: string, text: string) => void}
 */
export function setText(id, text) {
  const element = find(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(id: string, isShown: boolean) => void} */
export function show(id, isShown) {
  setShown(find(id, HTMLElement), isShown);
}

/**
 * What hides passes its focus to the board, so that the keyboard does not start again from the top.
 * @type {(element: HTMLElement, isShown: boolean) => void}
 */
export function setShown(element, isShown) {
  if (!isShown && element.contains(document.activeElement)) focusBoard();
  element.hidden = !isShown;
}

export function focusBoard() {
  find("board", HTMLElement).focus({ preventScroll: true });
}

/** @type {(id: string, action: () => void) => void} */
export function onPress(id, action) {
  find(id, HTMLButtonElement).addEventListener("click", action);
}

/** @type {(tag: string, text?: string) => HTMLElement} */
export function create(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @type {(button: HTMLElement, isAvailable: boolean) => void}
 */
export function setAvailable(button, isAvailable) {
  button.setAttribute("aria-disabled", String(!isAvailable));
}
