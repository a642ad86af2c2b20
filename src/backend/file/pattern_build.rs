//! Making a pattern table, and proving one by making it again.

use std::vec;
use std::vec::Vec;

use super::blocks::checksum;
use super::error::TableError;
use super::pages::PAGE_LEN;
use super::pattern_table::{self, PatternTable};
use super::prefix::{self, PATTERNS_VERSION, Prefix};
use crate::generate::databases::Plan;
use crate::generate::pattern::Spread;
use crate::layout::databases::{Record, Splits};
use crate::rules::Size;

/// The top half is one pattern, and the bottom half another. That takes 17 MB for each home of the
/// blank, so the two on an edge, which no named goal has, leave out the corner's tile.
///
/// ```text
/// centre    right edge  bottom edge  corner
/// A A A A    A A A A     A A A A     A A A A
/// A A A A    A A A A     A A A A     A A A A
/// B B . B    B B B .     B B B B     B B B B
/// B B B B    B B B c     B B . c     B B B .
/// ```
const SPLITS: Splits =
    [[0x00ff, 0xfb00, 0], [0x00ff, 0x7700, 0x8000], [0x00ff, 0x3f00, 0x8000], [0x00ff, 0x7f00, 0]];

#[cfg(feature = "rayon")]
const SPREAD: Spread = |zones, job| {
    use rayon::prelude::*;
    zones.par_iter_mut().try_for_each(job)
};
#[cfg(not(feature = "rayon"))]
const SPREAD: Spread = crate::generate::pattern::on_this_thread;

impl PatternTable<'_> {
    /// The bytes of the table file. They are the same on every host, and for any number of threads.
    /// Now and then, `progress` is given the entries done so far and the total.
    ///
    /// The file has 217 MB, and making it takes tens of seconds and under 1 GB. The `rayon` feature
    /// spreads the work over every core.
    ///
    /// ```no_run
    /// use tilebase::table::PatternTable;
    ///
    /// let bytes = PatternTable::build(|done, total| eprintln!("{done} of {total}"));
    /// std::fs::write("4x4.table", bytes)?;
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If memory runs out, which [`PatternTable::try_build`] reports as an error.
    #[must_use]
    pub fn build(progress: impl FnMut(u32, u32)) -> Vec<u8> {
        PatternTable::try_build(progress).expect("there is memory for the table")
    }

    /// [`PatternTable::build`], for a program that must outlive a lack of memory.
    ///
    /// # Errors
    ///
    /// [`TableError::OutOfMemory`].
    ///
    /// ```no_run
    /// std::fs::write("4x4.table", tilebase::table::PatternTable::try_build(|_, _| {})?)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn try_build(progress: impl FnMut(u32, u32)) -> Result<Vec<u8>, TableError> {
        let body = Plan::new(Size::FIFTEEN_PUZZLE, &SPLITS, &[])
            .generate(SPREAD, progress)
            .or(Err(TableError::OutOfMemory))?;
        let (checksums_end, start) = pattern_table::offsets(body.len());
        let mut file = vec![0; start];
        let header_checksum = Prefix::write(&mut file[..prefix::LEN], PATTERNS_VERSION, body.len());
        let checksums = file[prefix::LEN..checksums_end].as_chunks_mut().0;
        for (index, (page, stated)) in body.chunks(PAGE_LEN).zip(checksums).enumerate() {
            *stated = checksum(header_checksum, index, page).to_le_bytes();
        }
        file.try_reserve_exact(body.len()).or(Err(TableError::OutOfMemory))?;
        file.extend(body);
        Ok(file)
    }

    /// Checks every byte against its checksum. Then it runs the [builder](PatternTable::build)
    /// again, at the same cost, and holds every entry to the result.
    ///
    /// # Errors
    ///
    /// The first fault found, or [`TableError::OutOfMemory`].
    pub fn verify(&self) -> Result<(), TableError> {
        self.verify_with_progress(|_, _| {})
    }

    /// [`PatternTable::verify`], which now and then gives `progress` the entries done so far and
    /// the total.
    ///
    /// # Errors
    ///
    /// The first fault found, or [`TableError::OutOfMemory`].
    pub fn verify_with_progress(&self, progress: impl FnMut(u32, u32)) -> Result<(), TableError> {
        let (start, padding) = self.padding;
        if padding.iter().any(|&byte| byte != 0) {
            return Err(TableError::Damaged { start, end: start + padding.len() });
        }
        let body = self.pages.check(self.pages.body.len())?;
        let directory = Record::directory(body).ok_or(TableError::Inconsistent)?;
        let plan = Plan::new(
            Size::FIFTEEN_PUZZLE,
            &directory.map(|split| split.map(|record| record.homes)),
            &[],
        );
        // The length comes first, so that a small forgery cannot ask for a large search.
        let is_right = plan.len == body.len()
            && body.starts_with(&plan.index)
            && plan.generate(SPREAD, progress).or(Err(TableError::OutOfMemory))? == body;
        if is_right { Ok(()) } else { Err(TableError::Inconsistent) }
    }
}
