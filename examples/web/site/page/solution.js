// The solution written out, to follow or to take away.

import { mountCopy } from "./copy.js";
import { create, find, setText, show } from "./dom.js";
import { progressOf } from "./lesson.js";
import { WAYS } from "./slides.js";
import { counted, listed, moveName } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Slide } from "./slides.js" */
/** @import { Advice } from "./solver.js" */

/** @param {Game} game */
export function mountSolution(game) {
  const whole = () => (game.advice?.solution ? [...game.moves, ...game.advice.solution] : []);
  mountCopy("copy", "solution", game, () => whole().map(moveName).join(", "));

  game.watch((change) => {
    const isEntered = change.kind === "set up" && change.source === "entry";
    if (isEntered || change.kind === "changed method") {
      find("solution-details", HTMLDetailsElement).open = true;
    }
    const isUnderWay = game.moves.length > 0;
    setText("solution-title", isUnderWay ? `${title(game)} from here` : title(game));
    setText("copy", isUnderWay ? "Copy from the start" : "Copy");
    setText("solution-count", caption(game));
    find("solution", HTMLElement).replaceChildren(...writtenOut(game.advice));
    show("copy", whole().length > 0);
  });
}

/** @param {Game} game */
function title({ solver, advice, seeksShortest }) {
  if (solver.method === "steps") return "Stages";
  return (advice?.isShortest ?? seeksShortest) ? "Shortest solution" : "Quick solution";
}

/** @param {Game} game */
function caption({ solver, advice }) {
  if (!advice) return "None has been found yet.";
  const { solution, isShortest, count, stages } = advice;
  if (solution === null) return "There is none.";
  if (solution.length === 0) return "Nothing is left to slide.";
  const length = counted(solution.length, solver.unit);
  if (stages) return `${length}, made to be easy rather than short. Place the ringed tiles.`;
  const how =
    solver.metric === "multi"
      ? "Tap each tile, to push its row or column."
      : "Slide each tile the way of its arrow.";
  if (!isShortest) return `${length}, which may not be the shortest. ${how}`;
  if (count === undefined) return `${length}. ${how}`;
  return `${count === 1 ? "The only one" : `One of ${count}`} with ${length}. ${how}`;
}

/** @param {Advice | undefined} advice */
function writtenOut(advice) {
  const progress = progressOf(advice);
  if (!progress) return advice?.solution?.length ? [list(advice.solution)] : [];
  const { finished, remaining, number } = progress;
  const stages = remaining.flatMap(({ tiles, slides }, index) => [
    create("h3", `Stage ${number + index}: place ${listed(tiles)}`),
    slides.length > 0 ? list(slides) : create("p", "In place by then."),
  ]);
  return finished.length > 0 ? [create("p", `Finished: ${listed(finished)}.`), ...stages] : stages;
}

/** @param {Slide[]} slides */
function list(slides) {
  const list = Object.assign(create("ol"), { ariaLabel: "Tiles to slide" });
  for (const slide of slides) {
    const text = `${slide.tile}${WAYS[slide.direction].arrow}`;
    list.append(Object.assign(create("li", text), { ariaLabel: moveName(slide) }));
  }
  return list;
}
