//! What the reader finds.

use std::fmt;

use crate::rules::pad::pad;
use crate::text::error::{Cause, Excerpt, ParseError};
use crate::value::grid::Grid;

/// One thing that a [`Reader`](super::Reader) found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A board.
    Board(Entry),
    /// Text in the place of one board, or of one pair. Reading goes on after it.
    Invalid(ParseError),
    /// Something that the writer should know, but that takes no board's place.
    Note(Note),
}

/// A board, and what the text said about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line on which it starts, counted from 1.
    pub line: u64,
    /// The board. [`Board::try_from`](crate::Board::try_from) narrows a 3×3 one.
    pub board: Grid,
    /// Its own goal: the second of a pair, or a record's `goal` field.
    pub goal: Option<Grid>,
}

/// A remark on the input: a title was skipped, a count was wrong, or the first line may not
/// have been meant as cells. It displays with its line number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub(super) line: u64,
    pub(super) remark: Remark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    Title(Excerpt),
    MayBeHeader,
    MayBeCount,
    WrongCount { promised: u64, found: u64 },
}

/// The sort of remark that a [`Note`] makes. Match on this, since messages may be reworded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// A line was skipped as a title.
    Title,
    /// A line that was read as a board may be a header.
    MayBeHeader,
    /// A lone number that was read as a cell may be a size or a count.
    MayBeCount,
    /// The input does not hold as many boards as its count says.
    WrongCount,
}

impl Note {
    /// The sort of remark.
    ///
    /// ```
    /// use tilebase::text::{Event, NoteKind, Reader};
    ///
    /// let first = Reader::new("Homework\n12345678x".as_bytes()).next().unwrap()?;
    /// assert!(matches!(first, Event::Note(note) if note.kind() == NoteKind::Title));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    #[must_use]
    pub const fn kind(&self) -> NoteKind {
        match self.remark {
            Remark::Title(_) => NoteKind::Title,
            Remark::MayBeHeader => NoteKind::MayBeHeader,
            Remark::MayBeCount => NoteKind::MayBeCount,
            Remark::WrongCount { .. } => NoteKind::WrongCount,
        }
    }

    /// The line that it is about, counted from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// Whether it says that a line which was read as a board may be a header, to be
    /// [skipped](super::Reader::skip_lines).
    #[must_use]
    pub const fn suggests_skipping(&self) -> bool {
        matches!(self.remark, Remark::MayBeHeader)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|f| {
            write!(f, "line {}: ", self.line)?;
            match self.remark {
                Remark::Title(title) => write!(f, "skipped {title} as a title"),
                Remark::MayBeHeader => {
                    f.write_str("read 0 to 8 as a board, but it may be a header")
                }
                Remark::MayBeCount => f.write_str(
                    "read the lone number as the first cell, and not as a size or a count",
                ),
                Remark::WrongCount { promised, found } => {
                    write!(f, "{}", ParseError::new(Cause::WrongCount { promised, found }, ""))
                }
            }
        })
    }
}
