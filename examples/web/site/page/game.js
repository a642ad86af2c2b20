// The state of play: a puzzle, the moves made on it, and the solver's advice.

import { isSame } from "./grid.js";
import { lengthOf, slideOn, slidesFrom, textOfSlides } from "./slides.js";

/** @import { Direction } from "../tilebase.js" */
/** @import { Cells } from "./grid.js" */
/** @import { Slide } from "./slides.js" */
/** @import { Plan, Solver, Wait } from "./solver.js" */

/**
 * @typedef {object} Puzzle
 * @property {Solver} solver
 * @property {Cells} start
 * @property {Cells} goal
 * @property {Slide[]} [moves] Those already made.
 * @property {boolean} [isQuick] Whether the player has settled for a quick solution.
 * @property {Plan} [plan] The solution that was being followed, from where the moves lead.
 * @property {string[]} [notes] What the reader said about its text.
 */

/**
 * Where a puzzle came from.
 * @typedef {"link" | "entry" | "scramble" | "goal" | "restart"} Source
 */

/**
 * What last happened.
 * @typedef {{ kind: "set up", source: Source, notes: string[] }
 *   | { kind: "slid", move: Slide }
 *   | { kind: "hinted" | "too soon" | "blocked" | "undone" | "playing" | "paused" }
 *   | { kind: "changed method" | "advised" }} Change
 */

export const PLAY_STEP_MS = 450;

export class Game {
  /** @type {Slide[]} */
  moves = [];
  /** @type {Wait | undefined} */
  wait;
  isQuick = false;
  /** @type {Map<number, Cells>} The last goal at each side. */
  #goals = new Map();
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #player;
  /** @type {((change: Change) => void)[]} */
  #watchers = [];
  #setUps = 0;
  #wantsHint = false;

  /** @param {Puzzle} puzzle */
  constructor({ solver, start, goal }) {
    this.solver = solver;
    this.start = start;
    this.goal = goal;
  }

  get board() {
    return this.moves.at(-1)?.board ?? this.start;
  }

  /** Those that the player can make. */
  get slides() {
    return slidesFrom(this.board, this.solver.metric);
  }

  /** The moves or clicks so far. */
  get made() {
    return lengthOf(this.moves, this.solver.metric);
  }

  /** There may be none while a search runs. It is asked by board, so it is never stale. */
  get advice() {
    return this.#adviser.advice(this.board, this.goal);
  }

  /**
   * The advice in a form that can outlast a reload, if it took a search.
   * @returns {Plan | undefined}
   */
  get plan() {
    const { solution, isShortest = false } = this.advice ?? {};
    if (!solution || !this.#adviser.learn) return undefined;
    return { moves: textOfSlides(solution), isShortest };
  }

  get canSeekShortest() {
    return this.#adviser.canSeekShortest ?? false;
  }

  get seeksShortest() {
    return this.canSeekShortest && !this.isQuick;
  }

  get #adviser() {
    return this.solver.adviser;
  }

  get nextMove() {
    return this.advice?.solution?.[0];
  }

  /** The move that is lit. It follows the advice, which a later search may change. */
  get hint() {
    return this.#wantsHint ? this.nextMove : undefined;
  }

  get isSolved() {
    return isSame(this.board, this.goal);
  }

  get isPlaying() {
    return this.#player !== undefined;
  }

  /**
   * The fewest moves or clicks that solve a board, if that is known.
   * @param {Cells} board
   */
  distanceOf(board) {
    const advice = this.#adviser.advice(board, this.goal);
    return advice?.isShortest ? advice.solution?.length : undefined;
  }

  /**
   * The goal that was last played for at a solver's size.
   * @param {Solver} solver
   */
  goalFor(solver) {
    return this.#goals.get(solver.side) ?? solver.cells("standard");
  }

  /** @param {(change: Change) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * Starts afresh, from the same start unless given another.
   * @param {Source} source
   * @param {Partial<Puzzle>} puzzle
   */
  setUp(source, puzzle) {
    const { solver = this.solver, start = this.start, goal = this.goal, moves = [] } = puzzle;
    this.#stopSearch();
    this.#setUps += 1;
    Object.assign(this, { solver, start, goal, moves });
    this.isQuick = this.canSeekShortest && (puzzle.isQuick ?? false);
    this.#goals.set(solver.side, goal);
    if (puzzle.plan) this.#adviser.learn?.(this.board, goal, puzzle.plan);
    this.#moved({ kind: "set up", source, notes: puzzle.notes ?? [] });
  }

