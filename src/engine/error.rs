//! What an engine cannot do, and the cure.

use core::fmt;

#[cfg(feature = "table-file")]
use crate::backend::file::error::TableError;
use crate::rules::Size;
use crate::rules::pad::pad;
use crate::value::{Grid, Puzzle};

/// Why an [`Engine`](crate::Engine) gave no answer. An unsolvable board is an answer, and no error.
///
/// ```
/// use tilebase::{Engine, EngineError, Puzzle, Size};
///
/// let goal = Puzzle::standard(Size::new(3, 4)?);
/// assert!(matches!(Engine::new().histogram(&goal), Err(EngineError::NeedsTable { .. })));
/// # Ok::<(), tilebase::ShapeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineError {
    /// The board and its goal differ in size.
    #[non_exhaustive]
    OtherSize {
        /// The board's size.
        board: Size,
        /// The goal's size.
        goal: Size,
    },
    /// The question needs a complete table. Build one for this goal, and give it to the engine.
    #[non_exhaustive]
    NeedsTable {
        /// The goal.
        goal: Grid,
    },
    /// The question needs a complete table, and no size above 12 cells has one.
    #[non_exhaustive]
    TooLarge {
        /// The size.
        size: Size,
    },
    /// The engine was given a table for another goal, or another size.
    #[non_exhaustive]
    OtherTable {
        /// The table's goal.
        table: Grid,
        /// The goal that was asked about.
        goal: Puzzle,
    },
    /// The engine's table is damaged where the question looked. Build it again.
    #[cfg(feature = "table-file")]
    Table(TableError),
    /// A search ran out of time, or its watcher stopped it. Allow it longer, give the engine a
    /// larger table, or settle for a quick solution.
    #[non_exhaustive]
    GaveUp {
        /// No solution has fewer moves.
        at_least: u32,
    },
    /// The question needs a distance, and a quick engine does not search for one.
    NotSearched,
    /// No board was found at the distances that a scramble was asked for.
    NoScramble,
}

impl EngineError {
    /// The error for a goal that has no complete table.
    pub(super) fn without_table(goal: &Puzzle) -> EngineError {
        Grid::try_from(goal).map_or(EngineError::TooLarge { size: goal.size() }, |goal| {
            EngineError::NeedsTable { goal }
        })
    }
}

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|f| match self {
            EngineError::OtherSize { board, goal } => {
                write!(f, "the board is {board}, but its goal is {goal}")
            }
            EngineError::NeedsTable { goal } => {
                write!(f, "this needs a table file: build one for the {} goal {goal}", goal.shape())
            }
            EngineError::TooLarge { size } => {
                write!(
                    f,
                    "this needs a complete table, and {size} is too large for one: the limit is 12 cells"
                )
            }
            EngineError::OtherTable { table, goal } if table.shape().size() != goal.size() => {
                write!(f, "the table is for {}, not for {}", table.shape(), goal.size())
            }
            EngineError::OtherTable { table, goal } => {
                write!(f, "the table is for the goal {table}, not for {goal}")
            }
            EngineError::GaveUp { at_least } => write!(
                f,
                "the search gave up, having shown that at least {at_least} moves are needed: allow it more time, or ask for a quick solution"
            ),
            EngineError::NotSearched => {
                f.write_str("this needs a search, which a quick engine does not make")
            }
            EngineError::NoScramble => f.write_str("no board was found at those distances"),
            #[cfg(feature = "table-file")]
            EngineError::Table(error) => write!(f, "{error}"),
        })
    }
}

impl core::error::Error for EngineError {}

#[cfg(feature = "table-file")]
impl From<TableError> for EngineError {
    fn from(error: TableError) -> EngineError {
        EngineError::Table(error)
    }
}

impl From<core::convert::Infallible> for EngineError {
    fn from(never: core::convert::Infallible) -> EngineError {
        match never {}
    }
}
