//! What an engine cannot do, and the cure.

use core::fmt;

#[cfg(feature = "table-file")]
use crate::backend::file::error::TableError;
use crate::rules::Size;
use crate::rules::pad::pad;
use crate::value::sliding::IllegalMove;
use crate::value::{Grid, Metric, Puzzle};

/// Why an [`Engine`](crate::Engine) gave no answer. An unsolvable board is an answer, and no error.
///
/// It needs the `alloc` feature.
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
    /// The board lacks a tile that its goal needs. `Target::parse_board` says which.
    OtherTiles,
    /// A goal with free cells or equal tiles does not support what was asked.
    #[non_exhaustive]
    NeedsWholeGoal {
        /// What that was.
        what: &'static str,
    },
    /// Stages stop at 100 cells.
    #[non_exhaustive]
    TooLargeForStages {
        /// The size.
        size: Size,
    },
    /// One of the given moves would leave the board.
    Illegal(IllegalMove),
    /// The multi-tile metric's solutions may not fit a [`Solution`](crate::Solution).
    NeedsSingleMetric,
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
    /// The engine was given a table for this size, but for the other metric.
    #[non_exhaustive]
    OtherMetric {
        /// The table's metric.
        table: Metric,
    },
    /// The question needs a complete table, and the multi-tile metric has none above nine cells.
    #[non_exhaustive]
    NoMultiTable {
        /// The board's size.
        size: Size,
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
        /// The length of a known solution, such as a quick one, unless the watcher left no time to find one.
        at_most: Option<u32>,
        /// The board's size, if the search had no pattern databases and a table would give it some.
        lacks_table: Option<Size>,
        /// Whether it was drawing a scramble, which had then come `at_least` moves from the goal.
        is_scramble: bool,
    },
    /// The question needs a distance, and a quick engine does not search for one.
    NotSearched,
    /// No board was found at the distances that a scramble was asked for.
    NoScramble,
    /// Above 4×4, scrambles from this closed range would all be at its first distance.
    FarRange,
}

impl EngineError {
    /// Fails unless the board has the goal's size, and the tiles that it needs.
    #[inline]
    pub(super) fn unless_fits(board: &Puzzle, goal: &Puzzle) -> Result<(), EngineError> {
        if board.size() != goal.size() {
            return Err(EngineError::OtherSize { board: board.size(), goal: goal.size() });
        }
        #[cfg(feature = "search")]
        if (board.has_names() || goal.has_names())
            && crate::value::Matching::new(board, goal).is_none()
        {
            return Err(EngineError::OtherTiles);
        }
        Ok(())
    }

    /// The error for a goal that has no complete table.
    pub(super) fn without_table(goal: &Puzzle) -> EngineError {
        if goal.has_names() {
            return EngineError::NeedsWholeGoal { what: "listing or counting boards" };
        }
        Grid::try_from(goal).map_or(EngineError::TooLarge { size: goal.size() }, |goal| {
            EngineError::NeedsTable { goal }
        })
    }
}

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|f| {
            match self {
            EngineError::OtherSize { board, goal } => {
                write!(f, "the board is {board}, but its goal is {goal}")
            }
            EngineError::OtherTiles => f.write_str("the board lacks a tile that its goal needs"),
            EngineError::NeedsWholeGoal { what } => {
                write!(f, "a goal with free cells or equal tiles does not support {what}")
            }
            EngineError::TooLargeForStages { size } => {
                write!(f, "stages stop at 100 cells, as on 10x10, and the board is {size}")
            }
            EngineError::Illegal(error) => write!(f, "{error}"),
            EngineError::NeedsSingleMetric => {
                f.write_str("solutions in the multi-tile metric may not fit: use `solve_many`")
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
            EngineError::OtherMetric { table } => {
                write!(f, "the table is for the {table}-tile metric")
            }
            EngineError::NoMultiTable { size } => write!(
                f,
                "this needs a complete table, and the multi-tile metric has none for {size}: the limit is 9 cells"
            ),
            EngineError::GaveUp { at_least, is_scramble: true, .. } => write!(
                f,
                "the search for a scramble gave up at distance {at_least}: allow it more time, or take a random walk"
            ),
            EngineError::GaveUp { at_least, at_most, lacks_table, .. } => {
                match *at_most {
                    Some(most) if most == *at_least => {
                        write!(f, "the distance is {most}, but the search for the moves gave up")
                    }
                    _ => {
                        write!(
                            f,
                            "the search gave up, having shown that at least {at_least} moves are needed"
                        )?;
                        at_most.map_or(Ok(()), |most| write!(f, ", and at most {most}"))
                    }
                }?;
                f.write_str(": allow it more time, or ask for a quick solution")?;
                lacks_table.map_or(Ok(()), |size| write!(f, ", or use the {size} pattern table"))
            }
            EngineError::NotSearched => {
                f.write_str("this needs a search, which a quick engine does not make")
            }
            EngineError::NoScramble => f.write_str("no board was found at those distances"),
            EngineError::FarRange => f.write_str(
                "boards so far away are slow to prove, so the range would give only its first distance: \
                ask for one distance, leave the range open, or take a random walk",
            ),
            #[cfg(feature = "table-file")]
            EngineError::Table(error) => write!(f, "{error}"),
        }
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
