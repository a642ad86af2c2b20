//! A first column that counts up from 0 or 1, before whole boards. The grammar needs no help with
//! one before brackets, where it can be no tile.

use std::string::String;

use crate::text::chars::{number, split_comment};
use crate::text::error::{Cure, ParseErrorKind};
use crate::text::from_str::try_board;
use crate::text::grammar::{Found, Grammar, Layout, Sink, Tally, is_empty};
use crate::text::lexer::Lexer;
use crate::text::skipped::Span;

enum State {
    /// Before the first board.
    Unknown,
    /// The first line, whose number is an index if the second line agrees.
    Holding {
        line: u64,
        text: String,
        is_good: bool,
    },
    /// The index that is due, and the last one seen.
    Counting {
        due: u64,
        last: u64,
    },
    Absent,
}

pub struct Index {
    state: State,
    blank: Option<char>,
}

impl Index {
    pub fn new(blank: Option<char>) -> Index {
        Index { state: State::Unknown, blank }
    }

    #[inline]
    pub fn is_absent(&self) -> bool {
        matches!(self.state, State::Absent)
    }

    pub fn is_holding(&self) -> bool {
        matches!(self.state, State::Holding { .. })
    }

    /// Whether it holds a line that is a bad board with an index or without.
    pub fn holds_bad_board(&self) -> bool {
        matches!(self.state, State::Holding { is_good: false, .. })
    }

    /// Gives the grammar a line, without its index.
    #[inline]
    pub fn read(&mut self, grammar: &mut Grammar, line: u64, text: &str, out: &mut Sink) {
        if self.is_absent() {
            grammar.read(line, text, out)
        } else {
            self.read_column(grammar, line, text, out)
        }
    }

    fn read_column(&mut self, grammar: &mut Grammar, line: u64, text: &str, out: &mut Sink) {
        if is_empty(split_comment(text).0) || grammar.is_in_brackets() {
            return grammar.read(line, text, out);
        }
        self.settle(grammar, text, out);
        match (&self.state, split_index(text)) {
            (State::Unknown, Some((..=1, rest)))
                if self.may_be_indexed(text, rest, grammar.layout()) =>
            {
                let is_good = self.is_board(rest, grammar.layout());
                self.state = State::Holding { line, text: text.into(), is_good };
            }
            (&State::Counting { due, last }, Some((index, rest))) => {
                self.state = State::Counting { due: due + 1, last: index };
                if index == due || Some(index) == last.checked_add(1) {
                    return grammar.read(line, rest, out);
                }
                grammar.finish(out);
                let template = "the first column no longer counts up by one, so it may be no index";
                let error =
                    Span::new(line, text).refuse(template).of_kind(ParseErrorKind::Ambiguous);
                out(Found::Invalid(error.cured_by(Cure::BoardField)));
            }
            (state, _) => {
                grammar.read(line, text, out);
                if matches!(state, State::Unknown) && grammar.has_started() {
                    self.state = State::Absent;
                }
            }
        }
    }

    /// Settles a held line by the `next`. They have indexes if more of them are boards without.
    fn settle(&mut self, grammar: &mut Grammar, next: &str, out: &mut Sink) {
        let State::Holding { line, text, .. } = &self.state else { return };
        let layout = grammar.layout();
        let boards =
            |texts: [&str; 2]| texts.iter().filter(|text| self.is_board(text, layout)).count();
        match (split_index(text), split_index(next)) {
            (Some((first, rest)), Some((second, next_rest)))
                if second == first + 1 && boards([rest, next_rest]) > boards([text, next]) =>
            {
                grammar.read(*line, rest, out);
                self.state = State::Counting { due: second, last: first };
            }
            _ => self.release(grammar, out),
        }
    }

    /// Gives the grammar any held line, as it is.
    pub fn release(&mut self, grammar: &mut Grammar, out: &mut Sink) {
        if let State::Holding { line, text, .. } = &self.state {
            grammar.read(*line, text, out);
            self.state = State::Absent;
        }
    }

    /// Whether a line is no board, and is long enough to be one without its first number.
    fn may_be_indexed(&self, text: &str, rest: &str, layout: Layout) -> bool {
        let tally = Tally::of(Lexer::new(split_comment(rest).0, self.blank), layout.size);
        (tally.slashes > 0 || layout.is_long(tally.cells(layout.size)))
            && !self.is_board(text, layout)
    }

    fn is_board(&self, text: &str, layout: Layout) -> bool {
        try_board(text, layout, self.blank).is_some()
    }
}

/// The number that starts a line, and the text after it and its delimiter.
fn split_index(line: &str) -> Option<(u64, &str)> {
    let line = line.trim_ascii_start();
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let index = number(&line[..line.len() - rest.len()])?;
    Some((index, rest.strip_prefix([' ', ',', ';', '\t'])?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::grammar::record;

    /// Whether each result is a board.
    fn read(text: &str) -> std::vec::Vec<bool> {
        let mut grammar = Grammar::new(Layout::default(), None);
        let mut index = Index::new(None);
        let found = record(|out| {
            text.lines().for_each(|line| index.read(&mut grammar, 1, line, out));
            index.release(&mut grammar, out);
            grammar.finish(out);
        });
        found.iter().map(|found| found.contains('[')).collect()
    }

    #[test]
    fn two_lines_show_an_index() {
        assert_eq!(read("0 23415x768\n1 23415x768\n3 23415x768"), [true, true, false]);
        assert_eq!(read("1 1 2/3 0\n2 1 0/3 2"), [true, true]);
        assert_eq!(read("1 23415x768"), [false]);
    }

    #[test]
    fn a_bad_first_board_does_not_hide_the_index() {
        assert_eq!(read("1 1234567x\n2 23415x768"), [false, true]);
    }
}
