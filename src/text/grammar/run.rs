//! A run of tokens to cells: `12` is two cells in `12/3x`, and one in `9 10 11 12`.

use super::cells::{ODD, STRAY};
use crate::rules::Size;
use crate::text::lexer::{Kind, Lexer, Token, blank_word, cell_of, tile_number};

/// No tile has this many digits.
const LONGER_THAN_A_TILE: usize = 6;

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
        false => each(tile_number(text).or(blank_word(text).map(|_| ODD)).unwrap_or(STRAY)),
    };
    let text = lexer.text_of(token);
    match token.kind {
        Kind::Cell(tile) => each(tile),
        Kind::Odd => each(ODD),
        Kind::Digits => {
            let text = without_fraction(text, size);
            group(text, text.chars().count() >= LONGER_THAN_A_TILE || is_packed());
        }
        Kind::Dashed => {
            let parts = text.split(|c| lexer.normal(c) == '-');
            parts.for_each(|part| group(part, part.chars().count() != 2));
        }
        // A mistyped packed board stands for all its cells.
        Kind::Stray if text.len() > LONGER_THAN_A_TILE && size.cell_count() <= 10 => {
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
    singles: usize,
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
            (*count, *seen) = (*count + 1, *seen | 1 << if tile < ODD { tile % 64 } else { 0 });
        };
        match token.kind {
            Kind::Slash => self.slashes += 1,
            Kind::Colon | Kind::Open | Kind::Close | Kind::End => {}
            Kind::Cell(tile) => {
                (self.chunks, self.singles) = (self.chunks + 1, self.singles + 1);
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
        let len = text.chars().count();
        let zeros = text.chars().take_while(|&c| lexer.normal(c) == '0').count();
        let is_delimiter = |c| matches!(lexer.normal(c), ',' | ';' | '\t');
        let is_field = || token.delimiters > 0 || lexer.text[token.end..].starts_with(is_delimiter);
        self.chunks += 1;
        self.singles += usize::from(len == 1);
        self.row_sized += usize::from(token.kind == Kind::Digits && (3..=5).contains(&len));
        self.padding += match (len, zeros) {
            (..LONGER_THAN_A_TILE, 2..) => 2,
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
        let is_small = size.cell_count() <= 10 && self.chunks <= 10;
        self.padding < 2 && (are_rows || (is_small && fit_size))
    }

    pub fn cells(&self, size: Size) -> usize {
        self.readings[usize::from(self.is_packed(size))].0
    }

    pub fn different_cells(&self, size: Size) -> usize {
        self.readings[usize::from(self.is_packed(size))].1.count_ones() as usize
    }
}
