//! Text that has yet to be accounted for.

use crate::text::chars::split_comment;
use crate::text::error::ParseError;
use crate::text::lexer::Lexer;

/// A piece of the input. It cannot be copied, and has three ends: it is read as cells, it is
/// refused, or the check takes it. A debug build panics if one is dropped in any other way.
#[must_use = "text is read, refused, or passed to the check"]
pub struct Span<'a> {
    line: u64,
    text: &'a str,
}

impl<'a> Span<'a> {
    #[inline]
    pub fn new(line: u64, text: &'a str) -> Span<'a> {
        Span { line, text }
    }

    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The text, for a look.
    #[inline]
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The same text, where it is a field of the record on `line`.
    #[cfg(feature = "records")]
    pub fn on_line(self, line: u64) -> Span<'a> {
        Span::new(line, self.take())
    }

    /// The text before a comment, and the comment with its `#`.
    pub fn split_comment(self) -> (Span<'a>, Span<'a>) {
        let line = self.line;
        let (text, comment) = split_comment(self.take());
        (Span::new(line, text), Span::new(line, comment))
    }

    #[inline]
    pub fn into_cells(self, blank: Option<char>) -> Lexer<'a> {
        Lexer::new(self.take(), blank)
    }

    /// The error that quotes it.
    pub fn refuse(self, template: &'static str) -> ParseError {
        let line = self.line;
        ParseError::unrecognised(template, self.take()).at(line)
    }

    #[inline]
    pub(super) fn into_checked(self) -> &'a str {
        self.take()
    }

    #[inline]
    fn take(mut self) -> &'a str {
        core::mem::take(&mut self.text)
    }
}

#[cfg(all(debug_assertions, feature = "std"))]
impl Drop for Span<'_> {
    fn drop(&mut self) {
        let is_lost = !self.text.is_empty() && !std::thread::panicking();
        assert!(!is_lost, "{:?} was skipped without the check", self.text);
    }
}

#[cfg(all(test, debug_assertions, feature = "std"))]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "skipped without the check"]
    fn a_span_cannot_be_dropped() {
        let (cells, _comment) = Span::new(1, "1234567x8 # easy").split_comment();
        cells.into_cells(None);
    }
}
