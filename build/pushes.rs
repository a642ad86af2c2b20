//! The 8-puzzle's tables in the multi-tile metric, one for each home of the blank.

#[cfg(feature = "fast")]
mod push_parents;

use std::path::Path;
use std::{fs, io};

use crate::generate::residues::ResidueTable;
use crate::layout::fold::Home;

pub fn write(out: &Path) -> io::Result<()> {
    for (home, name) in [(Home::Corner, "corner"), (Home::Edge, "edge"), (Home::Centre, "centre")] {
        let mut levels = Vec::new();
        let table =
            ResidueTable::by_levels(home.goal().widen(), usize::MAX, |boards| levels.push(boards));
        #[cfg(feature = "fast")]
        if home == Home::Corner {
            fs::write(out.join("push_parents.bin"), push_parents::table(&table, &levels))?;
        }
        fs::write(out.join(format!("{name}_pushes.bin")), table.entries.as_flattened())?;
        fs::write(
            out.join(format!("{name}_pushes_histogram.rs")),
            format!("{:?}", table.histogram),
        )?;
    }
    Ok(())
}
