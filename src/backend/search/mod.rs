//! Shortest solutions by iterative deepening, for sizes that have no complete table.
//!
//! [`deepen`] raises a bound until a depth-first search finds a solution within it. There are two
//! such searches: [`patterns`] for 4×4, whose nodes are small enough to copy, and [`tableless`] for
//! any size, which moves tiles on one board. `docs/search.md` explains the method.

mod automaton;
mod conflicts;
mod deepen;
#[cfg(feature = "fifteen")]
mod patterns;
#[cfg(all(test, feature = "fifteen", feature = "std", feature = "table-file"))]
mod proofs;
mod tableless;

use core::marker::PhantomData;
use core::ops::{ControlFlow, RangeInclusive};

pub use deepen::{Halt, Progress};

#[cfg(all(feature = "fifteen", feature = "table-file"))]
use crate::backend::file::pattern_table::PatternTable;
#[cfg(feature = "fifteen")]
use crate::rules::size::Size;
use crate::value::{Puzzle, PuzzleSolution, TieOrder};

/// The pattern databases for 4×4 boards. Other sizes use none.
#[derive(Clone, Copy)]
pub enum Patterns<'a> {
    /// The embedded ones, or none without the `fifteen` feature.
    BuiltIn,
    #[cfg(all(feature = "fifteen", feature = "table-file"))]
    File(&'a PatternTable<'a>),
    /// Uses the lifetime in builds that have no files.
    #[allow(dead_code, reason = "it cannot be made")]
    Never(core::convert::Infallible, PhantomData<&'a ()>),
}

/// The first shortest solution in `order`, or `None` if it has more than `*lengths.end()` moves.
/// The caller knows that `board` can reach `goal`, and that no solution is shorter than
/// `*lengths.start()`.
///
/// `watch` is called at each new bound, and after about each millisecond's worth of nodes.
pub fn shortest(
    board: &Puzzle,
    goal: &Puzzle,
    order: TieOrder,
    lengths: RangeInclusive<u32>,
    patterns: Patterns<'_>,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Option<PuzzleSolution>, Halt> {
    match patterns {
        #[cfg(feature = "fifteen")]
        Patterns::BuiltIn if board.size() == Size::FIFTEEN_PUZZLE => deepen::run(
            patterns::Search::new(board, goal, order, patterns::EMBEDDED)?,
            lengths,
            watch,
        ),
        #[cfg(all(feature = "fifteen", feature = "table-file"))]
        Patterns::File(table) if board.size() == Size::FIFTEEN_PUZZLE => {
            deepen::run(patterns::Search::new(board, goal, order, table)?, lengths, watch)
        }
        _ => deepen::run(tableless::Search::new(board, goal, order), lengths, watch),
    }
}
