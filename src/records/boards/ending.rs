//! An end marker after the last board: zeros where a size would stand, `END`, `EOF` or `END OF FILE`.

use std::string::String;

use crate::text::chars::{spells, split_comment, trimmed};
use crate::text::error::ParseError;
use crate::text::grammar::{Found, Grammar, Sink, Tally, is_empty};
use crate::text::lexer::Lexer;
use crate::text::skipped::Span;

#[derive(Default)]
pub struct Ending {
    /// What is the marker if nothing follows it, and its line.
    marker: Option<(u64, String)>,
}

impl Ending {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.marker.is_none()
    }

    /// Says whether it has taken the line.
    #[inline]
    pub fn take(&mut self, grammar: &mut Grammar, number: u64, line: &str, out: &mut Sink) -> bool {
        if self.is_idle() {
            return may_be_marker(line) && self.take_marker(grammar, number, line, out);
        }
        self.take_after_marker(grammar, number, line, out)
    }

    fn take_marker(
        &mut self,
        grammar: &mut Grammar,
        number: u64,
        line: &str,
        out: &mut Sink,
    ) -> bool {
        let is_marker = match trimmed(split_comment(line).0) {
            "0" | "0 0" => grammar.is_between_boards(),
            _ => is_marker_word(line),
        };
        if !is_marker || !grammar.has_started() {
            return false;
        }
        let (text, comment) = Span::new(number, line).split_comment();
        out(Found::Skipped(comment));
        self.marker = Some((number, text.into_cells(None).text.into()));
        true
    }

    fn take_after_marker(
        &mut self,
        grammar: &mut Grammar,
        number: u64,
        line: &str,
        out: &mut Sink,
    ) -> bool {
        let text = split_comment(line).0;
        if is_empty(text) {
            return false;
        }
        let Some((marker_line, marker)) = self.marker.take() else { return false };
        let size = grammar.layout().size;
        let is_blank =
            trimmed(&marker) == "0" && Tally::of(Lexer::new(text, None), size).cells(size) == 1;
        let is_label = spells(trimmed(&marker), "end") && grammar.has_labelled_start();
        if is_blank || is_label {
            grammar.read(marker_line, &marker, out);
            return false;
        }
        grammar.finish(out);
        let template = "{text} ends the input, but more follows on line {}";
        let error = ParseError::ambiguous(template).quoting(&*marker);
        out(Found::Stop(error.with_figures(&[number as usize]).at(marker_line)));
        true
    }
}

/// A test that nearly every row of a board fails at once.
#[inline]
fn may_be_marker(line: &str) -> bool {
    match line.as_bytes() {
        [b'0', b' ', b'1'..=b'9', ..] => false,
        [b' ' | b'\t', ..] => line.trim_ascii_start().starts_with(['0', 'e', 'E']),
        bytes => matches!(bytes.first(), Some(b'0' | b'e' | b'E')),
    }
}

pub fn is_marker_word(line: &str) -> bool {
    let text = trimmed(split_comment(line).0);
    ["end", "eof", "end of file"].iter().any(|marker| spells(text, marker))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::grammar::{Layout, record};

    /// How many boards are in lines that `/` parts, and whether all is well.
    fn read(text: &str) -> (usize, bool) {
        let mut grammar = Grammar::new(Layout::default(), None);
        let mut ending = Ending::default();
        let found = record(|out| {
            for line in text.split('/') {
                if !ending.take(&mut grammar, 1, line, out) {
                    grammar.read(1, line, out);
                }
            }
            grammar.finish(out);
        });
        let boards = found.iter().filter(|found| found.starts_with("3x3")).count();
        (boards, !found.iter().any(|found| found == "Ambiguous"))
    }

    #[test]
    fn only_comments_may_follow_a_marker() {
        assert_eq!(read("sample/0 0//# done"), (1, true));
        assert_eq!(read("sample/EOF/sample"), (1, false));
        assert_eq!(read("sample/end/sample"), (1, false));
    }

    #[test]
    fn a_blank_or_a_label_is_no_marker() {
        assert_eq!(read("1/2/3/4/5/6/7/8/0/0/1/2/3/4/5/6/7/8"), (2, true));
        assert_eq!(read("Start/sample/End/sample"), (2, true));
    }
}
