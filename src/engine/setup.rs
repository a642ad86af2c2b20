//! An engine's settings, and its choice of a back end.

use alloc::boxed::Box;
use core::fmt;

use super::backend::Backend;
use super::error::EngineError;
#[cfg(all(feature = "std", feature = "table-file"))]
use super::given::Given;
use super::lookup::Lookup;
#[cfg(feature = "search")]
use super::{
    classes::ClassTables,
    limits::Limits,
    renamed::Renamed,
    searcher::{Searcher, Settings},
};
#[cfg(feature = "std")]
use crate::backend::residues::{self, walk::Walker};
#[cfg(feature = "fifteen")]
use crate::backend::search::patterns::Store;
use crate::direct::solver::Solver;
use crate::value::{Board, Metric, Puzzle, TieOrder};
#[cfg(all(feature = "std", feature = "table-file"))]
use crate::{backend::file::error::TableError, direct::grid_solver::GridSolver, rules::size::Size};

/// Every question, for any size and goal. It chooses how to answer, and keeps what that takes.
///
/// It needs the `alloc` feature.
///
/// | Board | Answered from |
/// | --- | --- |
/// | Any, if the engine was given a complete table | That table |
/// | 3×3 | The embedded tables |
/// | Up to 8 cells | A table that it builds on first use, with the `std` feature |
/// | 4×4 | A search over embedded tables or a given pattern table, with the `fifteen` feature |
/// | 5×5, if the engine was given its pattern table | A search over that table |
/// | A `Target` with free cells or equal tiles | A search over tables that it builds for the goal, with the `search` feature |
/// | Any other | A search with no tables, with the `search` feature |
///
/// Some of its methods are there only with a feature:
///
/// | Feature | Methods |
/// | --- | --- |
/// | `search` | `quick`, `effort`, `any_shortest`, `with_watcher`, `stages`, `shorten`, `scramble_distances` |
/// | `search` and `std` | `with_timeout`, `with_usual_timeout`, `with_threads` |
/// | `fifteen` | `with_vector_path` |
/// | `multi-tile` | `metric` |
/// | `std` and `table-file` | `with_table`, `table_size`, `table_goal` |
///
/// A search has no time limit until it is given one, and can take years on a random 6×6 board.
/// With `std`, one that lasts more than a few milliseconds uses every free core.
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
    pub(super) order: TieOrder,
    pub(super) metric: Metric,
    #[cfg(feature = "std")]
    built: residues::tables::Tables,
    #[cfg(all(feature = "std", feature = "table-file"))]
    pub(super) given: Option<Given>,
    #[cfg(feature = "search")]
    pub(super) search: Limits,
    #[cfg(feature = "search")]
    class_tables: ClassTables,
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

    /// This engine, counting moves in another [`Metric`]. Every length and distance follows from it.
    /// [`Metric::Multi`] is looked up for up to nine cells. Larger boards are searched, which reaches
    /// far only on 4×4, with a pattern table that was built for it.
    ///
    /// It needs the `multi-tile` feature.
    ///
    /// ```
    /// use tilebase::{Board, Engine, Metric};
    ///
    /// let (engine, goal) = (Engine::new().metric(Metric::Multi), Board::STANDARD.into());
    /// assert_eq!(engine.distance(&"123456x78".parse()?, &goal)?, Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "multi-tile")]
    #[must_use]
    pub fn metric(mut self, metric: Metric) -> Engine {
        self.metric = metric;
        self
    }

    /// This engine, answering from the bytes of a table file: a vector, a mapped file, or a
    /// `&'static [u8]`. With a complete table, it then refuses any goal that the table is not
    /// for. A pattern table serves every goal of its size, and leaves other sizes as they were.
    ///
    /// It needs the `std` and `table-file` features.
    ///
    /// # Errors
    ///
    /// As [`Table::from_bytes`](crate::table::Table::from_bytes).
    ///
    /// ```
    /// use tilebase::{Engine, table};
    ///
    /// let engine = Engine::new().with_table(table::build("123/x54".parse()?))?;
    /// let goal = engine.table_goal().unwrap();
    /// assert_eq!(engine.distance(&"123/5x4".parse()?, &goal)?, Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(all(feature = "std", feature = "table-file"))]
    pub fn with_table(
        mut self,
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Engine, TableError> {
        self.given = Some(Given::open(Box::new(bytes))?);
        Ok(self)
    }

    /// The size of the table that it was given, if any.
    ///
    /// It needs the `std` and `table-file` features.
    #[cfg(all(feature = "std", feature = "table-file"))]
    #[must_use]
    pub fn table_size(&self) -> Option<Size> {
        self.given.as_ref().map(Given::size)
    }

    /// The goal of the complete table that it was given, if any.
    ///
    /// It needs the `std` and `table-file` features.
    #[cfg(all(feature = "std", feature = "table-file"))]
    #[must_use]
    pub fn table_goal(&self) -> Option<Puzzle> {
        Some(self.given.as_ref()?.complete()?.goal().into())
    }

    pub(super) fn backend(&self, goal: &Puzzle) -> Result<Box<dyn Backend<'_> + '_>, EngineError> {
        #[cfg(feature = "search")]
        if goal.has_names() {
            return self.backend_by_names(goal);
        }
        match self.lookup(goal)? {
            Some(lookup) => Ok(lookup),
            #[cfg(feature = "search")]
            None => Ok(Box::new(Searcher::new(self.settings(), goal))),
            #[cfg(not(feature = "search"))]
            None => Err(EngineError::without_table(goal)),
        }
    }

    #[cfg(feature = "search")]
    fn backend_by_names(&self, goal: &Puzzle) -> Result<Box<dyn Backend<'_> + '_>, EngineError> {
        if goal.is_whole() {
            let numbered = self.backend(&goal.without_names())?;
            return Ok(Box::new(Renamed { numbered, goal: goal.clone() }));
        }
        #[cfg(all(feature = "std", feature = "table-file"))]
        if self.table_size() == Some(goal.size()) {
            return Err(EngineError::NeedsWholeGoal { what: "a table file" });
        }
        if self.metric == Metric::Multi && !self.search.is_quick {
            let what = "shortest solutions in the multi-tile metric";
            return Err(EngineError::NeedsWholeGoal { what });
        }
        Ok(Box::new(Searcher::new(self.settings(), goal)))
    }

    #[cfg(feature = "search")]
    pub(super) fn settings(&self) -> Settings<'_> {
        Settings {
            order: self.order,
            metric: self.metric,
            limits: &self.search,
            class_tables: &self.class_tables,
            watcher: self.search.watcher.as_deref(),
            #[cfg(feature = "fifteen")]
            table: self.pattern_table(),
        }
    }

    #[cfg(feature = "fifteen")]
    fn pattern_table(&self) -> Option<&dyn Store> {
        #[cfg(all(feature = "std", feature = "table-file"))]
        if let Some(table) = self.given.as_ref().and_then(Given::patterns) {
            return Some(table);
        }
        None
    }

    /// The back end for `goal`, if a complete table has its answers.
    pub(super) fn lookup(
        &self,
        goal: &Puzzle,
    ) -> Result<Option<Box<dyn Backend<'_> + '_>>, EngineError> {
        if let Some(solver) = self.embedded(goal) {
            return Ok(Some(Box::new(Lookup(solver))));
        }
        #[cfg(all(feature = "std", feature = "table-file"))]
        if let Some(given) = &self.given {
            given.check_fit(goal, self.metric)?;
            if let Some(&table) = given.complete() {
                return Ok(Some(Box::new(Lookup(GridSolver::from(table).prefer(self.order)))));
            }
        }
        #[cfg(feature = "std")]
        if let Ok(goal) = super::lookup::grid(goal)
            && goal.shape().cell_count() <= 9
        {
            return Ok(Some(Box::new(Lookup(Walker::new(
                &self.built,
                goal.0,
                self.order,
                self.metric,
            )))));
        }
        Ok(None)
    }

    /// [`Engine::backend`], for a question about `board`.
    pub(super) fn backend_for(
        &self,
        board: &Puzzle,
        goal: &Puzzle,
    ) -> Result<Box<dyn Backend<'_> + '_>, EngineError> {
        EngineError::unless_fits(board, goal)?;
        #[cfg(feature = "search")]
        if board.has_names() {
            return self.backend_by_names(goal);
        }
        self.backend(goal)
    }

    /// The solver for `goal`, if the embedded tables are the ones to answer.
    pub(super) fn embedded(&self, goal: &Puzzle) -> Option<Solver> {
        #[cfg(all(feature = "std", feature = "table-file"))]
        if self.given.as_ref().and_then(Given::complete).is_some() {
            return None;
        }
        if self.metric != Metric::Single {
            return None;
        }
        let solver = match Board::try_from(goal).ok()? {
            // A page downloads every byte, and a call from it costs more than parents would save.
            goal if cfg!(target_family = "wasm") => crate::direct::tiny::solver(goal),
            Board::STANDARD => Solver::default(),
            goal => Solver::new(goal),
        };
        Some(if self.order.is_standard() { solver } else { solver.prefer(self.order) })
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("order", &self.order)
            .field("metric", &self.metric)
            .finish_non_exhaustive()
    }
}
