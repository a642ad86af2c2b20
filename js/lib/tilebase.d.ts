/** Tilebase for browsers and Node: shortest solutions of the 8-puzzle, by table lookup. */

/**
 * Loads the solver, from `tilebase.wasm` beside this module unless given another source.
 * Every later call is synchronous.
 */
export function load(source?: Source): Promise<Tilebase>;

/** The wasm: its URL, its path in Node, its bytes, or the compiled module. */
export type Source = { href: string } | string | ArrayBuffer | ArrayBufferView | CompiledModule;

/**
 * A `WebAssembly.Module`. A project without the DOM library has no such type, and with it the type
 * is empty, so that even a number would pass.
 */
type CompiledModule = typeof globalThis extends {
  WebAssembly: { Module: { prototype: infer Module } };
}
  ? Module & object
  : never;

/**
 * A board, a goal or moves that the library refused. The message quotes them, so never treat it
 * as HTML.
 */
export class ParseError extends Error {}

/** A search ran out of time. Only `tilebase/full` searches. */
export class TimeoutError extends Error {
  /** No solution has fewer moves. */
  atLeast: number;
  /** The length of a solution that is known, such as a quick one. */
  atMost: number | null;
}

/**
 * Text in any form that the Rust library reads, such as `"23415x768"`, `"2 3 4/1 5 0/7 6 8"` or
 * `"spiral"`; or an array of cells, flat or a row an item. Any other throws a {@link ParseError}.
 */
export type Board = string | Cells | readonly Cells[];

/** An array or a typed array, in reading order. The blank is `0`, `null` or `"x"`. */
export type Cells = ArrayLike<number | bigint | string | null>;

/** Directions, the tiles moved or the boards passed through: as text, or a move an item. */
export type Moves = string | Cells | readonly Board[];

/** Moves, a claim such as `"unsolvable"`, or a distance. `null` is a missing answer: unreadable. */
export type Answer = Moves | number | null;

/** Each call throws a `TypeError` for an option that it does not have. */
export interface Tilebase {
  /** The board in its canonical form, such as `"23415x768"`. */
  parse(board: Board): string;

  /** The nine cells in reading order, where 0 is the blank. */
  cells(board: Board): number[];

  /** A shortest solution, which is `""` for the goal itself, or `null` if there is none. */
  solve(board: Board, options?: GoalOption & NotationOption): string | null;

  /** The length of a shortest solution, or `null` if there is none. */
  distance(board: Board, options?: GoalOption): number | null;

  /** How far the board is from the goal, and where each legal move leads. */
  hint(board: Board, options?: GoalOption): Hint;

  /** Judges moves, or the claim `"unsolvable"`. A bad answer gets a verdict, and does not throw. */
  check(board: Board, answer: Answer, options?: GoalOption & NotationOption): Report;

  /**
   * The board that the moves reach, in its canonical form.
   *
   * @throws {ParseError} If a move cannot be read or cannot be made. The message names it.
   */
  apply(board: Board, moves: Moves, options?: NotationOption): string;

  /**
   * A board drawn uniformly from those exactly `distance` moves from the goal, or `null` if none
   * is so far. A `distance` of `null` draws from every solvable board. A seed gives the same board
   * as in Rust; without one, the draw is random.
   *
   * @throws {RangeError} Unless `distance` is a whole number below 2³², and `seed` one below 2⁶⁴.
   */
  scramble(distance: number | null, options?: GoalOption & SeedOption): string | null;

  /** The number of boards at each distance, from 0 to the greatest. */
  histogram(options?: GoalOption): number[];
}

export interface GoalOption {
  /** The board to reach: `"standard"`, which is `"12345678x"`, by default. */
  goal?: Board;
}

export interface NotationOption {
  /** How to write moves. In reading, each form is recognised by itself, except `"speed"`. */
  notation?: Notation;
  /** Whose direction a letter or a word names: the blank's, by default. */
  direction?: "blank" | "tile";
}

export interface SeedOption {
  seed?: number | bigint;
}

/**
 * One solution is `"ldrr"` in letters (the default) and `"left down right right"` in words, which
 * follow the blank; and `"5 4 7 8"` in tiles and `"RUL2"` in speed, which follow the tiles. With
 * `"length"`, an answer is a distance, or -1.
 */
export type Notation = "letters" | "words" | "tiles" | "speed" | "length";

export type Direction = "up" | "down" | "left" | "right";

export interface Hint<Tile = number> {
  /** The length of a shortest solution, or `null` if there is none. */
  distance: number | null;
  /** How many shortest solutions there are. The goal itself has one, the empty one. */
  shortestSolutions: number;
  /** The legal moves. The first optimal one starts the solution that `solve` gives. */
  moves: Move<Tile>[];
}

export interface Move<Tile = number> {
  /** Where the blank goes. */
  direction: Direction;
  /** The tile that slides. */
  tile: Tile;
  /** Where that tile goes. */
  tileDirection: Direction;
  /** The board after the move. */
  board: string;
  /** The distance after the move, or `null` if there is no solution. */
  distance: number | null;
  /** Whether the move starts a shortest solution. */
  optimal: boolean;
}

/** The first three pass. Only `tilebase/full` gives `"solved"`, where the distance is not known. */
export type Verdict =
  "optimal" | "longer" | "solved" | "unfinished" | "illegal" | "wrong" | "unreadable";

export interface Report {
  verdict: Verdict;
  /** The number of moves in the answer, if it is moves. */
  length: number | null;
  /** The board's distance, or `null` if it is unsolvable or no search found it. */
  distance: number | null;
  /** How many moves longer than a shortest solution the answer is, if it is a solution. */
  excess: number | null;
  /** The distance from where the moves end, if they are all legal. */
  remaining: number | null;
  /** The position of the first illegal move, counted from 1. */
  at: number | null;
  /** Whether the answer fails, but would pass with every direction reversed. */
  passesReversed: boolean;
  /** Why the answer is unreadable. It quotes the answer, so never treat it as HTML. */
  error: string | null;
}
