// The solution written out, to follow or to take away.

import { mountCopy } from "./copy.js";
import { create, find, setText, show } from "./dom.js";
import { WAYS } from "./grid.js";
import { counted, moveName } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Slide } from "./grid.js" */
/** @import { Advice } from "./solver.js" */

/** @param {Game} game */
export function mountSolution(game) {
  const slides = () => game.advice?.solution ?? [];
  const whole = () => (game.advice?.solution ? [...game.moves, ...slides()] : []);
  mountCopy("copy", "solution", game, () => whole().map(moveName).join(", "));

  game.watch((change) => {
    const { advice } = game;
    if (change.kind === "set up" && change.source === "entry") {
      find("solution-card", HTMLDetailsElement).open = true;
    }
    const title = advice?.isShortest === false ? "Quick solution" : "Shortest solution";
    const isUnderWay = game.moves.length > 0;
    setText("solution-title", isUnderWay ? `${title} from here` : title);
    setText("copy", isUnderWay ? "Copy from the start" : "Copy");
    setText("solution-count", caption(advice));
    find("solution", HTMLElement).replaceChildren(...slides().map(item));
    show("copy", whole().length > 0);
  });
}

/** @param {Slide} slide */
function item(slide) {
  const item = create("li", `${slide.tile}${WAYS[slide.direction].arrow}`);
  item.ariaLabel = moveName(slide);
  return item;
}

/** @param {Advice | undefined} advice */
function caption(advice) {
  if (!advice) return "None has been found yet.";
  const { solution, isShortest, count } = advice;
  if (solution === null) return "There is none.";
  if (solution.length === 0) return "Nothing is left to slide.";
  const moves = counted(solution.length, "move");
  const how = "Slide each tile the way of its arrow.";
  if (!isShortest) return `${moves}, probably not the shortest. ${how}`;
  if (count === undefined) return `${moves}. ${how}`;
  return `${count === 1 ? "The only one" : `One of ${count}`} with ${moves}. ${how}`;
}
