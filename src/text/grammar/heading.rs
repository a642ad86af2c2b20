//! The numbers that may head boards: a count of them, or their size.

use super::cells::Layout;
use super::run::Tally;
use super::validate::Place;
use crate::rules::Size;
use crate::text::chars::{normal, number, trimmed};
use crate::text::lexer::{Kind, Lexer};

#[derive(Clone, Copy)]
pub enum Figure {
    /// A count of boards, or a square's side.
    Number(u64),
    /// `2 3`
    Sides(Size),
    /// `2x3`
    Product(Size),
}

/// A line that is a heading or a row, as the next line will show.
#[derive(Clone, Copy)]
pub struct Heading {
    pub place: Place,
    pub figure: Figure,
}

impl Heading {
    pub fn of(line: u64, mut lexer: Lexer<'_>, layout: Layout) -> Option<Heading> {
        let tokens = [(); 3].map(|()| lexer.next_outlined());
        let [first, second, _] = tokens.map(|token| lexer.text_of(token));
        let figure = match tokens.map(|token| token.kind) {
            // Where rows are pairs, a number beside an empty field is a row.
            [_, Kind::End, _]
                if layout.size.columns() > 2
                    || tokens[0].delimiters + tokens[1].delimiters == 0 =>
            {
                let count = number(first).filter(|_| is_count(first, layout.size));
                count.map(Figure::Number).or(product(first).map(Figure::Product))?
            }
            // Where rows are pairs, two numbers are a row.
            [_, _, Kind::End]
                if layout.size.columns() > 2
                    && tokens[0].delimiters + tokens[2].delimiters == 0 =>
            {
                Figure::Sides(size(first, second)?)
            }
            _ => return None,
        };
        Some(Heading { place: Place::new(line, lexer.text), figure })
    }

    /// Whether it is the first row of a board, since the next line is written as it is.
    pub fn is_row(&self, next: &str, layout: Layout) -> bool {
        let (size, len) = (layout.size, self.place.text.text().chars().count());
        let tally = Tally::of(Lexer::new(next, None), size);
        let next_len = trimmed(next).chars().count();
        let is_like_next = tally.chunks == 1
            && tally.slashes == 0
            && next_len <= 5
            && (len == next_len || len == size.columns() || size.cell_count() > 10);
        match self.figure {
            Figure::Number(_) => is_like_next,
            Figure::Product(size) => is_like_next && size.rows() != size.columns(),
            Figure::Sides(own) => {
                let fits = [own.columns(), own.cell_count()].contains(&tally.cells(size));
                !fits && own.rows() != own.columns()
            }
        }
    }
}

/// A packed board that lacks a cell or two is no count.
fn is_count(digits: &str, size: Size) -> bool {
    let different = ('0'..='9').filter(|&digit| digits.contains(digit)).count();
    digits.chars().count() < size.cell_count() && different < 7
}

/// The size that is written as `2x3`.
pub fn product(text: &str) -> Option<Size> {
    let (rows, columns) = text.split_once(|c| matches!(normal(c), 'x' | 'X' | '*'))?;
    // With longer numbers it may be a packed board, such as `12x3`.
    size(rows, columns).filter(|size| size.rows() == size.columns() || text.chars().count() == 3)
}

fn size(rows: &str, columns: &str) -> Option<Size> {
    Size::new(number(rows)?.try_into().ok()?, number(columns)?.try_into().ok()?).ok()
}

/// The number that starts a line, and the text after it and its delimiter.
pub fn split_index(line: &str) -> Option<(u64, &str)> {
    let line = line.trim_ascii_start();
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let index = number(&line[..line.len() - rest.len()])?;
    let rest = rest.strip_prefix(['.', ')']).unwrap_or(rest);
    Some((index, rest.strip_prefix([' ', ',', ';', '\t'])?))
}
