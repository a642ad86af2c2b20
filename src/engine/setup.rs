//! An engine's settings, and its choice of a back end.

use alloc::boxed::Box;
use core::fmt;

use super::backend::Backend;
use super::error::EngineError;
use super::lookup::Lookup;
#[cfg(feature = "table-file")]
use super::tables::Tables;
#[cfg(feature = "table-file")]
use crate::backend::file::error::TableError;
use crate::solver::Solver;
use crate::value::board::Board;
use crate::value::puzzle::Puzzle;
use crate::value::tie_order::TieOrder;

/// Every question, for any size and goal. It chooses how to answer, and keeps what that takes.
///
/// | Board | Answered from |
/// | --- | --- |
/// | Any, if the engine was given a table | That table |
/// | 3×3 | The embedded tables |
/// | Up to 8 cells | A table that it builds on first use, with the `std` and `table-file` features |
///
/// Making one does no work. Threads can share it, and dropping it frees its tables.
///
/// ```
/// use tilebase::{Engine, NamedGoal, Puzzle};
///
/// let board: Puzzle = "2 8 3/1 x 4/7 6 5".parse()?;
/// let goal = Puzzle::goal(board.size(), NamedGoal::Spiral);
/// assert_eq!(Engine::new().solve(&board, &goal)?.unwrap().to_string(), "uldr");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Engine {
    order: TieOrder,
    #[cfg(feature = "table-file")]
    tables: Tables,
}

impl Engine {
    /// An engine with no table file, under the standard tie order.
    #[must_use]
    pub fn new() -> Engine {
        Engine::default()
    }

    /// This engine, under another [`TieOrder`].
    #[must_use]
    pub fn prefer(mut self, order: TieOrder) -> Engine {
        self.order = order;
        self
    }

    /// This engine, answering from the bytes of a table file: a vector, a mapped file, or a
    /// `&'static [u8]`. It then refuses any goal that the table is not for.
    ///
    /// # Errors
    ///
    /// As [`Table::from_bytes`](crate::table::Table::from_bytes).
    ///
    /// ```
    /// # #[cfg(feature = "std")] {
    /// use tilebase::{Engine, table};
    ///
    /// let engine = Engine::new().with_table(table::build("123/x54".parse()?))?;
    /// let goal = engine.table_goal().unwrap();
    /// assert_eq!(engine.distance(&"123/5x4".parse()?, &goal)?, Some(1));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "table-file")]
    pub fn with_table(
        mut self,
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Engine, TableError> {
        self.tables.give(Box::new(bytes))?;
        Ok(self)
    }

    /// The goal of the table that it was given, if any.
    #[cfg(feature = "table-file")]
    #[must_use]
    pub fn table_goal(&self) -> Option<Puzzle> {
        self.tables.given_goal().map(Puzzle::from)
    }

    pub(super) fn backend(&self, goal: &Puzzle) -> Result<Box<dyn Backend<'_> + '_>, EngineError> {
        if let Some(solver) = self.embedded(goal) {
            return Ok(Box::new(Lookup(solver)));
        }
        #[cfg(feature = "table-file")]
        if let Some(solver) = self.tables.solver(goal)? {
            return Ok(Box::new(Lookup(solver.prefer(self.order))));
        }
        Err(EngineError::without_table(goal))
    }

    /// [`Engine::backend`], for a question about `board`.
    pub(super) fn backend_for(
        &self,
        board: &Puzzle,
        goal: &Puzzle,
    ) -> Result<Box<dyn Backend<'_> + '_>, EngineError> {
        if board.size() != goal.size() {
            return Err(EngineError::OtherSize { board: board.size(), goal: goal.size() });
        }
        self.backend(goal)
    }

    /// The solver for `goal`, if the embedded tables are the ones to answer.
    pub(super) fn embedded(&self, goal: &Puzzle) -> Option<Solver> {
        #[cfg(feature = "table-file")]
        if self.tables.given_goal().is_some() {
            return None;
        }
        let solver = match Board::try_from(goal).ok()? {
            Board::STANDARD => Solver::default(),
            goal => Solver::new(goal),
        };
        Some(if self.order.is_standard() { solver } else { solver.prefer(self.order) })
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("order", &self.order).finish_non_exhaustive()
    }
}
