//! A solution at once, for any size, which may not be the shortest.
//!
//! The work is confined to a *window*: the rectangle that holds the blank's home and every
//! misplaced tile. If the window is small enough for the effort, a beam search tries to reach the
//! goal. If it is not, or the beam stalls, the tiles of one of its short sides are put in place one
//! by one, which wastes many moves but always shrinks it by a line. At worst that leaves a 3×3 for
//! the embedded tables, or a 2×2 on a thin board.
//!
//! Nothing depends on a clock, a word size or a feature, so every machine gives the same answer.

mod beam;
mod game;
mod line;
#[cfg(test)]
mod tests;
mod window;

use core::array;

pub use self::beam::Guide;
use self::game::Game;
use super::embedded::small::SmallTable;
use super::search::{Halt, Meter};
use crate::value::{Board, Puzzle, PuzzleSolution, Solution};

/// Moves that take `board` to `goal`, which it must be able to reach.
///
/// The work and the memory grow with `effort`. One outside 1 to 1,000 counts as the nearer of them.
/// A `guide` must start from `board`.
pub fn solve(
    board: &Puzzle,
    goal: &Puzzle,
    effort: u16,
    mut guide: Option<&mut Guide<'_>>,
    meter: &mut Meter<'_>,
) -> Result<PuzzleSolution, Halt> {
    debug_assert!(board.can_reach(goal));
    let mut game = Game::new(board, goal);
    while !game.shrink().is_last() {
        let (distance, guide) = (game.distance(), guide.take());
        if let Some(width) = beam::width(game.window().cell_count(), distance, effort) {
            game.play(beam::search(&game, width, guide, meter)?);
        }
        // A beam that stalls has mostly left a few tiles, which a new one can finish. Each round
        // halves the distance or takes a line off the window, so the rounds end.
        if game.distance() > distance / 2 && !game.shrink().is_last() {
            let before = game.move_count();
            line::place(&mut game);
            let moves = game.move_count().saturating_sub(before) as u64;
            meter.count(moves, moves)?;
        }
    }
    Ok(finish(game))
}

/// Solves the last window.
fn finish(mut game: Game) -> PuzzleSolution {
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
