//! Why a table could not answer.

use core::fmt;

use crate::rules::pad::pad;
use crate::rules::shape::Shape;
use crate::value::grid::Grid;

/// The newest format that this release reads.
const NEWEST_VERSION: u32 = 1;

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
        /// The first such board.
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
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|f| match *self {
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
        })
    }
}

impl core::error::Error for TableError {}
