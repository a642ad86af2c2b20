//! An open pattern table: format version 2.
//!
//! ```text
//! magic  version  body_len  checksum  a checksum for each page  zeros  the body, from a page's start
//!   8       4        4         4
//! ```

use core::fmt;

use super::error::TableError;
use super::pages::{PAGE_LEN, Pages};
use super::prefix::{self, PATTERNS_VERSION, Prefix};
use crate::layout::cells;
use crate::layout::databases::{DIRECTORY_LEN, Record};
use crate::rules::Size;

/// The bytes of a file of large pattern databases, with which an [`Engine`](crate::Engine) solves
/// 4×4 boards several times faster. One file serves every goal, and the answers are the same.
///
/// ```no_run
/// use tilebase::table::PatternTable;
///
/// let bytes = std::fs::read("4x4.table")?;
/// assert_eq!(PatternTable::from_bytes(&bytes)?.format_version(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PatternTable<'a> {
    /// The directory and the zone lists have been checked.
    pub(crate) pages: Pages<'a>,
    #[cfg(feature = "std")]
    pub(super) padding: (usize, &'a [u8]),
}

impl<'a> PatternTable<'a> {
    /// Opens a table. It reads the index, which is about 0.1% of the file, and copies nothing. The
    /// bytes need no alignment.
    ///
    /// # Errors
    ///
    /// If the bytes are not a table, are of another kind or a newer format, have the wrong length,
    /// or are damaged in the header or the index. Damage elsewhere is an error of the search that
    /// meets it.
    ///
    /// ```
    /// # #[cfg(feature = "std")] {
    /// use tilebase::table::{self, PatternTable, TableError};
    ///
    /// let complete = table::build("12/3x".parse()?);
    /// assert_eq!(PatternTable::from_bytes(&complete).unwrap_err(), TableError::IsCompleteTable);
    /// # }
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    pub fn from_bytes(bytes: &'a [u8]) -> Result<PatternTable<'a>, TableError> {
        let Prefix { len: body_len, checksum } = Prefix::read(bytes, PATTERNS_VERSION)?;
        let (checksums_end, start) = offsets(body_len);
        TableError::unless_len(bytes.len(), start.saturating_add(body_len))?;
        let checksums = bytes[prefix::LEN..checksums_end].as_chunks().0;
        let pages = Pages::new(bytes, start, checksums, checksum);
        let index_len = index_len(pages.check(DIRECTORY_LEN)?);
        pages.check(index_len.ok_or(TableError::Inconsistent)?)?;
        Ok(PatternTable {
            pages,
            #[cfg(feature = "std")]
            padding: (checksums_end, &bytes[checksums_end..start]),
        })
    }

    /// The version of the file's format.
    #[must_use]
    pub const fn format_version(&self) -> u32 {
        PATTERNS_VERSION
    }
}

/// Where the pages' checksums end, and where the body starts.
pub(super) fn offsets(body_len: usize) -> (usize, usize) {
    let checksums_end = prefix::LEN + 4 * body_len.div_ceil(PAGE_LEN);
    (checksums_end, checksums_end.next_multiple_of(PAGE_LEN))
}

/// Where the last zone list ends, if each split shares out every tile.
fn index_len(directory: &[u8]) -> Option<usize> {
    let mut len = DIRECTORY_LEN;
    for (split, blank) in
        Record::directory(directory)?.into_iter().zip(cells::quadrant(Size::FIFTEEN_PUZZLE))
    {
        let mut unclaimed = !(1 << blank);
        for record in split {
            unclaimed = (record.homes & !unclaimed == 0).then_some(unclaimed ^ record.homes)?;
            len = len.max(record.zones_end()?);
        }
        (unclaimed == 0).then_some(())?;
    }
    Some(len)
}

impl fmt::Debug for PatternTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PatternTable").finish_non_exhaustive()
    }
}
