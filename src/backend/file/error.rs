//! Why a table could not answer.

use core::cmp::Ordering;
use core::fmt;

use crate::rules::pad::pad;
use crate::rules::{Shape, Size};
use crate::value::Grid;

/// The newest format that this release reads.
const NEWEST_VERSION: u32 = 3;

/// A table that cannot be opened, is damaged where a query looked, or is not for the board.
///
/// ```
/// use tilebase::table::{Table, TableError};
///
/// assert_eq!(Table::from_bytes(b"1 2 3 4 5 6 7 8 x").unwrap_err(), TableError::NotATable);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableError {
    /// The bytes do not start as a table does.
    NotATable,
    /// The format is one that this release does not know.
    #[non_exhaustive]
    UnknownVersion {
        /// The version that the table states.
        version: u32,
    },
    /// There are fewer bytes than the table needs.
    #[non_exhaustive]
    Truncated {
        /// How many there are.
        len: usize,
    },
    /// There are bytes after the table's end.
    #[non_exhaustive]
    TooLong {
        /// How many there are in all.
        len: usize,
        /// How many the table has.
        expected: usize,
    },
    /// Some bytes do not match their checksum.
    #[non_exhaustive]
    Damaged {
        /// Where they start.
        start: usize,
        /// Where they end.
        end: usize,
    },
    /// The checksums hold, but the contents cannot be right.
    Inconsistent,
    /// The checksums hold, but a board's entry disagrees with the moves of the puzzle.
    #[non_exhaustive]
    WrongEntry {
        /// Such a board that is nearest to the goal.
        board: Grid,
    },
    /// The board asked about has another shape than the table.
    #[non_exhaustive]
    OtherShape {
        /// The table's shape.
        table: Shape,
        /// The board's shape.
        board: Shape,
    },
    /// The bytes are a complete table, which `Table` opens and `PatternTable` does not.
    IsCompleteTable,
    /// The bytes are pattern databases, which `PatternTable` opens and `Table` does not.
    IsPatternTable,
    /// Building or proving a table needs more memory than the system would give.
    OutOfMemory,
    /// The format is known, but its header names a size or a metric that this build has no search
    /// for.
    UnknownKind,
    /// Pattern databases cannot be built for a size, in the metric that was asked for.
    #[non_exhaustive]
    NoPatterns {
        /// That size.
        size: Size,
    },
}

impl TableError {
    /// Fails unless a file has the length that its header implies.
    pub(super) fn unless_len(len: usize, expected: usize) -> Result<(), TableError> {
        match len.cmp(&expected) {
            Ordering::Less => Err(TableError::Truncated { len }),
            Ordering::Equal => Ok(()),
            Ordering::Greater => Err(TableError::TooLong { len, expected }),
        }
    }
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|f| {
            match *self {
            TableError::NotATable => f.write_str("this is not a tilebase table"),
            TableError::UnknownVersion { version } => write!(
                f,
                "the table has format version {version}, but this release reads up to {}: it is newer, or damaged",
                NEWEST_VERSION
            ),
            TableError::Truncated { len } => {
                write!(f, "the table is truncated: it ends after {len} bytes")
            }
            TableError::TooLong { len, expected } => {
                write!(f, "the table is damaged: it has {len} bytes, but should have {expected}")
            }
            TableError::Damaged { start, end } => {
                write!(f, "the table is damaged: bytes {start}..{end} do not match their checksum")
            }
            TableError::Inconsistent => f.write_str(
                "the table is wrong: its checksums hold, but its contents cannot be right",
            ),
            TableError::WrongEntry { board } => {
                write!(
                    f,
                    "the table is wrong: its entry for {board} disagrees with the moves of the puzzle"
                )
            }
            TableError::OtherShape { table, board } => {
                write!(f, "the table is for {table}, but the board is {board}")
            }
            TableError::IsCompleteTable => {
                f.write_str("this is a complete table, not pattern databases")
            }
            TableError::IsPatternTable => {
                f.write_str("this table holds pattern databases, and is not a complete one")
            }
            TableError::OutOfMemory => f.write_str("out of memory"),
            TableError::UnknownKind => {
                f.write_str("the table is of a kind that this build does not know: it is newer, or needs the `multi-tile` feature")
            }
            TableError::NoPatterns { size } => {
                write!(f, "there are no such pattern databases for {size}: only for 4x4, and for 5x5 in the single-tile metric")
            }
        }
        })
    }
}

impl core::error::Error for TableError {}
