//! An open table.

use core::fmt;
use core::ops::RangeInclusive;

use super::blocks::{self, BLOCK_LEN, Blocks};
use super::error::TableError;
use super::header::{self, Decoded, Header};
use super::prefix::COMPLETE_VERSION;
use crate::rules::{Position, Shape};
use crate::value::{Grid, GridSolution};

/// The bytes of a table file, with their header checked. [`GridSolver`](crate::table::GridSolver) answers
/// from one.
///
/// ```
/// # #[cfg(feature = "std")] {
/// use tilebase::table::{self, Table};
///
/// let bytes = table::build("12/3x".parse()?);
/// let table = Table::from_bytes(&bytes)?;
/// assert_eq!(table.goal().to_string(), "12/3x");
/// assert_eq!(table.histogram(), [1, 2, 2, 2, 2, 2, 1]);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Table<'a> {
    goal: Grid,
    histogram: [u32; GridSolution::MAX_LEN + 1],
    pub(super) header: Header<'a>,
    header_end: usize,
    #[cfg(feature = "std")]
    pub(super) padding: &'a [u8],
    pub(super) blocks: Blocks<'a>,
}

impl<'a> Table<'a> {
    /// Opens a table. It reads a few hundred bytes, however large the table is, and copies and
    /// allocates nothing. The bytes need no alignment.
    ///
    /// # Errors
    ///
    /// If the bytes are not a table, are of another kind or a newer format, have the wrong length,
    /// or are damaged in the header. Damage elsewhere is an error of the query that meets it.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Table<'a>, TableError> {
        let Decoded { header, checksum, end } = header::decode(bytes)?;
        let (goal, histogram) = read_header(&header).ok_or(TableError::Inconsistent)?;
        let start = end.next_multiple_of(BLOCK_LEN);
        TableError::unless_len(bytes.len(), start + blocks::block_count(goal.shape()) * BLOCK_LEN)?;
        Ok(Table {
            goal,
            histogram,
            header,
            header_end: end,
            #[cfg(feature = "std")]
            padding: &bytes[end..start],
            blocks: Blocks { all: bytes[start..].as_chunks().0, start, header_checksum: checksum },
        })
    }

    /// The goal that the table was built for, which also gives its shape.
    #[must_use]
    pub const fn goal(&self) -> Grid {
        self.goal
    }

    /// The number of boards at each distance, from 0 to the greatest.
    #[must_use]
    pub fn histogram(&self) -> &[u32] {
        &self.histogram[..self.header.histogram.len() / 4]
    }

    /// The version of the file's format.
    #[must_use]
    pub const fn format_version(&self) -> u32 {
        COMPLETE_VERSION
    }

    /// The ranks of the boards at `distances`, if the header lists them all.
    pub(crate) fn rare_ranks(&self, distances: &RangeInclusive<u8>) -> Option<&'a [[u8; 4]]> {
        let is_rare = |boards: u32| boards <= self.header.rare_limit;
        let mut skipped = 0;
        let mut taken = 0;
        for (distance, &boards) in (0..=*distances.end()).zip(self.histogram()) {
            match (distances.contains(&distance), is_rare(boards)) {
                (true, true) => taken += boards as usize,
                (true, false) => return None,
                (false, true) => skipped += boards as usize,
                (false, false) => {}
            }
        }
        Some(&self.header.rare.as_chunks().0[skipped..][..taken])
    }

    pub(crate) fn check_rare_ranks(&self) -> Result<(), TableError> {
        if crc32fast::hash(self.header.rare) != self.header.rare_checksum {
            return Err(TableError::Damaged {
                start: self.header_end - self.header.rare.len(),
                end: self.header_end,
            });
        }
        Ok(())
    }
}

/// The goal and the histogram, if the header's fields agree with one another.
fn read_header(header: &Header<'_>) -> Option<(Grid, [u32; GridSolution::MAX_LEN + 1])> {
    let shape = Shape::new(header.rows.into(), header.columns.into()).ok()?;
    let (counts, []) = header.histogram.as_chunks() else { return None };
    let mut histogram = [0; GridSolution::MAX_LEN + 1];
    for (boards, &bytes) in histogram.get_mut(..counts.len())?.iter_mut().zip(counts) {
        *boards = u32::from_le_bytes(bytes);
    }
    let total_up_to = |limit: u32| -> u64 {
        histogram.into_iter().filter(|&boards| boards <= limit).map(u64::from).sum()
    };
    let agrees = total_up_to(u32::MAX) == u64::from(Position::solvable_count(shape))
        && 4 * total_up_to(header.rare_limit) == header.rare.len() as u64;
    let goal = Grid::new(shape, header.goal).ok()?;
    agrees.then_some((goal, histogram))
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("goal", &self.goal).finish_non_exhaustive()
    }
}
