//! What the reader says of text that changes no answer.

use core::fmt;

use super::error::Cure;
use super::excerpt::Excerpt;
use crate::rules::figures::fill_quoting;
use crate::rules::pad::pad;

/// A remark on the input, such as that a title was skipped. It displays with its line number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub(crate) line: u64,
    kind: NoteKind,
    excerpt: Excerpt,
}

/// The sort of remark that a [`Note`] makes. Match on this, since messages may be reworded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// A line was skipped as a title.
    Title,
    /// Words after a board were skipped. Only the first such remark gets a note.
    Remark,
    /// Something unusual was read as the blank.
    OddBlank,
    /// A board shows another size than the one that was set.
    OtherSize,
    /// The input is two boards and no goal, so the second may be meant as one.
    MayBeGoal,
    /// The input is empty, or is a header with no rows.
    Empty,
}

impl Note {
    pub(crate) fn new(line: u64, kind: NoteKind, text: impl Into<Excerpt>) -> Note {
        Note { line, kind, excerpt: text.into() }
    }

    /// The sort of remark.
    ///
    /// ```
    /// use tilebase::records::{Event, Options, Reader};
    /// use tilebase::text::NoteKind;
    ///
    /// let first = Reader::from_text("Homework\n12345678x", Options::default()).next().unwrap()?;
    /// assert!(matches!(first, Event::Note(note) if note.kind() == NoteKind::Title));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    #[must_use]
    pub const fn kind(&self) -> NoteKind {
        self.kind
    }

    /// The line that it is about, counted from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The setting to use if the writer meant something else. The message does not name it.
    #[must_use]
    pub const fn cure(&self) -> Option<Cure> {
        match self.kind {
            NoteKind::MayBeGoal => Some(Cure::Pairs),
            _ => None,
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let template = match self.kind {
            NoteKind::Title => "skipped {text} as a title",
            NoteKind::Remark => "skipped {text} as a remark",
            NoteKind::OddBlank => "read the odd one out as the blank, in {text}",
            NoteKind::OtherSize => "the board shows its own size, {text}, so it was read at that",
            NoteKind::MayBeGoal => "read this as a second board, since no label calls it a goal",
            NoteKind::Empty => "the input is empty, or only a header",
        };
        pad(f, &|f| {
            write!(f, "line {}: ", self.line)?;
            fill_quoting(f, template, &[], &self.excerpt)
        })
    }
}
