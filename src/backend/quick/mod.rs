//! A solution at once, for any size, which may not be the shortest.
//!
//! The work is confined to a *window*: the rectangle that holds the blank's home and every
//! misplaced tile. Each round makes the most of four tools, from the best to the surest:
//!
//! - a wide [`beam`] tries to reach the goal, if the window is small enough for the effort;
//! - before that, a narrow one [`roam`]s any larger window, and brings its tiles near their homes;
//! - if they stall with few tiles left, [`errand`]s solve each cluster as a window of its own;
//! - otherwise one [`line`](mod@line) is placed tile by tile, which wastes moves but shrinks the window.
//!
//! At worst that leaves a 3×3 for the embedded tables, or a 2×2 on a thin board.
//!
//! Nothing depends on a clock, a word size or a feature, so every machine gives the same answer.

mod beam;
mod errand;
mod game;
mod line;
mod roam;
#[cfg(test)]
mod tests;
mod window;

use core::array;

pub use self::beam::Guide;
use self::game::Game;
use super::embedded::small::SmallTable;
use super::search::{Halt, Meter};
use crate::value::{Board, Metric, Puzzle, PuzzleSolution, Solution};

const MAX_EFFORT: u16 = 1000;

/// Errands suit a window that has at least so many cells for each move of its tiles' distance.
const SPARSE: usize = 8;

/// Up to so many cells, the wide beam is the best tool for a sparse window too.
const SMALL_WINDOW: usize = 400;

/// Moves that take `board` to `goal`, which it must be able to reach, and are few in the `metric`.
///
/// The work and the memory grow with `effort`. One outside 1 to 1,000 counts as the nearer of them.
/// A `guide` must start from `board`, and is only for the single-tile metric.
pub fn solve(
    board: &Puzzle,
    goal: &Puzzle,
    metric: Metric,
    effort: u16,
    guide: Option<&mut Guide<'_>>,
    meter: &mut Meter<'_>,
) -> Result<PuzzleSolution, Halt> {
    debug_assert!(board.can_reach(goal));
    let mut game = Game::new(board, goal, metric);
    solve_window(&mut game, effort.clamp(1, MAX_EFFORT), guide, meter)?;
    Ok(game.into_solution())
}

/// Each round halves the distance, takes a line off the window, or runs errands from a lower distance
/// than it ever has. So the rounds end.
fn solve_window(
    game: &mut Game,
    effort: u16,
    mut guide: Option<&mut Guide<'_>>,
    meter: &mut Meter<'_>,
) -> Result<(), Halt> {
    let mut distance_at_errands = usize::MAX;
    while !game.shrink().is_last() {
        let before = game.distance();
        let reach = beam::reach(game, effort);
        if before > reach || has_trails(game) {
            roam::improve(game, effort, reach, meter)?;
            game.shrink();
            guide = None;
        }
        let suits_errands = |game: &Game| is_sparse(game) && game.distance() < distance_at_errands;
        // The wide beam would enter a loop anywhere, which leaves swaps that are far apart.
        if !(has_trails(game) && suits_errands(game)) {
            beam::improve(game, effort, guide.take(), meter)?;
        }
        // A beam that stalls has mostly left a few tiles, which a new one can finish.
        if game.shrink().is_last() || game.distance() <= before / 2 {
            continue;
        }
        if suits_errands(game) {
            distance_at_errands = game.distance();
            errand::run_all(game, |part| solve_window(part, effort, None, meter))?;
        } else {
            let before = game.move_count();
            line::place(game);
            let moves = game.move_count().saturating_sub(before) as u64;
            game.note_progress(game.distance(), meter);
            meter.count(moves, moves)?;
        }
    }
    // The tables count tiles.
    if game.metric() == Metric::Multi {
        beam::improve(game, effort, None, meter)?;
    }
    finish(game);
    game.restore_goal();
    Ok(())
}

fn is_sparse(game: &Game) -> bool {
    game.distance() * SPARSE <= game.window().cell_count()
}

/// Whether the misplaced tiles are likely to lie along the blank's long runs.
fn has_trails(game: &Game) -> bool {
    game.window().cell_count() > SMALL_WINDOW && is_sparse(game)
}

/// Solves the last window.
fn finish(game: &mut Game) {
    if game.window().cell_count() == 9 {
        game.play(look_up(game));
    } else {
        line::turn_2x2(game);
    }
}

/// A shortest solution of a 3×3 window.
fn look_up(game: &Game) -> Solution {
    let window = game.window();
    let blank_home = window.index(game.blank_home());
    // Tiles are numbered by their homes, counting on from the blank's.
    let board = |homes: [usize; 9]| {
        Board::new(homes.map(|home| ((home + 9 - blank_home) % 9) as u8))
            .unwrap_or_else(|_| unreachable!("a window holds its own tiles"))
    };
    let goal = board(array::from_fn(|index| index));
    let start = board(array::from_fn(|index| window.index(game.home_at(window.cell(index)))));
    SmallTable::new(goal.0).solve(start.0).expect("moves keep a board solvable")
}
