//! An open pattern table. Format version 2 has a narrow [frame](crate::layout::frame) and is for
//! 4×4. Version 3 has a header, and either a wide frame or the multi-tile metric.
//!
//! ```text
//! the prefix  the header, if any  a checksum for each page  zeros  the body, from a page's start
//! ```

use core::fmt;

use super::error::TableError;
use super::pages::{PAGE_LEN, Pages};
use super::prefix::{self, FIFTEEN_VERSION, Prefix, SIZED_HEADER_LEN, SIZED_VERSION};
use crate::layout::databases::{self, MAX_SET_LEN};
use crate::layout::frame::Frame;
use crate::rules::Size;
use crate::value::Metric;

pub(super) const TWENTY_FOUR_PUZZLE: Size = match Size::new(5, 5) {
    Ok(size) => size,
    Err(_) => unreachable!(),
};

/// The bytes of a file of large pattern databases, with which an [`Engine`](crate::Engine) solves
/// 4×4 boards several times faster, or 5×5 boards that are out of its reach without. One file
/// serves every goal of its size, and the answers are the same.
///
/// ```no_run
/// use tilebase::table::PatternTable;
///
/// let bytes = std::fs::read("4x4.table")?;
/// assert_eq!(PatternTable::from_bytes(&bytes)?.format_version(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PatternTable<'a> {
    pub(crate) kind: Kind,
    /// The directory and the zone lists have been checked.
    pub(crate) pages: Pages<'a>,
    #[cfg(feature = "std")]
    pub(super) padding: (usize, &'a [u8]),
}

impl<'a> PatternTable<'a> {
    /// The sizes for which one can be built.
    ///
    /// ```
    /// use tilebase::table::PatternTable;
    ///
    /// assert_eq!(PatternTable::SIZES.map(|size| size.to_string()), ["4x4", "5x5"]);
    /// ```
    pub const SIZES: [Size; 2] = [Size::FIFTEEN_PUZZLE, TWENTY_FOUR_PUZZLE];

    /// Opens a table. It reads the index, which is about 1% of the file or less, and copies nothing.
    /// The bytes need no alignment.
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
        let Prefix { version, len: body_len, checksum } =
            Prefix::read(bytes, &[FIFTEEN_VERSION, SIZED_VERSION])?;
        let kind = match version {
            FIFTEEN_VERSION => Kind { frame: Frame::FIFTEEN_PUZZLE, metric: Metric::Single },
            _ => Kind::read(&bytes[prefix::LEN..][..SIZED_HEADER_LEN])?,
        };
        let Offsets { header_end, checksums_end, body } = Offsets::new(kind, body_len);
        TableError::unless_len(bytes.len(), body.saturating_add(body_len))?;
        if body_len > MAX_SET_LEN {
            return Err(TableError::Inconsistent);
        }
        let checksums = bytes[header_end..checksums_end].as_chunks().0;
        let pages = Pages::new(bytes, body, checksums, checksum);
        let index_len = match kind {
            #[cfg(feature = "multi-tile")]
            Kind { metric: Metric::Multi, .. } => {
                (body_len == crate::backend::multi::databases::SET_LEN).then_some(0)
            }
            Kind { frame, .. } => index_len(frame, pages.check(databases::directory_len(frame))?),
        };
        pages.check(index_len.ok_or(TableError::Inconsistent)?)?;
        Ok(PatternTable {
            kind,
            pages,
            #[cfg(feature = "std")]
            padding: (checksums_end, &bytes[checksums_end..body]),
        })
    }

    /// The size of the boards that it is for.
    ///
    /// ```no_run
    /// use tilebase::table::PatternTable;
    ///
    /// let bytes = std::fs::read("5x5.table")?;
    /// assert_eq!(PatternTable::from_bytes(&bytes)?.size().to_string(), "5x5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn size(&self) -> Size {
        self.kind.frame.size
    }

    /// The metric that it is for.
    ///
    /// ```no_run
    /// use tilebase::Metric;
    /// use tilebase::table::PatternTable;
    ///
    /// let bytes = std::fs::read("4x4-multi.table")?;
    /// assert_eq!(PatternTable::from_bytes(&bytes)?.metric(), Metric::Multi);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn metric(&self) -> Metric {
        self.kind.metric
    }

    /// The version of the file's format.
    #[must_use]
    pub const fn format_version(&self) -> u32 {
        self.kind.version()
    }
}

/// What a table is for.
#[derive(Clone, Copy)]
pub struct Kind {
    pub frame: Frame,
    pub metric: Metric,
}

impl Kind {
    pub const fn version(self) -> u32 {
        if self.frame.is_wide() || matches!(self.metric, Metric::Multi) {
            SIZED_VERSION
        } else {
            FIFTEEN_VERSION
        }
    }

    /// The header has the rows, the columns and the metric, and then zeros for later kinds to set.
    fn read(header: &[u8]) -> Result<Kind, TableError> {
        match *header {
            [_, _, _, ref rest @ ..] if rest.iter().any(|&byte| byte != 0) => None,
            [rows @ ..=Frame::WIDE_SIDE, columns @ ..=Frame::WIDE_SIDE, 0, ..] => {
                let size = Size::new(rows.into(), columns.into()).ok();
                size.map(|size| Kind { frame: Frame::wide(size), metric: Metric::Single })
            }
            [4, 4, 1, ..] if cfg!(feature = "multi-tile") => {
                Some(Kind { frame: Frame::FIFTEEN_PUZZLE, metric: Metric::Multi })
            }
            _ => None,
        }
        .ok_or(TableError::UnknownKind)
    }

    #[cfg(feature = "std")]
    pub fn write(self, header: &mut [u8]) {
        if let [rows, columns, metric, ..] = header {
            (*rows, *columns) = (self.frame.size.rows() as u8, self.frame.size.columns() as u8);
            *metric = u8::from(self.metric == Metric::Multi);
        }
    }
}

/// Where the parts of a file are.
pub(super) struct Offsets {
    pub header_end: usize,
    pub checksums_end: usize,
    pub body: usize,
}

impl Offsets {
    pub fn new(kind: Kind, body_len: usize) -> Offsets {
        let header_end =
            prefix::LEN + if kind.version() == SIZED_VERSION { SIZED_HEADER_LEN } else { 0 };
        let checksums_end = header_end + 4 * body_len.div_ceil(PAGE_LEN);
        Offsets { header_end, checksums_end, body: checksums_end.next_multiple_of(PAGE_LEN) }
    }
}

/// Where the last zone list ends, if each split shares out every tile.
fn index_len(frame: Frame, directory: &[u8]) -> Option<usize> {
    let mut len = directory.len();
    for (blank, records) in databases::splits(frame, directory) {
        let mut unclaimed = frame.board ^ 1 << blank;
        for record in records {
            unclaimed = (record.homes & !unclaimed == 0).then_some(unclaimed ^ record.homes)?;
            len = len.max(record.zones_end(frame)?);
        }
        (unclaimed == 0).then_some(())?;
    }
    Some(len)
}

impl fmt::Debug for PatternTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PatternTable").field("size", &self.size()).finish_non_exhaustive()
    }
}
