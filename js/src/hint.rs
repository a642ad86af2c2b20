//! The `Hint` of `lib/tilebase.d.ts`, whose keys are this package's own.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;
use tilebase::{Hint, HintMove, Notation, Puzzle};

#[derive(Serialize)]
struct Object<Distance, Tile> {
    distance: Option<Distance>,
    shortest_solutions: u64,
    moves: Vec<Move<Distance, Tile>>,
}

#[derive(Serialize)]
struct Move<Distance, Tile> {
    direction: String,
    tile: Tile,
    tile_direction: String,
    board: Option<Puzzle>,
    distance: Option<Distance>,
    optimal: bool,
}

pub fn object<D: Serialize + Copy, T: Serialize + Copy>(
    board: &Puzzle,
    hint: Hint<D, T>,
) -> impl Serialize + use<D, T> {
    let word = |direction| Notation::Words.display_on(board, [direction]).to_string();
    let moves = hint.moves().map(|HintMove { direction, tile, distance, optimal, .. }| Move {
        direction: word(direction),
        tile,
        tile_direction: word(direction.opposite()),
        board: board.slide(direction),
        distance,
        optimal,
    });
    let Hint { distance, shortest_solutions, .. } = hint;
    Object { distance, shortest_solutions, moves: moves.collect() }
}
