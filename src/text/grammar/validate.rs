//! The last stage, and the only one that asks whether cells make a board.

use super::cells::{ODD, STRAY, holds};
use crate::rules::{Shape, Size};
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::excerpt::Excerpt;
use crate::text::lexer::HUGE;
#[cfg(feature = "alloc")]
use crate::value::{Board, Puzzle};
use crate::value::{BoardError, Grid};

/// Some text, and its line.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub line: u64,
    pub text: Excerpt,
}

impl Place {
    #[inline]
    pub fn new(line: u64, text: &str) -> Place {
        Place { line, text: text.into() }
    }

    #[inline(never)]
    pub fn blame(&self, error: ParseError) -> ParseError {
        error.quoting(self.text).at(self.line)
    }
}

/// As many cells as their size has, with 0 for the blank. The caller's type checks the tiles.
#[cfg_attr(not(feature = "records"), expect(dead_code, reason = "some fields are for streams"))]
pub struct Draft<'a> {
    pub size: Size,
    pub cells: &'a [u16],
    pub place: &'a Place,
    pub last_line: u64,
    /// What was read as the blank, if it was unusual.
    pub odd: Option<&'a Place>,
}

impl<'a> Draft<'a> {
    /// Settles the blank of a board that has the right number of cells. `unusual` is the first thing
    /// in its text that was no tile or usual blank.
    #[inline]
    pub fn settle(
        size: Size,
        cells: &'a mut [u16],
        place: &'a Place,
        last_line: u64,
        unusual: Option<&'a Place>,
    ) -> Result<Draft<'a>, ParseError> {
        let len = size.cell_count();
        let mut odd = None;
        if cells.iter().fold(false, |is_any, &tile| is_any | (usize::from(tile) >= len)) {
            let has_blank = holds(cells, 0);
            let mut others = cells.iter_mut().filter(|tile| **tile >= HUGE);
            match (others.next(), others.next(), unusual) {
                (Some(tile @ &mut ODD), None, _) if !has_blank => {
                    *tile = 0;
                    odd = unusual;
                }
                (Some(_), _, Some(unusual)) => return Err(not_a_cell(unusual)),
                _ if has_blank => {}
                // Where the cells are 1 to 9, the 9 is the blank.
                _ => cells
                    .iter_mut()
                    .filter(|tile| usize::from(**tile) == len)
                    .for_each(|tile| *tile = 0),
            }
        }
        Ok(Draft { size, cells, place, last_line, odd })
    }

    pub fn of_size(&self, wanted: Size) -> Result<&Self, ParseError> {
        let error = BoardError::<u16, _>::OtherShape { found: self.size, wanted };
        if self.size == wanted { Ok(self) } else { Err(self.place.blame(error.into())) }
    }

    /// Checks the tiles with the constructor of a type that holds up to `N` cells.
    pub fn build<const N: usize, T, E: Into<ParseError>>(
        &self,
        new: impl FnOnce([u8; N]) -> Result<T, E>,
    ) -> Result<T, ParseError> {
        let mut bytes = [0; N];
        for (byte, &tile) in bytes.iter_mut().zip(self.cells) {
            let error =
                || self.place.blame(BoardError::OutOfRange { tile, shape: self.size }.into());
            *byte = tile.try_into().map_err(|_| error())?;
        }
        new(bytes).map_err(|error| self.place.blame(error.into()))
    }

    pub fn grid(&self) -> Result<Grid, ParseError> {
        let shape = Shape::try_from(self.size).map_err(|error| self.place.blame(error.into()))?;
        self.build(|cells: [u8; Shape::MAX_CELLS]| Grid::new(shape, &cells[..shape.cell_count()]))
    }

    #[cfg(feature = "alloc")]
    #[inline]
    pub fn puzzle(&self) -> Result<Puzzle, ParseError> {
        match self.size {
            Size::EIGHT_PUZZLE => self.build(Board::new).map(Puzzle::from),
            size => Puzzle::new(size, self.cells).map_err(|error| self.place.blame(error.into())),
        }
    }
}

fn not_a_cell(place: &Place) -> ParseError {
    let is_rounded =
        place.text.text().as_bytes().windows(2).any(|pair| matches!(pair, [b'e' | b'E', b'+']));
    let template = match place.text.text().bytes().all(|byte| byte.is_ascii_digit()) {
        true => "{text} is not a tile or a blank, on boards up to 255x255",
        false if is_rounded => {
            "{text} is not a tile or a blank; a spreadsheet may have rounded a board, so save it as text"
        }
        false => "{text} is not a tile or a blank",
    };
    place.blame(ParseError::new(ParseErrorKind::Unrecognised, template))
}

/// The error for `found` cells, where a board of `size` has more or fewer.
pub fn miscounted(
    size: Size,
    found: usize,
    cells: &[u16],
    place: &Place,
    unusual: Option<&Place>,
) -> ParseError {
    if let Some(unusual) = unusual
        && holds(cells, STRAY)
    {
        return not_a_cell(unusual);
    }
    let mut missing = None;
    if size.cell_count() <= u64::BITS as usize {
        let bit = |&tile: &u16| 1_u64.checked_shl(if tile == ODD { 0 } else { tile.into() });
        let seen = cells.iter().filter_map(bit).fold(0, |seen, bit| seen | bit);
        let absent = !seen & (u64::MAX >> (u64::BITS as usize - size.cell_count()));
        missing = absent.is_power_of_two().then_some(absent.trailing_zeros() as u16);
    }
    place.blame(BoardError::CellCount { found, shape: size, missing }.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled(mut cells: [u16; 4]) -> Option<[u16; 4]> {
        let place = Place::new(1, "?");
        Draft::settle(Size::new(2, 2).unwrap(), &mut cells, &place, 1, Some(&place)).ok()?;
        Some(cells)
    }

    #[test]
    fn the_highest_number_or_the_only_odd_cell_is_the_blank_if_nothing_else_is() {
        assert_eq!(settled([1, 4, 2, 3]), Some([1, 0, 2, 3]));
        assert_eq!(settled([1, ODD, 2, 3]), Some([1, 0, 2, 3]));
        assert_eq!(settled([1, 4, 0, 3]), Some([1, 4, 0, 3]));
        assert_eq!([[1, ODD, 0, 3], [1, ODD, ODD, 3], [1, STRAY, 2, 3]].map(settled), [None; 3]);
    }
}
