// The score, and a line about what just happened, which screen readers announce.

import { find, setText } from "./dom.js";
import { namedGoals } from "./goal.js";
import { disorder } from "./grid.js";
import { progressOf } from "./lesson.js";
import { counted, listed, moveName, spoken } from "./words.js";

/** @import { Change, Game, Source } from "./game.js" */

const QUICK = "A quick solution, which may not be the shortest.";

/** @param {Game} game */
export function mountStatus(game) {
  let wasPlaying = false;
  /** @type {Change} What the player last did, which later advice says more about. */
  let deed = { kind: "advised" };

  game.watch((change) => {
    if (change.kind !== "advised") deed = change;
    const { state, figure, unit } = score(game);
    find("game", HTMLElement).dataset.state = state;
    setText("remaining", figure);
    setText("remaining-unit", unit);
    setText("made", `${counted(game.made, game.solver.unit)} made`);

    // Speech cannot keep up with the playback, so only its start and end are announced.
    if (!(wasPlaying && game.isPlaying)) {
      const board = deed.kind === "set up" ? `${spoken(game.board)}. ` : "";
      const notes = deed.kind === "set up" ? deed.notes.map((note) => `Note: ${note}.`) : [];
      const news = aboutSearch(game, change, deed) ?? aboutDeed(game, deed);
      setText("message", [...notes, news, aboutStage(game)].filter(Boolean).join(" "));
      setText("spoken", board + (unit && `${figure} ${unit}.`));
    }
    wasPlaying = game.isPlaying;
  });
}

/** @param {Game} game */
function score({ solver, advice, wait, isSolved }) {
  if (isSolved) return { state: "solved", figure: "Solved", unit: "" };
  if (!advice) {
    return {
      state: "unknown",
      figure: wait?.kind === "failed" ? "Unknown" : "Searching…",
      unit: "",
    };
  }
  if (!advice.solution) return { state: "unsolvable", figure: "Unsolvable", unit: "" };
  const { length } = advice.solution;
  const isExact = advice.isShortest || advice.stages;
  const unit = `${solver.unit}${length === 1 ? "" : "s"} ${isExact ? "to go" : "or fewer"}`;
  return { state: "open", figure: String(length), unit };
}

/** @type {(game: Game, change: Change, deed: Change) => string | undefined} */
function aboutSearch({ advice, wait, isSolved, hint, seeksShortest }, change, deed) {
  if (isSolved) return undefined;
  if (wait?.kind === "failed") return `The search failed: ${wait.cause}.`;
  const isProving = wait && seeksShortest;
  if (hint)
    return `Slide ${moveName(hint)}.${isProving ? " Still searching for the shortest." : ""}`;
  if (deed.kind === "hinted") return "A tile will light up when the search ends.";
  if (deed.kind === "too soon" && !advice) return "There is no solution yet. Still searching.";
  if (wait?.kind === "slow") return "This is a hard one. The search may take a minute or more.";
  if (change.kind !== "advised" || advice?.isShortest !== false) return undefined;
  return isProving ? "Searching for the shortest." : QUICK;
}

/** @param {Game} game */
function aboutStage({ advice, isPlaying }) {
  const progress = progressOf(advice);
  if (!progress || isPlaying) return "";
  return `Stage ${progress.number} of ${progress.total}: place ${listed(progress.placing)}.`;
}

/** @type {(game: Game, deed: Change) => string} */
function aboutDeed(game, deed) {
  switch (deed.kind) {
    case "set up":
      return aboutPuzzle(game, deed.source);
    case "changed method":
      return aboutPuzzle(game);
    case "slid":
      return `Slid ${moveName(deed.move)}. ${verdict(game)}`.trim();
    case "too soon":
      return "Found a solution.";
    case "blocked":
      return game.solver.metric === "multi"
        ? "A tile must be in line with the gap."
        : "A tile can only slide into the gap beside it.";
    case "undone":
      return "Took back a move.";
    case "playing":
      if (game.advice?.stages) return "Playing the stages.";
      return `Playing a ${game.advice?.isShortest ? "shortest" : "quick"} solution.`;
    case "paused":
      return "Paused.";
    case "hinted":
    case "advised":
      return "";
  }
}

/** @type {(game: Game, source?: Source) => string} */
function aboutPuzzle(game, source) {
  if (game.advice?.solution === null) return whyUnsolvable(game);
  if (game.isSolved) return game.moves.length > 0 ? result(game) : "This board is the goal.";
  if (game.solver.method === "steps") return "";
  if (game.advice?.isShortest === false) return QUICK;
  if (game.solver.metric === "multi") return "Tap any tile in line with the gap, to push several.";
  if (source === "entry") return "Follow the solution, or press Solve to watch it.";
  return "Can you find a shortest way to the goal?";
}

/** @param {Game} game */
function verdict(game) {
  if (game.isSolved) return result(game);
  if (game.advice?.solution === null) return "The goal is still out of reach.";
  if (game.advice?.stages) return "";
  const before = game.distanceOf(game.moves.at(-2)?.board ?? game.start);
  const after = game.distanceOf(game.board);
  if (before === undefined || after === undefined) return "";
  if (after === before) return "No closer.";
  return after < before ? "One closer." : "That leads away from the goal.";
}

/** @param {Game} game */
function result(game) {
  const solved = `Solved in ${counted(game.made, game.solver.unit)}`;
  const par = game.distanceOf(game.start);
  if (par === undefined) return `${solved}.`;
  return game.made === par ? `${solved}: perfect!` : `${solved}; the best is ${par}.`;
}

/** @param {Game} game */
function whyUnsolvable(game) {
  const { pairs, rows } = disorder(game.board, game.goal);
  const gap = rows > 0 ? ` and the gap is ${counted(rows, "row")} from its place` : "";
  const count = `${counted(pairs, "pair")} of tiles ${pairs === 1 ? "is" : "are"} out of order${gap}`;
  const reachable = namedGoals(game).filter(({ goal }) => disorder(game.board, goal).isSolvable);
  const names = listed(reachable.map(({ name }) => name));
  return (
    `No moves reach this goal: ${count}, an odd ${gap ? "sum" : "number"}, so two tiles always end` +
    " up swapped. Check what you entered, or lift two tiles out of your puzzle and swap them." +
    (names && ` This board can reach ${names}.`)
  );
}
