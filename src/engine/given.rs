//! The table file that an engine was given.

use alloc::boxed::Box;

use super::error::EngineError;
use crate::backend::file::error::TableError;
#[cfg(feature = "fifteen")]
use crate::backend::file::pattern_table::PatternTable;
use crate::backend::file::table::Table;
use crate::rules::Size;
use crate::value::{Grid, Metric, Puzzle};

type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

#[cfg_attr(feature = "fifteen", expect(clippy::large_enum_variant, reason = "it is on the heap"))]
pub enum Opened<'a> {
    Complete(Table<'a>),
    #[cfg(feature = "fifteen")]
    Patterns(PatternTable<'a>),
}

self_cell::self_cell!(
    /// A table, with the bytes that it borrows.
    pub struct Given {
        owner: Bytes,
        #[covariant]
        dependent: Opened,
    }
);

impl Given {
    pub fn open(bytes: Bytes) -> Result<Given, TableError> {
        Given::try_new(bytes, |bytes| {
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

    pub fn complete(&self) -> Option<&Table<'_>> {
        match self.borrow_dependent() {
            Opened::Complete(table) => Some(table),
            #[cfg(feature = "fifteen")]
            Opened::Patterns(_) => None,
        }
    }

    #[cfg(feature = "fifteen")]
    pub fn patterns(&self) -> Option<&PatternTable<'_>> {
        match self.borrow_dependent() {
            Opened::Complete(_) => None,
            Opened::Patterns(table) => Some(table),
        }
    }

    pub fn size(&self) -> Size {
        match self.borrow_dependent() {
            Opened::Complete(table) => table.goal().shape().size(),
            #[cfg(feature = "fifteen")]
            Opened::Patterns(table) => table.size(),
        }
    }

    /// Fails if the table is a complete one for another goal, or has the goal's size and another metric.
    pub fn check_fit(&self, goal: &Puzzle, metric: Metric) -> Result<(), EngineError> {
        let own = match self.borrow_dependent() {
            Opened::Complete(table) if Grid::try_from(goal) != Ok(table.goal()) => {
                return Err(EngineError::OtherTable { table: table.goal(), goal: goal.clone() });
            }
            Opened::Complete(_) => Metric::Single,
            #[cfg(feature = "fifteen")]
            Opened::Patterns(table) => table.metric(),
        };
        if own != metric && self.size() == goal.size() {
            Err(EngineError::OtherMetric { table: own })
        } else {
            Ok(())
        }
    }
}
