//! Where the tables come from: `build.rs` for 3×3, and a search on first use for smaller sizes.

use std::boxed::Box;
use std::sync::OnceLock;

use crate::generate::residues::ResidueTable;
use crate::layout::fold::Home;
use crate::layout::residues::Entry;
use crate::rules::{Position, Shape};
use crate::value::Metric;

/// The table for a sorted goal, which is also a [home](Home::goal) if it is 3×3.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub goal: Position,
    pub entries: &'a [Entry],
    pub histogram: &'a [u32],
}

/// The tables that have been built, by metric, by shape and by the goal's blank.
#[derive(Default)]
pub struct Tables([[[OnceLock<Box<ResidueTable>>; 9]; 6]; 2]);

impl Tables {
    /// The table that serves goals of this shape and blank. The shape has at most nine cells.
    #[inline]
    pub fn get(&self, metric: Metric, shape: Shape, blank: u8) -> Table<'_> {
        let (place, goal) = match shape {
            // To keep the download small, WebAssembly builds these, in a few milliseconds.
            #[cfg(all(feature = "multi-tile", not(target_family = "wasm")))]
            Shape::EIGHT_PUZZLE if metric == Metric::Multi => {
                return embedded(Home::of(blank));
            }
            Shape::EIGHT_PUZZLE => (5, Home::of(blank).goal().widen()),
            // One side is 2 and the other 2 to 4, so their difference tells the shapes apart.
            _ => (shape.rows() + 2 - shape.columns(), Position::sorted(shape, blank)),
        };
        let cell = &self.0[metric as usize][place][usize::from(goal.blank)];
        let table = cell.get().unwrap_or_else(|| {
            // A process that forked while the cell was locked would wait for it for ever.
            let built = Box::new(ResidueTable::to(
                goal,
                if metric == Metric::Single { 1 } else { usize::MAX },
            ));
            cell.get_or_init(|| built)
        });
        Table { goal, entries: &table.entries, histogram: &table.histogram }
    }
}

#[cfg(all(feature = "multi-tile", not(target_family = "wasm")))]
fn embedded(home: Home) -> Table<'static> {
    macro_rules! table {
        ($name:literal) => {
            Table {
                goal: home.goal().widen(),
                entries: include_bytes!(concat!(env!("OUT_DIR"), "/", $name, "_pushes.bin"))
                    .as_chunks()
                    .0,
                histogram: &include!(concat!(env!("OUT_DIR"), "/", $name, "_pushes_histogram.rs")),
            }
        };
    }
    match home {
        Home::Corner => table!("corner"),
        Home::Edge => table!("edge"),
        Home::Centre => table!("centre"),
    }
}
