//! A solution at once, for any size, which may not be the shortest.
//!
//! The work is confined to a *window*: the rectangle that holds the blank's home and every
//! misplaced tile. Putting the tiles of one of its short sides in place, one by one, shrinks it by
//! a line, and that is repeated until a 3×3 is left for the embedded tables, or a 2×2 on a thin
//! board. This always succeeds, and takes a bounded time for each move, but it wastes many
//! moves. So once the tiles are near their homes, which on a small or a barely scrambled board is
//! from the start, a beam search of bounded effort tries to reach the goal directly.
//!
//! Nothing depends on a clock, a word size or a feature, so every machine gives the same answer.

mod beam;
mod game;
mod line;
#[cfg(test)]
mod tests;
mod window;

use core::array;

use self::game::Game;
use super::embedded::small::SmallTable;
use crate::value::{Board, Puzzle, PuzzleSolution, Solution};

/// The total distance of tiles from their homes at which the search starts. A random 6×6 board has
/// about 135.
const NEAR: usize = 160;

/// Moves that take `board` to `goal`, which it must be able to reach.
pub fn solve(board: &Puzzle, goal: &Puzzle) -> PuzzleSolution {
    debug_assert!(board.can_reach(goal));
    finish(Game::new(board, goal), NEAR)
}

/// Plays to the goal, searching once the tiles are within `near` of their homes.
fn finish(mut game: Game, mut near: usize) -> PuzzleSolution {
    while !game.shrink().is_last() {
        let distance = game.distance();
        if distance > near {
            line::place(&mut game);
        } else if let Some(moves) = beam::search(&game) {
            game.play(moves);
        } else {
            // Halving keeps the failures few.
            near = distance / 2;
        }
    }
    if game.window().cell_count() == 9 {
        game.play(look_up(&game));
    } else {
        line::turn_2x2(&mut game);
    }
    game.into_solution()
}

/// A shortest solution of a 3×3 window.
fn look_up(game: &Game) -> Solution {
    let window = game.window();
    let blank_home = window.index(game.blank_home());
    // Tiles are numbered by their homes, counting on from the blank's.
    let board = |homes: [usize; 9]| {
        Board::new(homes.map(|home| ((home + 9 - blank_home) % 9) as u8))
            .expect("a window holds its own tiles")
    };
    let goal = board(array::from_fn(|index| index));
    let start = board(array::from_fn(|index| window.index(game.home_at(window.cell(index)))));
    SmallTable::new(goal.0).solve(start.0).expect("moves keep a board solvable")
}
