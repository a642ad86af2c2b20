//! Lines whose meaning the next line shows: counts, size lines, and a first column of indexes.

use super::cells::{Layout, count_above};
use super::heading::{Figure, Heading, split_index};
use super::run::Tally;
use super::shape::Shaper;
use super::validate::{Found, Sink};
use crate::rules::Size;
use crate::text::error::{Cure, ParseError, ParseErrorKind};
use crate::text::lexer::Lexer;

#[derive(Default)]
pub struct Preamble {
    pub blank: Option<char>,
    /// A count may stand over a size line, so two lines may wait.
    waiting: [Option<Heading>; 2],
    /// The count's line, and its value.
    pub count: Option<(u64, u64)>,
    /// Whether there has been a heading. Size lines may then recur, as when files are joined.
    has_headings: bool,
    /// How many lines with cells have come, up to 2.
    lines: u8,
    /// Where lines start with an index: the one that is due, and the last one seen.
    index: Option<(u64, u64)>,
}

impl Preamble {
    #[inline]
    pub fn is_active(&self, has_started: bool) -> bool {
        !has_started || self.lines < 2 || self.has_headings || self.index.is_some()
    }

    #[cfg(feature = "records")]
    pub fn is_at_rest(&self) -> bool {
        self.waiting[0].is_none() && self.index.is_none()
    }

    /// The text of a line without its index, or `None` if the line has been dealt with.
    pub fn read<'a>(
        &mut self,
        shaper: &mut Shaper,
        line: u64,
        text: &'a str,
        out: &mut Sink,
    ) -> Option<&'a str> {
        let is_between_boards = shaper.plain.lacking() <= 1 && !shaper.is_open();
        let may_head = (!shaper.has_started || self.has_headings) && is_between_boards;
        let heading = may_head
            .then(|| Heading::of(line, Lexer::new(text, self.blank), shaper.plain.layout))
            .flatten();
        match (&mut self.waiting, heading) {
            ([place @ None, _], Some(_))
            | ([Some(Heading { figure: Figure::Number(_), .. }), place @ None], Some(_)) => {
                *place = heading;
                return None;
            }
            ([Some(_), _], _) => self.settle_headings(shaper, Some(text), out),
            _ => {}
        }
        if shaper.has_started && self.lines < 2 {
            self.lines = 2;
            self.find_index(shaper, text);
        }
        let Some((due, last)) = self.index else { return Some(text) };
        let Some((index, rest)) = split_index(text) else { return Some(text) };
        self.index = Some((due + 1, index));
        if index == due || Some(index) == last.checked_add(1) {
            return Some(rest);
        }
        shaper.close(out);
        let error = ParseError::new(
            ParseErrorKind::Ambiguous,
            "the first column no longer counts up by one, so it may be no index",
        );
        out(Found::Invalid(error.quoting(text).at(line).cured_by(Cure::BoardField)));
        None
    }

    /// Finds whether the first line and this one, the second, are each an index and a whole board.
    fn find_index(&mut self, shaper: &mut Shaper, text: &str) {
        let layout = shaper.plain.layout;
        let Some((place, [_, cells @ ..])) = shaper.plain.long_line() else { return };
        let (Some((first @ ..=1, _)), Some((second, rest))) =
            (split_index(place.text.text()), split_index(text))
        else {
            return;
        };
        let len = cells.len();
        let is_board = layout.is_whole(len) && count_above(len, cells) == 0;
        if is_board && second == first + 1 && self.width(rest, layout.size) == Some(len) {
            shaper.plain.drop_index();
            self.index = Some((second, first));
        }
    }

    /// The number of cells in a line, unless it may show rows of its own.
    fn width(&self, line: &str, size: Size) -> Option<usize> {
        (!line.contains(['/', '[', '(', '{']))
            .then(|| Tally::of(Lexer::new(line, self.blank), size).cells(size))
    }

    /// Settles the lines that wait, by the text of the `next` one.
    #[inline]
    pub fn settle_headings(&mut self, shaper: &mut Shaper, next: Option<&str>, out: &mut Sink) {
        let Some(first) = self.waiting[0].take() else { return };
        let layout = shaper.plain.layout;
        let Some(second) = self.waiting[1].take() else {
            let is_row = next.is_some_and(|next| first.is_row(next, layout));
            return self.settle(shaper, first, is_row, next, out);
        };
        let second_text = second.place.text.text();
        // Under a size line of 2, two numbers are a row.
        let is_row_of_two = matches!((first.figure, second.figure), (Figure::Number(2), Figure::Sides(size)) if size.rows() != size.columns())
            && next.is_some_and(|next| self.width(next, layout.size) == Some(2));
        let is_second_row = is_row_of_two || next.is_none_or(|next| second.is_row(next, layout));
        let is_packed_row = first.place.text.text().chars().count() == layout.size.columns();
        let is_first_row = first.is_row(second_text, layout) && (is_second_row || is_packed_row);
        self.settle(shaper, first, is_first_row, is_second_row.then_some(second_text), out);
        self.settle(shaper, second, is_first_row || is_second_row, next, out);
    }

    fn settle(
        &mut self,
        shaper: &mut Shaper,
        heading: Heading,
        is_row: bool,
        next: Option<&str>,
        out: &mut Sink,
    ) {
        let (layout, Heading { place, figure }) = (shaper.plain.layout, heading);
        let width = next.and_then(|next| self.width(next, layout.size));
        let may_be_count = !shaper.has_started && self.count.is_none();
        let size = match figure {
            _ if is_row => None,
            Figure::Sides(size) | Figure::Product(size) => Some(size),
            Figure::Number(number) => {
                // `9` over a line of nine cells is more likely a count. It may still prove a side.
                let is_side = |&side: &usize| {
                    side as u64 == number && !(may_be_count && layout.is_long(side))
                };
                let size = width.filter(is_side).and_then(|side| Size::new(side, side).ok());
                if size.is_none() && may_be_count {
                    (self.count, self.has_headings) = (Some((place.line, number)), true);
                    return;
                }
                size
            }
        };
        match size {
            Some(size) => {
                shaper.close(out);
                self.has_headings = true;
                shaper.plain.layout = Layout { size, is_declared: true, ..layout };
            }
            None => shaper.read(place.line, Lexer::new(place.text.text(), self.blank), out),
        }
    }
}
