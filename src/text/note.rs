//! What the reader assumed.

use core::fmt;

use super::error::{Cause, Cure, Excerpt, ParseError};
use crate::rules::Size;
use crate::rules::pad::pad;

/// A remark on the input, such as that a title was skipped or a count was wrong. It displays with
/// its line number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub(super) line: u64,
    pub(super) remark: Remark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    Title(Excerpt),
    /// The number that the line counts from.
    MayBeHeader(u16),
    MayBeCount,
    WrongCount {
        promised: u64,
        found: u64,
    },
    OddBlank(Excerpt),
    HiddenBoard,
    OtherSize {
        found: Size,
        wanted: Size,
    },
    MayBeGoal,
    UnusedBoard(Excerpt),
    UnusedAnswer(Excerpt),
    NoGoal,
    Empty,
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
    /// Something unusual was read as the blank.
    OddBlank,
    /// A comment may be a board with `#` as its blank.
    HiddenBoard,
    /// A board shows another size than the one that was set.
    OtherSize,
    /// A board, or a field that was not used, may be a goal.
    MayBeGoal,
    /// A field that was not used may be the answer, and the one that was used its key.
    MayBeAnswer,
    /// A board has no goal of its own, though others may.
    NoGoal,
    /// The input is empty.
    Empty,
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
            Remark::MayBeHeader(_) => NoteKind::MayBeHeader,
            Remark::MayBeCount => NoteKind::MayBeCount,
            Remark::WrongCount { .. } => NoteKind::WrongCount,
            Remark::OddBlank(_) => NoteKind::OddBlank,
            Remark::HiddenBoard => NoteKind::HiddenBoard,
            Remark::OtherSize { .. } => NoteKind::OtherSize,
            Remark::MayBeGoal | Remark::UnusedBoard(_) => NoteKind::MayBeGoal,
            Remark::UnusedAnswer(_) => NoteKind::MayBeAnswer,
            Remark::NoGoal => NoteKind::NoGoal,
            Remark::Empty => NoteKind::Empty,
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
        matches!(self.remark, Remark::MayBeHeader(_))
    }

    /// The setting to use if the reader assumed wrongly. The message does not name it.
    #[must_use]
    pub const fn cure(&self) -> Option<Cure> {
        match self.remark {
            Remark::MayBeHeader(_) => Some(Cure::Skip(self.line)),
            Remark::HiddenBoard => Some(Cure::Blank('#')),
            Remark::MayBeGoal => Some(Cure::Pairs),
            Remark::UnusedBoard(_) => Some(Cure::GoalField),
            Remark::UnusedAnswer(_) => Some(Cure::AnswerField),
            _ => None,
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|f| {
            write!(f, "line {}: ", self.line)?;
            match self.remark {
                Remark::Title(title) => write!(f, "skipped {title} as a title"),
                Remark::MayBeHeader(first) => {
                    write!(f, "read {first} to {} as a board, but it may be a header", first + 8)
                }
                Remark::MayBeCount => f.write_str(
                    "read the lone number as the first cell, and not as a size or a count",
                ),
                Remark::WrongCount { promised, found } => {
                    write!(f, "{}", ParseError::new(Cause::WrongCount { promised, found }, ""))
                }
                Remark::OddBlank(text) => write!(f, "read the odd one out as the blank, in {text}"),
                Remark::HiddenBoard => f.write_str("skipped a comment, but it may be a board"),
                Remark::OtherSize { found, wanted } => {
                    write!(f, "read a {found} board, as its text shows, and not a {wanted} one")
                }
                Remark::MayBeGoal => f.write_str("read this as a board, but it may be a goal"),
                Remark::UnusedBoard(name) => {
                    write!(f, "passed over the board in field {name}, but it may be the goal")
                }
                Remark::UnusedAnswer(name) => {
                    write!(f, "passed over field {name}, but it may be the answer to judge")
                }
                Remark::NoGoal => f.write_str("no goal is given here, so the default is used"),
                Remark::Empty => f.write_str("the input is empty"),
            }
        })
    }
}
