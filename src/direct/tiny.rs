//! The same answers from the small tables, for parts with 16 or 32 KB of flash.
//!
//! A program that calls only this module links one small table, and no parent-move table.

use core::cell::OnceCell;

use super::solver::Solver;
use crate::backend::embedded::small::SmallTable;
use crate::backend::embedded::{self, rebuilt};
use crate::layout::fold::Home;
use crate::value::{Board, Solution};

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
    Solver::small(SmallTable::new(goal.0))
}

/// Solvers for goals that are chosen at run time, from 8,064 bytes of table in place of 28,224.
///
/// It keeps a WebAssembly download small, at the cost of memory. The first goal with its blank
/// on an edge, and the first with it in the centre, each take a search and 300 KB of stack.
///
/// ```
/// use tilebase::{Board, tiny::LazyTables};
///
/// let tables = Box::leak(Box::new(LazyTables::new()));
/// assert_eq!(tables.solver(Board::SPIRAL).distance("2831x4765".parse()?), Some(4));
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Debug, Default)]
pub struct LazyTables {
    edge: OnceCell<[u8; Home::Edge.table_len()]>,
    centre: OnceCell<[u8; Home::Centre.table_len()]>,
}

impl LazyTables {
    /// Room for the two tables that are not linked.
    #[must_use]
    pub const fn new() -> LazyTables {
        LazyTables { edge: OnceCell::new(), centre: OnceCell::new() }
    }

    /// The same solver as [`solver`] gives.
    #[must_use]
    #[inline(always)]
    pub fn solver(&'static self, goal: Board) -> Solver {
        // Where the caller can see that there is no parent table, it links no code to walk one.
        Solver::small(self.table(goal))
    }

    #[inline]
    fn table(&'static self, goal: Board) -> SmallTable {
        let phases: &[u8] = match Home::of(goal.0.blank) {
            Home::Corner => const { embedded::phases(Home::Corner) },
            Home::Edge => self.edge.get_or_init(|| rebuilt::phases(Home::Edge)),
            Home::Centre => self.centre.get_or_init(|| rebuilt::phases(Home::Centre)),
        };
        SmallTable::over(phases, goal.0)
    }
}
