//! The 8-puzzle's tables in the multi-tile metric, one for each home of the blank.

use std::path::Path;
use std::{fs, io};

use crate::generate::residues::ResidueTable;
use crate::layout::fold::Home;

pub fn write(out: &Path) -> io::Result<()> {
    for (home, name) in [(Home::Corner, "corner"), (Home::Edge, "edge"), (Home::Centre, "centre")] {
        let table = ResidueTable::to(home.goal().widen(), usize::MAX);
        fs::write(out.join(format!("{name}_pushes.bin")), table.entries.as_flattened())?;
        fs::write(
            out.join(format!("{name}_pushes_histogram.rs")),
            format!("{:?}", table.histogram),
        )?;
    }
    Ok(())
}
