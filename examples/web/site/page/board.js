// The board: a button for each cell, so that screen readers meet the tiles in reading order.
// A button stays where it is and only its face moves, so a click always means the cell under it.

import { create, find, reducedMotion, setAvailable } from "./dom.js";
import { mountDrag } from "./drag.js";
import { progressOf } from "./lesson.js";
import { WAYS } from "./slides.js";
import { placeName } from "./words.js";

/** @import { Game } from "./game.js" */

const board = find("board", HTMLElement);

/** @param {Game} game */
export function mountBoard(game) {
  /** @type {HTMLElement[]} */
  let faces = [];
  /** @type {number[]} */
  let shown = [];

  function layOut() {
    shown = [];
    faces = game.board.map(() => create("span"));
    const buttons = faces.map((face, cell) => {
      const button = create("button");
      button.append(face);
      button.addEventListener("click", () => shown[cell] && game.slideTile(shown[cell]));
      return button;
    });
    board.replaceChildren(...buttons);
    find("game", HTMLElement).style.setProperty("--side", String(game.solver.side));
  }

  function drawHint() {
    const { hint } = game;
    for (const [cell, face] of faces.entries()) {
      face.dataset.arrow = hint ? WAYS[hint.direction].arrow : "";
      face.parentElement?.classList.toggle("hinted", shown[cell] === hint?.tile);
    }
  }

  game.watch((change) => {
    if (change.kind === "advised") return drawHint();
    if (shown.length !== game.board.length) layOut();
    const origins = new Map(faces.map((face, cell) => [shown[cell], face.getBoundingClientRect()]));
    const before = shown;
    const { slides } = game;
    const lesson = progressOf(game.advice);
    shown = game.board;

    for (const [cell, face] of faces.entries()) {
      const tile = shown[cell] ?? 0;
      const button = face.parentElement ?? face;
      // In a lesson, a tile that is home by chance may have to move again.
      const isPlaced = lesson?.finished.includes(tile) ?? (tile !== 0 && tile === game.goal[cell]);
      const isPlacing = lesson?.placing.includes(tile) ?? false;
      face.textContent = tile ? String(tile) : "";
      face.style.translate = "";
      const label = [tile ? `Tile ${tile}` : "Gap", placeName(cell, game.solver.side)];
      if (isPlacing) label.push("being placed");
      if (lesson && isPlaced) label.push("finished");
      button.ariaLabel = label.join(", ");
      button.classList.toggle("blank", !tile);
      button.classList.toggle("placed", isPlaced);
      button.classList.toggle("placing", isPlacing);
      setAvailable(
        button,
        slides.some((slide) => slide.tile === tile),
      );

      const origin = origins.get(tile);
      if (tile && origin && before[cell] !== tile) glide(face, button, origin);
    }
    drawHint();
  });
  mountDrag(game);
}

/** @type {(face: HTMLElement, button: HTMLElement, origin: DOMRect) => void} */
function glide(face, button, origin) {
  if (reducedMotion.matches) return;
  const { x, y } = button.getBoundingClientRect();
  face.animate(
    { translate: [`${origin.x - x}px ${origin.y - y}px`, "0 0"] },
    { duration: 160, easing: "ease-out" },
  );
}
