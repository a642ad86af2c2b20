//! Cells to a board, and what the grammar gives out.

use crate::rules::{Shape, Size};
use crate::text::error::{Cause, Excerpt, ParseError};
use crate::text::note::Note;
use crate::value::{Board, Grid, NamedGoal};

/// The widest board that this build has.
#[cfg(feature = "alloc")]
pub type AnyBoard = crate::value::puzzle::Puzzle;
#[cfg(not(feature = "alloc"))]
pub type AnyBoard = Grid;

/// In a cell's place, something that is the blank if nothing else is.
pub const ODD: u16 = u16::MAX - 1;
/// In a cell's place, something that is no cell.
pub const STRAY: u16 = u16::MAX;

#[cfg_attr(not(feature = "std"), expect(dead_code, reason = "some fields are for streams"))]
pub enum Found {
    /// A board and its first line. It stands or falls with the others before the next verdict.
    Board(u64, AnyBoard),
    /// The verdict that they stand.
    Valid,
    /// The verdict that they fall, and how many boards the text was probably meant to be.
    Invalid(ParseError, usize),
    /// What the next boards are labelled as.
    Label(crate::text::names::Role),
    Note(Note),
}

pub type Sink<'a> = dyn FnMut(Found) + 'a;

/// The size of boards that do not show their own, and who said so.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub size: Size,
    pub is_explicit: bool,
    pub is_declared: bool,
}

impl Layout {
    /// The square with this side, if cells alone may show it.
    pub fn square(self, side: usize) -> Option<Size> {
        Size::new(side, side).ok().filter(|_| {
            cfg!(feature = "alloc") && side >= 4 && !self.is_explicit && !self.is_declared
        })
    }

    /// Whether so many cells could be whole boards.
    pub fn are_boards(self, cells: usize) -> bool {
        cells.is_multiple_of(self.size.cell_count()) || self.size_of(cells).is_some()
    }

    /// The size of a board that is one line of this many cells.
    pub fn size_of(self, cells: usize) -> Option<Size> {
        if cells == self.size.cell_count() {
            return Some(self.size);
        }
        // `isqrt` has a table of 512 bytes, which a build with no large boards is spared.
        let side = if cfg!(feature = "alloc") { cells.isqrt() } else { 0 };
        self.square(side).filter(|size| size.cell_count() == cells)
    }
}

pub fn board(
    size: Size,
    cells: &mut dyn Iterator<Item = u16>,
    len: usize,
) -> Result<AnyBoard, Cause> {
    let mut cells = cells.take(len).map(|tile| if tile == ODD { 0 } else { tile });
    let shape = Shape::try_from(size);
    #[cfg(feature = "alloc")]
    if shape.is_err() || len > Shape::MAX_CELLS {
        let cells: alloc::vec::Vec<u16> = cells.collect();
        return AnyBoard::new(size, &cells).map_err(Cause::Puzzle);
    }
    let (shape, mut small) = (shape.map_err(Cause::Shape)?, [0; Shape::MAX_CELLS]);
    let Some(small) = small.get_mut(..len) else {
        return Err(Cause::Board(crate::value::validate::BoardError::cell_count(shape, len, &[])));
    };
    for (cell, tile) in small.iter_mut().zip(&mut cells) {
        *cell = tile.try_into().map_err(|_| Cause::NoSuchTile(tile, size))?;
    }
    // Where the cells are 1 to 9, the 9 is the blank.
    if shape == Shape::EIGHT_PUZZLE && !small.contains(&0) {
        small.iter_mut().filter(|tile| **tile == 9).for_each(|tile| *tile = 0);
    }
    let grid = Grid::new(shape, small).map_err(Cause::Board)?;
    #[cfg(feature = "alloc")]
    let grid = grid.into();
    Ok(grid)
}

pub fn board_of(size: Size, cells: &[u16]) -> Result<AnyBoard, Cause> {
    board(size, &mut cells.iter().copied(), cells.len())
}

/// The first cell that is a stray, or repeats a low tile. Few bad boards have neither.
pub fn first_misfit(cells: &[u16]) -> Option<usize> {
    let mut seen = [false; 256];
    cells.iter().position(|&tile| {
        let seen = seen.get_mut(if tile == ODD { 0 } else { usize::from(tile) });
        tile == STRAY || seen.is_some_and(|seen| core::mem::replace(seen, true))
    })
}

pub fn not_a_cell(line: u64, text: Excerpt) -> ParseError {
    let digits = text.text().as_bytes();
    let is_too_great =
        cfg!(feature = "alloc") && digits.len() > 4 && digits.iter().all(u8::is_ascii_digit);
    let thing = if is_too_great {
        "a tile or a blank, on boards up to 255x255"
    } else {
        "a tile or a blank"
    };
    ParseError::quoting(Cause::NotA(thing), text).at(line)
}

pub fn size_of(board: &AnyBoard) -> Size {
    #[cfg(feature = "alloc")]
    return board.size();
    #[cfg(not(feature = "alloc"))]
    return board.shape().size();
}

/// The board of this name. A goal has the size in force.
pub fn named(name: &str, size: Size) -> Result<AnyBoard, Cause> {
    match NamedGoal::from_name(name) {
        Some(goal) => board(size, &mut goal.cells(size), size.cell_count()),
        None => {
            Board::named(name).map(AnyBoard::from).ok_or(Cause::NotA("a board or the name of one"))
        }
    }
}
