//! The last stage, and the only one that asks whether cells make a board.

use super::cells::{ODD, STRAY};
use crate::rules::{Shape, Size};
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::excerpt::Excerpt;
use crate::text::lexer::HUGE;
use crate::text::names::Role;
use crate::text::note::Note;
#[cfg(feature = "alloc")]
use crate::value::{Board, Puzzle};
use crate::value::{BoardError, Grid, NamedGoal};

/// What the grammar gives out.
#[cfg_attr(not(feature = "records"), expect(dead_code, reason = "some fields are for streams"))]
pub enum Found<'a> {
    Board(Draft<'a>),
    /// A goal's name, and its line. Its size is that of the board that it goes with.
    Named(u64, NamedGoal),
    /// Text in the place of one board.
    Invalid(ParseError),
    /// What the next board is labelled as.
    Label(Role),
    Note(Note),
    /// A fault that puts earlier answers in doubt, so that reading must end.
    Stop(ParseError),
}

pub type Sink<'a> = dyn FnMut(Found<'_>) + 'a;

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
    pub fn blame(&self, error: impl Into<ParseError>) -> ParseError {
        error.into().quoting(self.text).at(self.line)
    }
}

/// As many cells as their size has, with 0 for the blank. The caller's type checks the tiles.
pub struct Draft<'a> {
    pub size: Size,
    pub cells: &'a [u16],
    pub place: &'a Place,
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
        unusual: Option<&'a Place>,
    ) -> Found<'a> {
        let len = size.cell_count();
        let mut odd = None;
        if cells.iter().fold(false, |is_any, &tile| is_any | (usize::from(tile) >= len)) {
            let has_blank = cells.contains(&0);
            let mut others = cells.iter_mut().filter(|tile| **tile >= HUGE);
            match (others.next(), others.next(), unusual) {
                (Some(tile @ &mut ODD), None, _) if !has_blank => (*tile, odd) = (0, unusual),
                (Some(_), _, Some(unusual)) => return Found::Invalid(not_a_cell(unusual)),
                _ if has_blank => {}
                // Where the cells are 1 to 9, the 9 is the blank.
                _ => cells
                    .iter_mut()
                    .filter(|tile| usize::from(**tile) == len)
                    .for_each(|tile| *tile = 0),
            }
        }
        Found::Board(Draft { size, cells, place, odd })
    }

    pub fn of_size(&self, wanted: Size) -> Result<&Self, ParseError> {
        let error = BoardError::<u16, _>::OtherShape { found: self.size, wanted };
        if self.size == wanted { Ok(self) } else { Err(self.place.blame(error)) }
    }

    /// Checks the tiles with the constructor of a type that holds up to `N` cells.
    pub fn build<const N: usize, T, E: Into<ParseError>>(
        &self,
        new: impl FnOnce([u8; N]) -> Result<T, E>,
    ) -> Result<T, ParseError> {
        let mut bytes = [0; N];
        for (byte, &tile) in bytes.iter_mut().zip(self.cells) {
            let error = || self.place.blame(BoardError::OutOfRange { tile, shape: self.size });
            *byte = tile.try_into().map_err(|_| error())?;
        }
        new(bytes).map_err(|error| self.place.blame(error))
    }

    pub fn grid(&self) -> Result<Grid, ParseError> {
        let shape = Shape::try_from(self.size).map_err(|error| self.place.blame(error))?;
        self.build(|cells: [u8; Shape::MAX_CELLS]| Grid::new(shape, &cells[..shape.cell_count()]))
    }

    #[cfg(feature = "alloc")]
    #[inline]
    pub fn puzzle(&self) -> Result<Puzzle, ParseError> {
        match self.size {
            Size::EIGHT_PUZZLE => self.build(Board::new).map(Puzzle::from),
            size => Puzzle::new(size, self.cells).map_err(|error| self.place.blame(error)),
        }
    }
}

pub fn not_a_cell(place: &Place) -> ParseError {
    let is_rounded =
        place.text.text().split_once(['e', 'E']).is_some_and(|(_, rest)| rest.starts_with('+'));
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
    if let Some(unusual) = unusual.filter(|_| cells.contains(&STRAY)) {
        return not_a_cell(unusual);
    }
    let mut missing = None;
    if size.cell_count() <= 64 {
        let bit = |&tile: &u16| 1_u64.checked_shl(if tile == ODD { 0 } else { tile.into() });
        let seen = cells.iter().filter_map(bit).fold(0, |seen, bit| seen | bit);
        let absent = !seen & (u64::MAX >> (64 - size.cell_count()));
        missing = absent.is_power_of_two().then_some(absent.trailing_zeros() as u16);
    }
    place.blame(BoardError::CellCount { found, shape: size, missing })
}
