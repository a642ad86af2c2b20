//! Making a pattern table, and proving one by making it again.

use std::vec;
use std::vec::Vec;

use super::blocks::checksum;
use super::error::TableError;
use super::pages::PAGE_LEN;
use super::pattern_table::{Kind, Offsets, PatternTable};
use super::prefix::{self, Prefix};
use super::splits;
#[cfg(feature = "multi-tile")]
use crate::backend::multi;
use crate::generate::databases::Plan;
use crate::generate::pattern::Spread;
use crate::layout::databases;
use crate::rules::Size;
use crate::value::Metric;

#[cfg(feature = "rayon")]
const SPREAD: Spread = |zones, job| {
    use rayon::prelude::*;
    zones.par_iter_mut().try_for_each(job)
};
#[cfg(not(feature = "rayon"))]
const SPREAD: Spread = crate::generate::pattern::on_this_thread;

impl PatternTable<'_> {
    /// The bytes of the 4×4 table file. They are the same on every host, and for any number of threads.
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
        PatternTable::build_for(Size::FIFTEEN_PUZZLE, Metric::Single, progress)
    }

    /// [`PatternTable::try_build`], for any of the [sizes](PatternTable::SIZES). The 5×5 file has
    /// 137 MB. With the `multi-tile` feature, 4×4 has one of 63 MB for that metric too.
    ///
    /// # Errors
    ///
    /// [`TableError::NoPatterns`] for another size or metric, or [`TableError::OutOfMemory`].
    ///
    /// ```no_run
    /// use tilebase::table::PatternTable;
    /// use tilebase::{Metric, Size};
    ///
    /// std::fs::write("5x5.table", PatternTable::build_for(Size::new(5, 5)?, Metric::Single, |_, _| {})?)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn build_for(
        size: Size,
        metric: Metric,
        progress: impl FnMut(u32, u32),
    ) -> Result<Vec<u8>, TableError> {
        let (frame, patterns) = splits::for_size(size).ok_or(TableError::NoPatterns { size })?;
        let body = match metric {
            Metric::Single => Plan::new(frame, &patterns, &[]).generate(SPREAD, progress),
            #[cfg(feature = "multi-tile")]
            Metric::Multi if size == Size::FIFTEEN_PUZZLE => {
                multi::databases::generate(4, progress)
            }
            Metric::Multi => return Err(TableError::NoPatterns { size }),
        };
        file_of(Kind { frame, metric }, &body.or(Err(TableError::OutOfMemory))?)
    }

    /// Checks every byte against its checksum. Then it runs the [builder](PatternTable::build_for)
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
        let frame = self.kind.frame;
        #[cfg(feature = "multi-tile")]
        if self.metric() == Metric::Multi {
            let is_right =
                multi::databases::generate(4, progress).or(Err(TableError::OutOfMemory))? == body;
            return is_right.then_some(()).ok_or(TableError::Inconsistent);
        }
        let records = databases::splits(frame, body).flat_map(|(_, records)| records);
        let plan = Plan::new(frame, &Vec::from_iter(records.map(|record| record.homes)), &[]);
        // The length comes first, so that a small forgery cannot ask for a large search.
        let is_right = plan.len == body.len()
            && body.starts_with(&plan.index)
            && plan.generate(SPREAD, progress).or(Err(TableError::OutOfMemory))? == body;
        is_right.then_some(()).ok_or(TableError::Inconsistent)
    }
}

fn file_of(kind: Kind, body: &[u8]) -> Result<Vec<u8>, TableError> {
    let offsets = Offsets::new(kind, body.len());
    let mut file = vec![0; offsets.body];
    kind.write(&mut file[prefix::LEN..offsets.header_end]);
    let header_checksum =
        Prefix::write(&mut file[..offsets.header_end], kind.version(), body.len());
    let checksums = file[offsets.header_end..offsets.checksums_end].as_chunks_mut().0;
    for (index, (page, stated)) in body.chunks(PAGE_LEN).zip(checksums).enumerate() {
        *stated = checksum(header_checksum, index, page).to_le_bytes();
    }
    file.try_reserve_exact(body.len()).or(Err(TableError::OutOfMemory))?;
    file.extend(body);
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_writes_the_golden_files_from_their_bodies() {
        let version_2 = &include_bytes!("../../../tests/golden/4x4-v2.table")[..];
        for file in [version_2, include_bytes!("../../../tests/golden/3x4-v3.table")] {
            let table = PatternTable::from_bytes(file).unwrap();
            assert!(file_of(table.kind, table.pages.body).unwrap() == file);
        }
    }
}
