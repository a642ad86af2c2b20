//! A run of tokens to cells: `12` is two cells in `12/3x`, and one in `9 10 11 12`.

use super::cells::{MOST_PACKED_CELLS, ODD, STRAY};
use crate::rules::Size;
use crate::rules::pad::char_count;
use crate::text::chars::{normal, split};
use crate::text::lexer::{Kind, Lexer, Token, blank_word, cell_of, tile_number};

/// No tile has this many digits.
const LONGER_THAN_A_TILE: usize = 6;
/// A row of the 2×5 board.
pub const LONGEST_PACKED_ROW: usize = 5;
/// Two digits may as well be one tile.
const SHORTEST_SURE_ROW: usize = 3;
/// So many signs of leading zeros show that groups of digits are padded numbers.
const SURE_PADDING: usize = 2;
/// The values that a tally tells apart.
const TRACKED_VALUES: u16 = u64::BITS as u16;

/// Gives `each` the cells that a token stands for. `is_packed` says whether the run's short groups
/// of digits are a cell a digit, and is asked only if there is such a group.
#[inline]
pub fn cells_of(
    lexer: &Lexer<'_>,
    token: Token,
    size: Size,
    is_packed: impl FnOnce() -> bool,
    mut each: impl FnMut(u16),
) {
    let mut group = |text: &str, is_packed: bool| match is_packed {
        true => text.chars().for_each(|c| each(cell_of(lexer.normal(c)).unwrap_or(ODD))),
        false => each(tile_number(text).or_else(|| blank_word(text).map(|_| ODD)).unwrap_or(STRAY)),
    };
    let text = lexer.text_of(token);
    match token.kind {
        Kind::Cell(tile) => each(tile),
        Kind::Odd => each(ODD),
        Kind::Digits => {
            let text = without_fraction(text, size);
            group(text, char_count(text) >= LONGER_THAN_A_TILE || is_packed());
        }
        Kind::Dashed => {
            let parts = split(text, |c| normal(c) == '-');
            parts.for_each(|part| group(part, char_count(part) != 2));
        }
        // A mistyped packed board stands for all its cells.
        Kind::Stray
            if text.len() > LONGER_THAN_A_TILE && size.cell_count() <= MOST_PACKED_CELLS =>
        {
            (0..size.cell_count()).for_each(|_| each(STRAY));
        }
        _ => each(STRAY),
    }
}

/// `7.0` without its fraction, or a packed board without a full stop. In `78.` the stop may be the
/// blank, so it stays.
#[inline]
fn without_fraction(text: &str, size: Size) -> &str {
    match text.trim_end_matches(['0']).strip_suffix('.') {
        Some(whole) if text.ends_with('0') || whole.len() == size.cell_count() => whole,
        _ => text,
    }
}

/// The counts that say how a run is read.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// Tokens in a cell's place, and how many of them have one character, or three to five.
    pub chunks: usize,
    pub singles: usize,
    row_sized: usize,
    pub slashes: usize,
    /// The signs of leading zeros: `02` is one, as is a comma beside it, and `002` is two.
    padding: usize,
    /// If groups of digits are numbers, and if they are packed: the number of cells, and a bit for
    /// each value. Values share their bits from 64 up, which only a large board could notice.
    readings: [(usize, u64); 2],
}

impl Tally {
    pub fn of(mut lexer: Lexer<'_>, size: Size) -> Tally {
        let mut tally = Tally::default();
        loop {
            match lexer.next_outlined() {
                Token { kind: Kind::End, .. } => return tally,
                token => tally.add(&lexer, token, size),
            }
        }
    }

    #[inline]
    pub fn add(&mut self, lexer: &Lexer<'_>, token: Token, size: Size) {
        let see = |(count, seen): &mut (usize, u64), tile: u16| {
            *count += 1;
            *seen |= 1 << if tile < ODD { tile % TRACKED_VALUES } else { 0 };
        };
        match token.kind {
            Kind::Slash => self.slashes += 1,
            Kind::Colon | Kind::Open | Kind::Close | Kind::End => {}
            Kind::Cell(tile) => {
                self.chunks += 1;
                self.singles += 1;
                self.readings.iter_mut().for_each(|reading| see(reading, tile));
            }
            kind => {
                self.add_chunk(lexer, token, size);
                for (reading, is_packed) in self.readings.iter_mut().zip([false, true]) {
                    cells_of(lexer, token, size, || is_packed, |tile| see(reading, tile));
                    if kind == Kind::Stray {
                        let digits = lexer.text_of(token).chars().filter_map(|c| c.to_digit(10));
                        reading.1 = digits.fold(reading.1, |seen, digit| seen | 1 << digit);
                    }
                }
            }
        }
    }

    fn add_chunk(&mut self, lexer: &Lexer<'_>, token: Token, size: Size) {
        let text = without_fraction(lexer.text_of(token), size);
        let len = char_count(text);
        let zeros = text.chars().take_while(|&c| lexer.normal(c) == '0').count();
        let is_delimiter = |c| matches!(lexer.normal(c), ',' | ';' | '\t');
        let is_field = || {
            token.delimiters > 0 || lexer.text[token.end..].chars().next().is_some_and(is_delimiter)
        };
        self.chunks += 1;
        self.singles += usize::from(len == 1);
        let is_row_sized = (SHORTEST_SURE_ROW..=LONGEST_PACKED_ROW).contains(&len);
        self.row_sized += usize::from(token.kind == Kind::Digits && is_row_sized);
        self.padding += match (len, zeros) {
            (..LONGER_THAN_A_TILE, 2..) => SURE_PADDING,
            (2, 1) => 1 + usize::from(is_field()),
            _ => 0,
        };
    }

    /// Whether groups of up to five digits are packed rows. Those belong to boards of up to ten
    /// cells, and a row of longer numbers to a board that is more than ten wide.
    pub fn is_packed(&self, size: Size) -> bool {
        let are_rows = (2 * self.slashes >= self.chunks) && self.singles == 0;
        let fit_size = self.chunks == 1
            || 2 * self.row_sized > self.chunks
            || (size.columns() == 2 && self.singles == 0);
        let is_small = size.cell_count() <= MOST_PACKED_CELLS && self.chunks <= MOST_PACKED_CELLS;
        self.padding < SURE_PADDING && (are_rows || (is_small && fit_size))
    }

    pub fn cells(&self, size: Size) -> usize {
        self.readings[usize::from(self.is_packed(size))].0
    }

    pub fn different_cells(&self, size: Size) -> usize {
        self.readings[usize::from(self.is_packed(size))].1.count_ones() as usize
    }

    /// Whether it is several packed rows, in which at most one cell is repeated.
    pub fn are_packed_rows(&self) -> bool {
        let (cells, seen) = self.readings[1];
        self.row_sized > 1 && cells <= seen.count_ones() as usize + 1
    }

    pub fn are_all_different(&self, size: Size) -> bool {
        self.different_cells(size) == self.cells(size).min(TRACKED_VALUES.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_of_digits_are_packed_rows_or_numbers() {
        let size = Size::EIGHT_PUZZLE;
        let cells = |text| Tally::of(Lexer::new(text, None), size).cells(size);
        assert_eq!(["12/3x", "234 15x", "23415x768", "2-8-3"].map(cells), [4, 6, 9, 3]);
        assert_eq!(["9 10 11 12", "01 02 03", "001 002 003", "7.0 8.0"].map(cells), [4, 3, 3, 2]);
    }
}
