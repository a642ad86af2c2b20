// The state of play. Every fact about the puzzle comes from the library.

/** @import { Direction, Move, Tilebase } from "../tilebase.js" */

/**
 * What last happened.
 * @typedef {{ kind: "slid" | "hinted", move: Move }
 *   | { kind: "set up" | "blocked" | "undone" | "playing" | "paused" }} Change
 */

export const PLAY_STEP_MS = 450;

export class Game {
  /** @type {string[]} The boards before each move made, oldest first. */
  #earlier = [];
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #player;
  /** @type {((change: Change) => void)[]} */
  #watchers = [];

  /** @param {Tilebase} tilebase */
  constructor(tilebase) {
    this.tilebase = tilebase;
    this.goal = tilebase.parse("standard");
    this.board = this.goal;
    this.hint = tilebase.hint(this.board, { goal: this.goal });
  }

  get movesMade() {
    return this.#earlier.length;
  }

  /** The fewest moves that solve the board that was set up. */
  get par() {
    return this.tilebase.hint(this.#earlier[0] ?? this.board, { goal: this.goal }).distance;
  }

  get isPlaying() {
    return this.#player !== undefined;
  }

  /** There is none if the board is solved or unsolvable. */
  get bestMove() {
    return this.hint.moves.find((move) => move.optimal);
  }

  /** @param {(change: Change) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * Starts afresh. Bad text throws the library's `ParseError`, and changes nothing.
   * @param {{ board?: string, goal?: string }} position
   */
  setUp({ board = this.board, goal = this.goal }) {
    [this.board, this.goal] = [this.tilebase.parse(board), this.tilebase.parse(goal)];
    this.#earlier = [];
    this.#interrupt({ kind: "set up" });
  }

  /** @param {number} distance */
  scramble(distance) {
    const board = this.tilebase.scramble(distance, { goal: this.goal });
    if (board !== null) this.setUp({ board });
  }

  /** @param {number} tile */
  slideTile(tile) {
    this.#slide(this.hint.moves.find((move) => move.tile === tile));
  }

  /** @param {Direction} direction Where the tile goes. */
  slideTowards(direction) {
    this.#slide(this.hint.moves.find((move) => move.tileDirection === direction));
  }

  step() {
    if (this.bestMove) this.#slide(this.bestMove);
  }

  showHint() {
    if (this.bestMove) this.#interrupt({ kind: "hinted", move: this.bestMove });
  }

  undo() {
    const board = this.#earlier.pop();
    if (board === undefined) return;
    this.board = board;
    this.#interrupt({ kind: "undone" });
  }

  playOrPause() {
    if (this.isPlaying) {
      this.#interrupt({ kind: "paused" });
    } else if (this.bestMove) {
      this.#player = setInterval(() => this.#playOne(), PLAY_STEP_MS);
      this.#publish({ kind: "playing" });
    }
  }

  #playOne() {
    const move = this.bestMove;
    if (!move || move.distance === 0) return this.#slide(move);
    this.#advance(move);
    this.#publish({ kind: "playing" });
  }

  /** @param {Move | undefined} move */
  #slide(move) {
    if (move) this.#advance(move);
    this.#interrupt(move ? { kind: "slid", move } : { kind: "blocked" });
  }

  /** @param {Move} move */
  #advance(move) {
    this.#earlier.push(this.board);
    this.board = move.board;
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
    this.hint = this.tilebase.hint(this.board, { goal: this.goal });
    for (const watcher of this.#watchers) watcher(change);
  }
}
