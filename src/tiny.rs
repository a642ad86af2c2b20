//! The same answers from the small tables, for parts with 16 or 32 KB of flash.
//!
//! A program that calls only this module links one small table, and no parent-move table.

use crate::backend::embedded::small::SmallTable;
use crate::solver::Solver;
use crate::value::board::Board;
use crate::value::solution::Solution;

/// Exactly [`Board::solve`], from 8,064 bytes of table, in a few times as long.
///
/// ```
/// use tilebase::{Board, tiny};
///
/// assert_eq!(tiny::solve(Board::BLANK_FIRST), Board::BLANK_FIRST.solve());
/// ```
#[must_use]
#[inline]
pub fn solve(board: Board) -> Option<Solution> {
    const { &SmallTable::new(Board::STANDARD.0) }.solve(board.0)
}

/// A [`Solver`] that reads only the small table of its goal: 12,096 bytes if the goal's blank is on
/// an edge, and 8,064 otherwise. Call it in a `const`, so that the choice is made at compile time.
///
/// ```
/// use tilebase::{Board, Solver, tiny};
///
/// const SPIRAL: Solver = tiny::solver(Board::SPIRAL);
/// assert_eq!(SPIRAL.distance("2831x4765".parse()?), Some(4));
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[must_use]
#[inline]
pub const fn solver(goal: Board) -> Solver {
    Solver::small(goal)
}
