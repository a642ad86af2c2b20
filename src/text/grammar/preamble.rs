//! Lines whose meaning the next line shows: counts and size lines.

use super::cells::Layout;
use super::found::Sink;
use super::heading::{Figure, Heading};
use super::run::Tally;
use super::shape::Shaper;
use crate::rules::Size;
use crate::text::chars::has;
use crate::text::lexer::Lexer;

pub struct Preamble {
    blank: Option<char>,
    /// A count may stand over a size line, so two lines may wait.
    waiting: [Option<Heading>; 2],
    /// The count's line, and its value.
    count: Option<(u64, u64)>,
    /// Whether there has been a heading. Size lines may then recur, as when files are joined.
    has_headings: bool,
}

impl Preamble {
    #[inline]
    pub fn new(blank: Option<char>) -> Preamble {
        Preamble { blank, waiting: [None, None], count: None, has_headings: false }
    }

    /// The count's line, and its value.
    pub fn count(&self) -> Option<(u64, u64)> {
        self.count
    }

    #[inline]
    pub fn is_waiting(&self) -> bool {
        self.waiting[0].is_some()
    }

    #[cfg(feature = "records")]
    pub fn is_untouched(&self) -> bool {
        !self.has_headings && !self.is_waiting()
    }

    /// Says whether it has taken the line. Any that waited for this one go to the shaper first.
    #[inline]
    pub fn read(
        &mut self,
        shaper: &mut Shaper,
        line: u64,
        text: Lexer<'_>,
        out: &mut Sink,
    ) -> bool {
        (self.has_headings || !shaper.has_started()) && self.take(shaper, line, text, out)
    }

    fn take(&mut self, shaper: &mut Shaper, line: u64, text: Lexer<'_>, out: &mut Sink) -> bool {
        // A grid that lacks only its blank has had all its rows.
        let is_between_boards = shaper.lacking() <= 1 && !shaper.is_open();
        let heading =
            if is_between_boards { Heading::of(line, text, shaper.layout()) } else { None };
        let free = match &mut self.waiting {
            [free @ None, _] => Some(free),
            [Some(Heading { figure: Figure::Sides(_), .. }), _] => None,
            [_, free @ None] => Some(free),
            _ => None,
        };
        if let Some(free) = free
            && heading.is_some()
        {
            *free = heading;
            return true;
        }
        self.settle_waiting(shaper, Some(text), out);
        false
    }

    /// Takes an empty line, which must reach the shaper after the lines that wait.
    #[inline]
    pub fn read_gap(&mut self, shaper: &mut Shaper) {
        match &mut self.waiting {
            [_, Some(last)] | [Some(last), None] => last.precedes_gap = true,
            [None, None] => shaper.read_gap(),
        }
    }

    #[inline]
    pub fn finish(&mut self, shaper: &mut Shaper, out: &mut Sink) {
        if self.is_waiting() {
            self.settle_waiting(shaper, None, out);
        }
    }

    /// Settles the lines that wait, by the `next` one.
    fn settle_waiting(&mut self, shaper: &mut Shaper, next: Option<Lexer<'_>>, out: &mut Sink) {
        let Some(first) = self.waiting[0].take() else { return };
        let size = shaper.layout().size;
        let Some(second) = self.waiting[1].take() else {
            let is_row = next.is_some_and(|next| first.is_row(next, size));
            return self.settle(shaper, &first, is_row, next, out);
        };
        let second_text = Lexer::new(second.text(), self.blank);
        // Under a size line whose rows are pairs, two numbers are a row.
        let has_pairs = match first.figure {
            Figure::Product(own) => own.columns() == 2,
            figure => figure == Figure::Number(2),
        };
        let is_pair = has_pairs
            && matches!(second.figure, Figure::Sides(own) if own.rows() != own.columns())
            && width(next, size) == Some(2);
        let is_product = matches!(first.figure, Figure::Product(_));
        let is_second_row =
            is_product || is_pair || next.is_none_or(|next| second.is_row(next, size));
        let is_first_row = first.is_row(second_text, size)
            && (is_second_row || first.len() == size.columns())
            && !(is_product && next.is_some_and(|next| first.shares_digit(next)));
        self.settle(shaper, &first, is_first_row, is_second_row.then_some(second_text), out);
        self.settle(shaper, &second, is_first_row || is_second_row, next, out);
    }

