//! The 15-puzzle's embedded pattern databases.

use std::path::Path;
use std::{fs, io};

use crate::generate::databases::Plan;
use crate::generate::pattern::on_this_thread;
use crate::layout::cells;
use crate::rules::Size;

/// Two patterns of six tiles, which serve every goal, and the three that share the blank's quadrant.
///
/// ```text
/// A A A A
/// B B A A
/// B B c c
/// B B c c
/// ```
pub fn write(out: &Path) -> io::Result<()> {
    let size = Size::FIFTEEN_PUZZLE;
    let splits = cells::quadrant(size).map(|blank| [0x00cf, 0x3330, 0xcc00 & !(1 << blank)]);
    let set = Plan::new(size, &splits).generate(on_this_thread, |_, _| {})?;
    fs::write(out.join("fifteen.bin"), set)
}
