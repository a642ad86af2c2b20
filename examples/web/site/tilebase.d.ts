/**
 * Tilebase for browsers and Node: shortest solutions of the 8-puzzle, by table lookup.
 *
 * A board or a goal is text in any form that the Rust library reads, such as `"23415x768"`,
 * `"[[2,3,4],[1,5,0],[7,6,8]]"` or `"spiral"`. Other text throws a {@link ParseError}.
 */

/**
 * Loads the solver, from `tilebase.wasm` beside this module unless given its URL or its bytes.
 * Every later call is synchronous.
 */
export function load(source?: URL | BufferSource): Promise<Tilebase>;

/** Text that the library refused. The message quotes that text, so never treat it as HTML. */
export class ParseError extends Error {}

export interface Tilebase {
  /** The board in its canonical form, such as `"23415x768"`. */
  parse(board: string): string;

  /** The nine cells in reading order, where 0 is the blank. */
  cells(board: string): number[];

  /** A shortest solution, which is `""` for the goal itself, or `null` if there is none. */
  solve(board: string, options?: GoalOption & { notation?: Notation }): string | null;

  /** How far the board is from the goal, and where each legal move leads. */
  hint(board: string, options?: GoalOption): Hint;

  /**
   * A board drawn uniformly from those exactly `distance` moves from the goal, or `null` if none
   * is so far. A seed gives the same board as in Rust; without one, the draw is random.
   *
   * @throws {RangeError} Unless `distance` is a whole number below 2³², and `seed` one below 2⁶⁴.
   */
  scramble(distance: number, options?: GoalOption & { seed?: number | bigint }): string | null;

  /** The number of boards at each distance, from 0 to the greatest. */
  histogram(options?: GoalOption): number[];
}

export interface GoalOption {
  /** The board to reach: `"12345678x"` by default. */
  goal?: string;
}

/**
 * One solution is `"ldrr"` in letters (the default) and `"left down right right"` in words, which
 * follow the blank; and `"5 4 7 8"` in tiles and `"RUL2"` in speed, which follow the tiles.
 */
export type Notation = "letters" | "words" | "tiles" | "speed";

export type Direction = "up" | "down" | "left" | "right";

export interface Hint {
  /** The length of a shortest solution, or `null` if there is none. */
  distance: number | null;
  /** How many shortest solutions there are. The goal itself has one, the empty one. */
  shortestSolutions: number;
  /** The legal moves. The first optimal one starts the solution that `solve` gives. */
  moves: Move[];
}

export interface Move {
  /** Where the blank goes. */
  direction: Direction;
  /** The tile that slides. */
  tile: number;
  /** Where that tile goes. */
  tileDirection: Direction;
  /** The board after the move. */
  board: string;
  /** The distance after the move, or `null` if there is no solution. */
  distance: number | null;
  /** Whether the move starts a shortest solution. */
  optimal: boolean;
}
