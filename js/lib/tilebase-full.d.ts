/** Tilebase for every size from 2×2 to 255×255. It adds to what `tilebase.d.ts` documents. */

import type {
  Answer,
  Board,
  GoalOption,
  Hint,
  Move,
  Moves,
  NotationOption,
  Report,
  SeedOption,
  Source,
} from "./tilebase.js";

export * from "./tilebase.js";

/**
 * Loads the solver, from `tilebase-full.wasm` beside this module unless given another source.
 * Every later call is synchronous, so a page should search in a worker.
 */
export function load(source?: Source): Promise<Tilebase>;

export interface Tilebase {
  /** The board in its canonical form, which shows its size: `"123/45x"`. */
  parse(board: Board, options?: SizeOption): string;

  /** The cells in reading order, where 0 is the blank. */
  cells(board: Board, options?: SizeOption): number[];

  /**
   * The one board in some text, and its own goal if it has one: from a CSV or JSON record, or a
   * labelled start and goal.
   */
  read(text: Board, options?: SizeOption): Reading;

  /** A shortest solution unless `quick`, or `null` if there is none. */
  solve(
    board: Board,
    options?: SearchOptions & NotationOption & QuickOption & EffortOption & PreferOption,
  ): string | null;

  /** The length of a shortest solution, or `null` if there is none. */
  distance(board: Board, options?: SearchOptions): number | null;

  /** What the distance lies between, with no exact search; or `null` if there is no solution. */
  bounds(
    board: Board,
    options?: SizeOption & GoalOption & MetricOption & EffortOption,
  ): Bounds | null;

  /**
   * How far the board is from the goal, and where each legal move leads. Under a goal whose tiles
   * have words for names, call it as `hint<string>`.
   */
  hint<Tile extends Name = number>(board: Board, options?: SearchOptions): Hint<Tile>;

  /** With `quick`, a board that would need a search gets only a quick solution's first move. */
  hint<Tile extends Name = number>(
    board: Board,
    options: SearchOptions & QuickOption & EffortOption,
  ): Hint<Tile> | QuickHint<Tile>;

  /**
   * The solution that a person would learn, or `null` if there is none. It is not the shortest.
   *
   * @throws {RangeError} If the goal has more than 100 cells, free cells or equal tiles.
   */
  stages<Tile extends Name = number>(
    board: Board,
    options?: SizeOption & GoalOption & NotationOption,
  ): Stage<Tile>[] | null;

  /** Moves that end on the same board, in which no stretch of up to 20 has a shorter twin. */
  shorten(
    board: Board,
    moves: Moves,
    options?: SizeOption & GoalOption & MetricOption & NotationOption,
  ): Shortened;

  /** Judges an answer. Out of time or with `quick`, it still does, and may leave distances `null`. */
  check(
    board: Board,
    answer: Answer,
    options?: SearchOptions & NotationOption & QuickOption & ExtractOption,
  ): Judgement;

  /** The board that the moves reach, in its canonical form. Equal or named tiles need the `goal`. */
  apply(
    board: Board,
    moves: Moves,
    options?: SizeOption & GoalOption & MetricOption & NotationOption,
  ): string;

  /**
   * A `distance` of `null` draws uniformly from every solvable board. For a size that has no
   * {@link histogram}, another is exact but not uniform, and gives `null` if no walk finds it.
   *
   * @throws {RangeError} If such a size is asked for a distance above 255.
   */
  scramble(
    distance: number | null,
    options?: SearchOptions & SeedOption & WalkOption,
  ): string | null;

  /**
   * The number of boards at each distance, from 0 to the greatest.
   *
   * @throws {RangeError} Unless the size is 3×3, or has at most 8 cells.
   */
  histogram(options?: SizeOption & GoalOption & MetricOption): number[];
}

/** A tile's name: a number, or a user's text, which is never HTML. */
export type Name = number | string;

export interface Bounds {
  /** No solution has fewer moves. */
  atLeast: number;
  /** The length of a quick solution. */
  atMost: number;
}

export interface QuickHint<Tile = number> {
  distance: null;
  shortestSolutions: null;
  /** The length of the quick solution. */
  atMost: number;
  /** Its first move, alone. */
  moves: (Omit<Move<Tile>, "optimal"> & { optimal: null })[];
}

export interface Stage<Tile = number> {
  /** The one, two or three tiles that it puts in place, for good. */
  tiles: Tile[];
  /** Its moves, which are `""` if the tiles are in place already. */
  moves: string;
}

export interface Shortened {
  board: string;
  moves: string;
  length: number;
  /** How many moves fewer there are. */
  saved: number;
  /** Each detour: the move that it started `at`, from 1, what was there, and what took its place. */
  cuts: { at: number; before: string; after: string }[];
}

/** Boards are in their canonical form. */
export interface Reading {
  board: string;
  goal: string | null;
  /** What was passed over or assumed, such as a title. They quote the text, so are never HTML. */
  notes: string[];
}

export interface SizeOption {
  /** Rows by columns, as `"4x4"`, for a board that does not show its own size. */
  size?: string;
}

/**
 * A named goal fits the board's size. In a goal's cells, `?` is free, and tiles may be equal or
 * have names: `"R G ?/B B ?"`.
 */
export interface SearchOptions extends SizeOption, GoalOption, MetricOption {
  /**
   * Seconds until the call throws a `TimeoutError`, or 0 for no limit. By default a 4×4 search has
   * no limit, and other sizes and scrambles have 10.
   */
  timeout?: number;
}

export interface MetricOption {
  /**
   * What counts as one move: a tile's slide (the default), or with `"multi"` a push of a whole run.
   * Above 9 cells, far boards need `quick`. A hint's moves are then pushes, each with the board
   * after it and its farthest tile. Solutions still name every tile that slides. In moves that
   * are read, any tile in line with the blank names a push.
   */
  metric?: "single" | "multi" | "stm" | "mtm";
}

export interface PreferOption {
  /** Take any shortest solution, which can be found sooner. It is the same on every machine. */
  prefer?: "any";
}

export interface WalkOption {
  /** With a distance of `null`: make so many random moves from the goal, which needs no search. */
  walk?: number;
}

export interface EffortOption {
  /** With `quick`: from 1 to 1,000, about so many times the work for a shorter solution. */
  effort?: number;
}

export interface QuickOption {
  /** Whether to do without a search. A solution then comes at once, and may not be a shortest. */
  quick?: boolean;
}

export interface ExtractOption {
  /**
   * Judge only the marked part of the answer: `"boxed"`, `"fence"`, an element such as
   * `"<answer>"`, or any other text, which the part follows. Without it the answer is unreadable.
   */
  extract?: string;
}

export interface Judgement extends Report {
  board: string;
  goal: string;
  /** The position of each move that led away from the goal, counted from 1. */
  wasted: number[];
  /** For each of those, the moves that would have led nearer. */
  better: string[][];
  /** The number of legal moves, where a run in one direction is one, as speed solvers count. */
  multiTileLength: number | null;
  /** The named goal at which the moves end, if that is not their own. */
  otherGoal: string | null;
  /** Whether a search gave up, so that a distance is `null` or `wasted` stops short. */
  partial: boolean;
}
