// The state of play: a puzzle, the moves made on it, and the solver's advice.

import { isSame, slidesFrom } from "./grid.js";

/** @import { Direction } from "../tilebase.js" */
/** @import { Cells, Slide } from "./grid.js" */
/** @import { Solver, Wait } from "./solver.js" */

/**
 * @typedef {object} Puzzle
 * @property {Solver} solver
 * @property {Cells} start
 * @property {Cells} goal
 * @property {Slide[]} [moves] Those already made.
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
 *   | { kind: "hinted" | "too soon" | "blocked" | "undone" | "playing" | "paused" | "advised" }} Change
 */

export const PLAY_STEP_MS = 450;

export class Game {
  /** @type {Slide[]} */
  moves = [];
  /** @type {Wait | undefined} */
  wait;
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

  /** There is none while a search runs. It is asked by board, so it is never stale. */
  get advice() {
    return this.solver.advice(this.board, this.goal);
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
   * The fewest moves that solve a board, if that is known.
   * @param {Cells} board
   */
  distanceOf(board) {
    const advice = this.solver.advice(board, this.goal);
    return advice?.isShortest ? advice.solution?.length : undefined;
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
    this.solver.cancel?.();
    this.#setUps += 1;
    Object.assign(this, { solver, start, goal, moves });
    this.#moved({ kind: "set up", source, notes: puzzle.notes ?? [] });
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
    this.#slide(slidesFrom(this.board).find((move) => move.tile === tile));
  }

  /** @param {Direction} direction Where the tile goes. */
  slideTowards(direction) {
    this.#slide(slidesFrom(this.board).find((move) => move.direction === direction));
  }

  step() {
    if (this.#canHelp()) this.#slide(this.nextMove);
  }

  showHint() {
    if (this.#canHelp()) this.#interrupt({ kind: "hinted" });
  }

  undo() {
    if (this.moves.pop()) this.#moved({ kind: "undone" });
  }

  restart() {
    if (this.moves.length > 0) this.setUp("restart", {});
  }

  playOrPause() {
    if (this.isPlaying) {
      this.pause();
    } else if (this.#canHelp()) {
      // A search for a better way from here would be out of date at the first step.
      this.#seekWhatIsMissing();
      this.#player = setInterval(() => this.#playOne(), PLAY_STEP_MS);
      this.#publish({ kind: "playing" });
    }
  }

  pause() {
    if (this.isPlaying) this.#interrupt({ kind: "paused" });
  }

  /** @param {{ quick: boolean }} options */
  searchAgain({ quick }) {
    this.#seek(this.board, quick);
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
    this.#seekWhatIsMissing();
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
    this.solver.cancel?.();
    this.wait = undefined;
    // Once the puzzle is solved, what matters is how short the way from its start could have been.
    const board = this.isSolved ? this.start : this.board;
    if (!this.solver.advice(board, this.goal)) this.#seek(board, false);
  }

  /** @type {(board: Cells, quick: boolean) => void} */
  #seek(board, quick) {
    /** @param {Wait} [wait] */
    const onNews = (wait) => {
      // The best score of a solved puzzle is not worth a long search.
      const isNeedless = this.isSolved && wait?.kind === "slow";
      if (isNeedless) this.solver.cancel?.();
      this.wait = isNeedless ? undefined : wait;
      this.#publish({ kind: "advised" });
    };
    this.wait = { kind: "searching" };
    this.solver.seek?.({ board, goal: this.goal, quick, onNews });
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
