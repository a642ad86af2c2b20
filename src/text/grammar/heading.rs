//! The numbers that may head boards: a count of them, or their size.

use core::fmt::Write;

use super::cells::{Layout, MOST_PACKED_CELLS};
use super::run::{LONGEST_PACKED_ROW, Tally};
use super::spacing::ALIGNED_WIDTH;
use crate::rules::pad::char_count;
use crate::rules::{ShortText, Size};
use crate::text::chars::{SURELY_A_BOARD, digit_set, number, split_product, trimmed};
use crate::text::lexer::{Kind, Lexer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// A count of boards, or a square's side.
    Number(u64),
    /// `2 3`
    Sides(Size),
    /// `2x3`
    Product(Size),
}

/// A line that is a heading or a row, as the next line will show.
pub struct Heading {
    pub line: u64,
    pub figure: Figure,
    /// The line with its spaces, since in a row they may show the blank.
    text: ShortText<ALIGNED_WIDTH>,
    pub precedes_gap: bool,
}

impl Heading {
    pub fn of(line: u64, mut lexer: Lexer<'_>, layout: Layout) -> Option<Heading> {
        let tokens = [lexer.next_outlined(), lexer.next_outlined(), lexer.next_outlined()];
        let (first, second) = (lexer.text_of(tokens[0]), lexer.text_of(tokens[1]));
        let [before, between, after] = tokens.map(|token| token.delimiters);
        let are_rows_pairs = layout.size.columns() == 2;
        let figure = match (tokens[1].kind, tokens[2].kind) {
            // Where rows are pairs, a number beside an empty field is a row.
            (Kind::End, _) if !are_rows_pairs || before + between == 0 => match number(first) {
                Some(count) if is_count(first, layout.size) => Figure::Number(count),
                _ => Figure::Product(product(first)?),
            },
            (_, Kind::End) if !are_rows_pairs && before + after == 0 && between <= 1 => {
                Figure::Sides(size(first, second)?)
            }
            _ => return None,
        };
        let mut text = ShortText::new();
        let is_short = lexer.text.len() <= ALIGNED_WIDTH;
        text.write_str(if is_short { lexer.text } else { trimmed(lexer.text) }).ok()?;
        Some(Heading { line, figure, text, precedes_gap: false })
    }

    pub fn text(&self) -> &str {
        self.text.as_str()
    }

    /// The number of its characters.
    pub fn len(&self) -> usize {
        char_count(trimmed(self.text()))
    }

    /// Whether it is the first row of a board, since the next line is written as it is.
    pub fn is_row(&self, next: Lexer<'_>, size: Size) -> bool {
        let tally = Tally::of(next, size);
        let width = tally.cells(size);
        let next_len = char_count(trimmed(next.text));
        let is_packed_row =
            tally.chunks == 1 && tally.slashes == 0 && next_len <= LONGEST_PACKED_ROW;
        let shows_gap = |own_width: usize| {
            let is_aligned = self.text().len() >= next.text.trim_ascii_end().len();
            own_width + 1 == width
                && width == size.columns()
                && is_aligned
                && !self.shares_digit(next)
        };
        match self.figure {
            Figure::Number(_) if is_packed_row => {
                self.len() == next_len
                    || self.len() == size.columns()
                    || size.cell_count() > MOST_PACKED_CELLS
            }
            Figure::Number(_) => shows_gap(1),
            Figure::Product(own) | Figure::Sides(own) if own.rows() == own.columns() => false,
            Figure::Product(_) => {
                is_packed_row && next_len == size.columns() && !self.shares_digit(next)
            }
            Figure::Sides(own) => {
                (width != own.columns() && width != own.cell_count()) || shows_gap(2)
            }
        }
    }

    /// Whether a line repeats one of its digits, as another row of one small board would not.
    pub fn shares_digit(&self, other: Lexer<'_>) -> bool {
        digit_set(self.text()) & digit_set(other.text) != 0
    }
}

/// A packed board that lacks a cell or two is no count.
fn is_count(digits: &str, size: Size) -> bool {
    let different = digit_set(digits).count_ones() as usize;
    char_count(digits) < size.cell_count() && different < SURELY_A_BOARD
}

/// The size that is written as `2x3`.
fn product(text: &str) -> Option<Size> {
    let (rows, columns) = split_product(text)?;
    // With longer numbers it may be a packed board, such as `12x3`.
    let is_short = char_count(text) == "2x3".len();
    size(rows, columns).filter(|size| size.rows() == size.columns() || is_short)
}

fn size(rows: &str, columns: &str) -> Option<Size> {
    Size::new(number(rows)?.try_into().ok()?, number(columns)?.try_into().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heading(text: &str) -> Option<Heading> {
        Heading::of(1, Lexer::new(text, None), Layout::default())
    }

    #[test]
    fn a_heading_is_one_or_two_numbers() {
        let figure = |text| heading(text).map(|heading| heading.figure);
        let size = Size::new(2, 3).unwrap();
        assert_eq!(figure(" 12"), Some(Figure::Number(12)));
        assert_eq!(figure("2, 3"), Some(Figure::Sides(size)));
        assert_eq!(figure("2×3"), Some(Figure::Product(size)));
        for row in ["2831647", "12x3", "2,,3", "2,3,", "1 2", "2 3 4"] {
            assert_eq!(figure(row), None, "{row}");
        }
    }

    #[test]
    fn the_next_line_shows_a_row() {
        let is_row = |(text, next): (&str, &str)| {
            heading(text).unwrap().is_row(Lexer::new(next, None), Size::EIGHT_PUZZLE)
        };
        let rows = [("123", "456"), ("2x3", "145"), ("  2 3", "1 4 5"), ("3 2", "1 5 4")];
        assert!(rows.into_iter().all(is_row));
        let headings = [("3", "123"), ("2x3", "123"), ("2 3", "1 4 5"), ("  2 3", "1 2 3")];
        assert!(!headings.into_iter().any(is_row));
    }
}
