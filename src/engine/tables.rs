//! The tables that an engine owns: one that it was given, and those that it built.

use alloc::boxed::Box;

use super::error::EngineError;
use crate::backend::file::error::TableError;
use crate::backend::file::table::Table;
use crate::grid_solver::GridSolver;
use crate::value::grid::Grid;
use crate::value::puzzle::Puzzle;

type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

self_cell::self_cell!(
    /// A table, with the bytes that it borrows.
    struct OwnedTable {
        owner: Bytes,
        #[covariant]
        dependent: Table,
    }
);

impl OwnedTable {
    fn open(bytes: Bytes) -> Result<OwnedTable, TableError> {
        OwnedTable::try_new(bytes, |bytes| Table::from_bytes((**bytes).as_ref()))
    }
}

/// A table this small is built in a few milliseconds, so it needs no file.
#[cfg(feature = "std")]
const MOST_CELLS_TO_BUILD: usize = 8;

#[derive(Default)]
pub struct Tables {
    given: Option<OwnedTable>,
    /// By shape, as [`Tables::built`] numbers them, and then by the goal's blank: goals that share
    /// both differ only in the names of the tiles.
    #[cfg(feature = "std")]
    built: [[std::sync::OnceLock<OwnedTable>; MOST_CELLS_TO_BUILD]; 5],
}

impl Tables {
    pub fn give(&mut self, bytes: Bytes) -> Result<(), TableError> {
        self.given = Some(OwnedTable::open(bytes)?);
        Ok(())
    }

    pub fn given_goal(&self) -> Option<Grid> {
        self.given.as_ref().map(|table| table.borrow_dependent().goal())
    }

    /// The solver for `goal`, if a table here has its answers. A given table must.
    pub fn solver(&self, goal: &Puzzle) -> Result<Option<GridSolver<'_>>, EngineError> {
        match self.given.as_ref().map(OwnedTable::borrow_dependent) {
            Some(&table) if Grid::try_from(goal) == Ok(table.goal()) => Ok(Some(table.into())),
            Some(table) => Err(EngineError::OtherTable { table: table.goal(), goal: goal.clone() }),
            #[cfg(feature = "std")]
            None => Ok(Grid::try_from(goal).ok().and_then(|goal| self.built(goal))),
            #[cfg(not(feature = "std"))]
            None => Ok(None),
        }
    }

    #[cfg(feature = "std")]
    fn built(&self, goal: Grid) -> Option<GridSolver<'_>> {
        let shape = goal.shape();
        if shape.cell_count() > MOST_CELLS_TO_BUILD {
            return None;
        }
        // One side is 2 and the other 2 to 4, so their difference tells the shapes apart.
        let table =
            self.built[shape.rows() + 2 - shape.columns()][goal.blank()].get_or_init(|| {
                let bytes = crate::backend::file::build::build(goal);
                OwnedTable::open(Box::new(bytes)).expect("a new table is sound")
            });
        GridSolver::from(*table.borrow_dependent()).with_goal(goal)
    }
}
