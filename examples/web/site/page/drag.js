// Dragging a tile into the gap, by finger or mouse. Any other touch is left to scroll the page.

import { find } from "./dom.js";
import { WAYS } from "./slides.js";

/** @import { Game } from "./game.js" */
/** @import { Slide } from "./slides.js" */

/** A press that travels less is a tap or a click. Browsers allow a finger about as much. */
const DRAG_PIXELS = 15;

/** @param {Game} game */
export function mountDrag(game) {
  const board = find("board", HTMLElement);
  /** @type {{ from: PointerEvent, slide?: Slide, faces: HTMLElement[] } | undefined} */
  let grip;
  let travel = { across: 0, down: 0 };
  let hasDragged = false;

  /** How far the pointer has gone towards the gap, or 0 if it went mainly another way. */
  function progress() {
    if (!grip?.slide) return 0;
    const { across, down } = WAYS[grip.slide.direction];
    const along = travel.across * across + travel.down * down;
    return along >= Math.max(Math.abs(travel.across), Math.abs(travel.down)) ? along : 0;
  }

  function letGo() {
    for (const face of grip?.faces ?? []) face.style.removeProperty("translate");
    grip = undefined;
  }

  board.addEventListener("pointerdown", (from) => {
    letGo();
    travel = { across: 0, down: 0 };
    hasDragged = false;
    if (!from.isPrimary || from.button !== 0) return;
    const cell = [...board.children].indexOf(/** @type {Element} */ (from.target));
    const slide = game.slides.find(({ tile }) => tile === game.board[cell]);
    if (slide) game.pause();
    const faces = [...board.querySelectorAll("span")];
    grip = {
      from,
      slide,
      faces: faces.filter((_, at) => slide && slide.board[at] !== game.board[at]),
    };
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== grip?.from.pointerId) return;
    travel = { across: event.clientX - grip.from.clientX, down: event.clientY - grip.from.clientY };
    hasDragged ||= Math.hypot(travel.across, travel.down) >= DRAG_PIXELS;
    if (!grip.slide) return;
    const { across, down } = WAYS[grip.slide.direction];
    for (const face of grip.faces) {
      const pixels = Math.min(progress(), face.offsetWidth);
      face.style.translate = `${across * pixels}px ${down * pixels}px`;
    }
  });

  // Unlike `touch-action`, this also keeps Chromium from starting a fling, which eats the next tap.
  board.addEventListener(
    "touchmove",
    (event) => {
      const isSideways = Math.abs(travel.across) > Math.abs(travel.down);
      if (grip && event.cancelable && (isSideways || progress() > 0)) event.preventDefault();
    },
    { passive: false },
  );

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== grip?.from.pointerId) return;
    if (grip.slide && progress() >= DRAG_PIXELS) game.slideTile(grip.slide.tile);
    letGo();
  });
  addEventListener("pointercancel", letGo);

  // A mouse's drag ends in a click. One from the keyboard has no `detail`.
  /** @param {MouseEvent} click */
  const dropClick = (click) => hasDragged && click.detail && click.stopPropagation();
  board.addEventListener("click", dropClick, { capture: true });
  game.watch(({ kind }) => kind === "advised" || letGo());
}
