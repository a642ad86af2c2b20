//! The lines that the grammar may look at, which may not all have arrived.

use crate::text::error::{Cause, ParseError};

/// No run of boards is longer. The tallest form, a 6×2 list with an item on each line, has 26.
const MAX_LINES: usize = 64;

/// A line that is not [empty](super::token::is_empty).
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    pub number: u64,
    /// Whether an empty line or a comment comes just before it.
    pub follows_gap: bool,
}

impl Source<'_> {
    pub fn error(&self, cause: Cause) -> ParseError {
        ParseError::new(cause, self.text).at(self.number)
    }
}

/// The lines of a [`Window`].
pub trait Sources<'a>: Iterator<Item = Source<'a>> + Clone {}

impl<'a, I: Iterator<Item = Source<'a>> + Clone> Sources<'a> for I {}

/// The answer depends on a line that has not arrived.
pub struct NeedMore;

#[derive(Clone)]
pub struct Window<I> {
    lines: I,
    is_complete: bool,
    pub taken: usize,
}

impl<'a, I: Sources<'a>> Window<I> {
    /// `is_complete` says that no more lines will follow these.
    pub fn new(lines: I, is_complete: bool) -> Window<I> {
        Window { lines, is_complete, taken: 0 }
    }

    pub fn take(&mut self) -> Result<Option<Source<'a>>, NeedMore> {
        if self.taken == MAX_LINES {
            return Ok(None);
        }
        match self.lines.next() {
            None if !self.is_complete => Err(NeedMore),
            line => {
                self.taken += usize::from(line.is_some());
                Ok(line)
            }
        }
    }
}