  /**
   * Play goes on from where it is.
   * @param {Solver} solver One of the same size.
   */
  changeMethod(solver) {
    this.#stopSearch();
    this.solver = solver;
    this.isQuick = false;
    this.#moved({ kind: "changed method" });
  }

  /**
   * Takes a turn to set up a puzzle that may need a download. The test that this returns fails once
   * the player has asked for another.
   */
  takeTurn() {
    const turn = ++this.#setUps;
    return () => turn === this.#setUps;
  }

  /** @param {number} tile */
  slideTile(tile) {
    this.#slide(this.slides.find((move) => move.tile === tile));
  }

  /** @param {Direction} direction Where the tile goes. */
  slideTowards(direction) {
    this.#slide(slideOn(this.board, direction, 1));
  }

  step() {
    if (this.#canHelp()) this.#slide(this.nextMove);
  }

  /** During a search, the hint comes with the answer. */
  showHint() {
    if (this.nextMove || !this.advice) this.#interrupt({ kind: "hinted" });
  }

  undo() {
    if (this.moves.pop()) this.#moved({ kind: "undone" });
  }

  restart() {
    if (this.moves.length > 0) this.setUp("restart", { isQuick: this.isQuick });
  }

  playOrPause() {
    if (this.isPlaying) {
      this.pause();
    } else if (this.#canHelp()) {
      // A search for a better way from here would be out of date at the first step.
      this.#stopSearch();
      this.#player = setInterval(() => this.#playOne(), PLAY_STEP_MS);
      this.#publish({ kind: "playing" });
    }
  }

  pause() {
    if (this.isPlaying) this.#interrupt({ kind: "paused" });
  }

  /** @param {{ quick: boolean }} options */
  searchAgain({ quick }) {
    this.isQuick = quick;
    this.#seek(this.board);
    this.#interrupt({ kind: this.isPlaying ? "paused" : "advised" });
  }

  /** Whether there is a move to offer. If a search has yet to find one, the player is told. */
  #canHelp() {
    if (!this.advice) this.#publish({ kind: "too soon" });
    return this.nextMove !== undefined;
  }

  #playOne() {
    const move = this.nextMove;
    if (!move || isSame(move.board, this.goal)) return this.#slide(move);
    this.moves.push(move);
    this.#publish({ kind: "playing" });
  }

  /** @param {Slide | undefined} move */
  #slide(move) {
    if (move) {
      this.moves.push(move);
      this.#moved({ kind: "slid", move });
    } else if (!this.isSolved) {
      this.#interrupt({ kind: "blocked" });
    }
  }

  /** @param {Change} change */
  #moved(change) {
    this.#seekWhatIsMissing();
    this.#interrupt(change);
  }

  #seekWhatIsMissing() {
    this.#stopSearch();
    // Once the puzzle is solved, what matters is how short the way from its start could have been.
    const board = this.isSolved ? this.start : this.board;
    if (!this.#adviser.seek || (this.isSolved && !this.seeksShortest)) return;
    const advice = this.#adviser.advice(board, this.goal);
    if (!advice || (this.seeksShortest && !advice.isShortest)) this.#seek(board);
  }

  #stopSearch() {
    this.#adviser.cancel?.();
    this.wait = undefined;
  }

  /** @param {Cells} board */
  #seek(board) {
    /** @param {Wait} [wait] */
    const onNews = (wait) => {
      // The best score of a solved puzzle is not worth a long search.
      if (this.isSolved && wait?.kind === "slow") this.#stopSearch();
      else this.wait = wait;
      this.#publish({ kind: "advised" });
    };
    this.wait = { kind: "searching" };
    this.#adviser.seek?.({ board, goal: this.goal, quick: !this.seeksShortest, onNews });
  }

  /**
   * Whatever the player does takes over from the playback.
   * @param {Change} change
   */
  #interrupt(change) {
    clearInterval(this.#player);
    this.#player = undefined;
    this.#publish(change);
  }

  /** @param {Change} change */
  #publish(change) {
    if (change.kind !== "advised") this.#wantsHint = change.kind === "hinted";
    for (const watcher of this.#watchers) watcher(change);
  }
}