    fn settle(
        &mut self,
        shaper: &mut Shaper,
        heading: &Heading,
        is_row: bool,
        next: Option<Lexer<'_>>,
        out: &mut Sink,
    ) {
        let may_be_count = !shaper.has_started() && self.count.is_none();
        let size = match heading.figure {
            _ if is_row => None,
            Figure::Sides(size) | Figure::Product(size) => Some(size),
            Figure::Number(number) => square(number, next, shaper.layout(), may_be_count),
        };
        match (size, heading.figure) {
            (Some(size), _) => {
                self.has_headings = true;
                shaper.declare(size, out);
            }
            (None, Figure::Number(count)) if may_be_count && !is_row => {
                self.has_headings = true;
                self.count = Some((heading.line, count));
            }
            _ => shaper.read(heading.line, Lexer::new(heading.text(), self.blank), out),
        }
        if heading.precedes_gap {
            shaper.read_gap();
        }
    }
}

/// The square whose side is `number`, if the next line is a row of it.
fn square(
    number: u64,
    next: Option<Lexer<'_>>,
    layout: Layout,
    may_be_count: bool,
) -> Option<Size> {
    let side = width(next, layout.size).filter(|&side| side as u64 == number)?;
    // `9` over a line of nine cells is more likely a count, though it may still prove a side. So
    // is `3` over the rows of 2×3 boards.
    let is_usual_row = side == layout.size.columns() && side != layout.size.rows();
    if may_be_count && (layout.is_long(side) || is_usual_row) {
        return None;
    }
    Size::new(side, side).ok()
}

/// The number of cells in a line, unless it may show rows of its own.
fn width(line: Option<Lexer<'_>>, size: Size) -> Option<usize> {
    let plain = line.filter(|line| !has(line.text, |c| matches!(c, '/' | '[' | '(' | '{')))?;
    Some(Tally::of(plain, size).cells(size))
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use std::string::String;
    use std::vec::Vec;

    use super::super::found::record;
    use super::*;

    /// The count, and the boards.
    fn read(text: &str, layout: Layout) -> (Option<u64>, Vec<String>) {
        let mut preamble = Preamble::new(None);
        let mut shaper = Shaper::new(layout);
        let boards = record(|out| {
            for line in text.lines().map(|line| Lexer::new(line, None)) {
                if line.text.is_empty() {
                    preamble.read_gap(&mut shaper);
                } else if !preamble.read(&mut shaper, 1, line, out) {
                    shaper.read(1, line, out);
                }
            }
            preamble.finish(&mut shaper, out);
            shaper.close(out);
        });
        (preamble.count().map(|(_, count)| count), boards)
    }

    #[test]
    fn a_number_is_a_side_over_rows_of_that_length_and_else_a_count() {
        let (count, boards) = read("2\n1 2\n0 3", Layout::default());
        assert_eq!((count, &*boards[0]), (None, "2x2 [1, 2, 0, 3]"));
        let (count, boards) = read("1\n2x3\n145\n23x", Layout::default());
        assert_eq!((count, boards.len()), (Some(1), 1));
        let wide = Layout { size: Size::new(2, 3).unwrap(), ..Layout::default() };
        assert_eq!(read("3\n1 2 3\n4 0 5", wide).0, Some(3));
    }

    #[test]
    fn a_row_that_waited_keeps_its_spaces_and_its_empty_lines() {
        for text in ["  2 3\n1 4 5\n6 7 8", "023\n\n145\n\n678"] {
            assert_eq!(read(text, Layout::default()).1, ["3x3 [0, 2, 3, 1, 4, 5, 6, 7, 8]"]);
        }
    }

    #[test]
    fn a_repeated_digit_shows_that_a_product_is_no_packed_row() {
        assert_eq!(read("2x3\n145\n23x", Layout::default()).1, ["2x3 [1, 4, 5, 2, 3, 0]"]);
        assert_eq!(read("2x3\n145\n678", Layout::default()).1, ["3x3 [2, 0, 3, 1, 4, 5, 6, 7, 8]"]);
    }
}
