//! What the measuring programs share. The examples, `main.rs` and `bin/fifteen.rs`, use none of it.

#![no_std]

pub mod ida_star;
pub mod subject;

use core::iter;

use tilebase::{Board, Board15};

/// The only two boards that need 31 moves.
pub fn hardest_boards() -> [Board; 2] {
    ["hardest-1", "hardest-2"].map(|name| Board::named(name).expect("the library names it"))
}

/// Every 3×3 arrangement.
pub fn every_board() -> impl Iterator<Item = Board> {
    (0..Board::ARRANGEMENTS).filter_map(Board::from_rank)
}

/// The 4×4 boards of 300 whole games. Then, as the 8-puzzle's lookups cost the most, every solvable
/// board whose top row and left column are home.
pub fn fifteen_boards() -> impl Iterator<Item = Board15> {
    let game = |seed| {
        iter::successors(Some(Board15::scrambled(seed)), |board| board.slide(board.quick_move()?))
    };
    let endgames = every_board().filter(|board| board.is_solvable()).map(|board| {
        let [a, b, c, d, e, f, g, h, i] =
            board.cells().map(|tile| [0, 6, 7, 8, 10, 11, 12, 14, 15][usize::from(tile)]);
        Board15::new([1, 2, 3, 4, 5, a, b, c, 9, d, e, f, 13, g, h, i]).expect("each tile is there")
    });
    (0..300).flat_map(game).chain(endgames)
}
