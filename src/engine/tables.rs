//! The tables that an engine owns: one that it was given, and those that it built.

use alloc::boxed::Box;

use super::error::EngineError;
use crate::backend::file::error::TableError;
#[cfg(feature = "fifteen")]
use crate::backend::file::pattern_table::PatternTable;
use crate::backend::file::table::Table;
use crate::grid_solver::GridSolver;
use crate::rules::Size;
use crate::value::{Grid, Metric, Puzzle};

type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

#[cfg_attr(feature = "fifteen", expect(clippy::large_enum_variant, reason = "it is on the heap"))]
enum Opened<'a> {
    Complete(Table<'a>),
    #[cfg(feature = "fifteen")]
    Patterns(PatternTable<'a>),
}

self_cell::self_cell!(
    /// A table, with the bytes that it borrows.
    struct OwnedTable {
        owner: Bytes,
        #[covariant]
        dependent: Opened,
    }
);

impl OwnedTable {
    fn open(bytes: Bytes) -> Result<OwnedTable, TableError> {
        OwnedTable::try_new(bytes, |bytes| {
            let bytes = (**bytes).as_ref();
            match Table::from_bytes(bytes) {
                #[cfg(feature = "fifteen")]
                Err(TableError::IsPatternTable) => {
                    PatternTable::from_bytes(bytes).map(Opened::Patterns)
                }
                complete => complete.map(Opened::Complete),
            }
        })
    }

    fn complete(&self) -> Option<&Table<'_>> {
        match self.borrow_dependent() {
            Opened::Complete(table) => Some(table),
            #[cfg(feature = "fifteen")]
            Opened::Patterns(_) => None,
        }
    }
}

/// A table this small is built in a few milliseconds, so it needs no file.
const MOST_CELLS_TO_BUILD: usize = 8;

#[derive(Default)]
pub struct Tables {
    given: Option<OwnedTable>,
    /// By shape, as [`Tables::built`] numbers them, and then by the goal's blank: goals that share
    /// both differ only in the names of the tiles.
    built: [[std::sync::OnceLock<OwnedTable>; MOST_CELLS_TO_BUILD]; 5],
}

impl Tables {
    pub fn give(&mut self, bytes: Bytes) -> Result<(), TableError> {
        self.given = Some(OwnedTable::open(bytes)?);
        Ok(())
    }

    pub fn given_goal(&self) -> Option<Grid> {
        Some(self.given.as_ref()?.complete()?.goal())
    }

    pub fn given_size(&self) -> Option<Size> {
        Some(match self.given.as_ref()?.borrow_dependent() {
            Opened::Complete(table) => table.goal().shape().size(),
            #[cfg(feature = "fifteen")]
            Opened::Patterns(table) => table.size(),
        })
    }

    #[cfg(feature = "fifteen")]
    pub fn patterns(&self) -> Option<&PatternTable<'_>> {
        match self.given.as_ref()?.borrow_dependent() {
            Opened::Complete(_) => None,
            Opened::Patterns(table) => Some(table),
        }
    }

    /// Fails if the given table is a complete one for another goal, or has the goal's size and
    /// another metric.
    pub fn check_fit(&self, goal: &Puzzle, metric: Metric) -> Result<(), EngineError> {
        match self.given.as_ref().map(OwnedTable::borrow_dependent) {
            Some(Opened::Complete(table)) if Grid::try_from(goal) != Ok(table.goal()) => {
                Err(EngineError::OtherTable { table: table.goal(), goal: goal.clone() })
            }
            Some(Opened::Complete(_)) if metric != Metric::Single => {
                Err(EngineError::OtherMetric { table: Metric::Single })
            }
            #[cfg(feature = "fifteen")]
            Some(Opened::Patterns(table))
                if table.size() == goal.size() && table.metric() != metric =>
            {
                Err(EngineError::OtherMetric { table: table.metric() })
            }
            _ => Ok(()),
        }
    }

    /// The solver for a goal that [fits](Tables::check_fit), if a table here has its answers.
    pub fn solver(&self, goal: &Puzzle) -> Option<GridSolver<'_>> {
        match self.given.as_ref().and_then(OwnedTable::complete) {
            Some(&table) => Some(table.into()),
            None => self.built(Grid::try_from(goal).ok()?),
        }
    }

    fn built(&self, goal: Grid) -> Option<GridSolver<'_>> {
        let shape = goal.shape();
        if shape.cell_count() > MOST_CELLS_TO_BUILD {
            return None;
        }
        // One side is 2 and the other 2 to 4, so their difference tells the shapes apart.
        let cell = &self.built[shape.rows() + 2 - shape.columns()][goal.blank()];
        let table = cell.get().unwrap_or_else(|| {
            // A process that forked while the cell was locked would wait for it for ever.
            let bytes = crate::backend::file::build::build(goal);
            let built = OwnedTable::open(Box::new(bytes)).expect("a new table is sound");
            cell.get_or_init(|| built)
        });
        GridSolver::from(*table.complete()?).with_goal(goal)
    }
}
