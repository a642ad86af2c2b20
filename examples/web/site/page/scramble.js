// New puzzles: at 3×3 from a chosen distance, over a chart of how many boards lie at each.

import { create, find, onPress, setText, show } from "./dom.js";
import { counted } from "./words.js";

/** @import { Game } from "./game.js" */

const slider = find("distance", HTMLInputElement);

export function chosenDistance() {
  return slider.valueAsNumber;
}

/** @param {Game} game */
export function mountScramble(game) {
  function draw() {
    const histogram = game.solver.histogram(game.goal);
    show("distances", histogram !== undefined);
    if (!histogram) {
      setText("distance-moves", "At random");
      setText("distance-boards", "from every solvable board");
      return;
    }
    // The greatest distance depends on the goal, and setting it may move the slider.
    slider.max = String(histogram.length - 1);
    const [chosen, tallest] = [chosenDistance(), Math.max(...histogram)];

    const bars = histogram.map((boards, distance) => {
      const bar = create("div");
      bar.style.height = `${(100 * boards) / tallest}%`;
      bar.classList.toggle("chosen", distance === chosen);
      return bar;
    });
    find("histogram", HTMLElement).replaceChildren(...bars.slice(Number(slider.min)));
    setText("distance-moves", counted(chosen, game.solver.unit));
    setText("distance-boards", counted(histogram[chosen] ?? 0, "such board"));
  }

  function scramble() {
    game.setUp("scramble", { start: game.solver.scramble(game.goal, chosenDistance()) });
  }

  slider.addEventListener("input", draw);
  onPress("scramble", scramble);
  onPress("next", scramble);
  game.watch(({ kind }) => (kind === "set up" || kind === "changed method") && draw());
}
