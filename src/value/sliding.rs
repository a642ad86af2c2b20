//! What boards of every size do alike, written once.

use core::fmt::{self, Write};

use super::push::Push;
use crate::rules::figures::Figure;
use crate::rules::pad::pad;
use crate::rules::{Move, Position, Size};

/// A board that can be played on.
pub trait Sliding: Clone + PartialEq {
    fn size(&self) -> Size;

    fn blank(&self) -> usize;

    /// The tile at `cell`, or 0 for the blank.
    fn tile(&self, cell: usize) -> u16;

    /// What the tile at `cell` shows.
    #[inline]
    fn name(&self, cell: usize) -> impl fmt::Display {
        Figure(self.tile(cell).into())
    }

    /// The number by which an answer names the tile at `cell`.
    #[inline]
    fn number(&self, cell: usize) -> Option<u16> {
        Some(self.tile(cell))
    }

    /// Whether every tile has a number of its own, without which an answer can name none.
    #[inline]
    fn is_numbered(&self) -> bool {
        true
    }

    /// The size by which an answer's numbers are read as tiles, or as boards.
    #[inline]
    fn answer_size(&self) -> Size {
        self.size()
    }

    #[inline]
    fn meets(&self, goal: &Self) -> bool {
        self == goal
    }

    /// Makes the move, unless it would leave the board, and says whether it did.
    fn make(&mut self, direction: Move) -> bool;

    fn after(&self, direction: Move) -> Option<Self> {
        let mut after = self.clone();
        after.make(direction).then_some(after)
    }

    /// [`Sliding::make`] for each tile. A push that is too long is made as far as it goes.
    #[inline]
    fn push(&mut self, push: Push) -> bool {
        // Without that feature no push has a second tile, and small programs need no loop.
        let tiles = if cfg!(feature = "multi-tile") { push.tiles } else { 1 };
        (0..tiles).all(|_| self.make(push.direction))
    }

    #[inline]
    fn pushed(&self, push: Push) -> Option<Self> {
        let mut after = self.clone();
        after.push(push).then_some(after)
    }

    /// The legal move that takes the blank to a cell that `is_wanted`.
    fn move_to(&self, is_wanted: impl Fn(usize) -> bool) -> Option<Move> {
        let reached = |direction| self.size().neighbour(self.blank(), direction);
        Move::ALL.into_iter().find(|&direction| reached(direction).is_some_and(&is_wanted))
    }

    fn make_all(mut self, moves: impl IntoIterator<Item = Move>) -> Result<Self, IllegalMove> {
        for (at, direction) in (1..).zip(moves) {
            if !self.make(direction) {
                return Err(IllegalMove { at, direction });
            }
        }
        Ok(self)
    }
}

impl Sliding for Position {
    #[inline]
    fn size(&self) -> Size {
        self.shape.size()
    }

    #[inline]
    fn blank(&self) -> usize {
        self.blank.into()
    }

    #[inline]
    fn tile(&self, cell: usize) -> u16 {
        self.cell(cell as u8).into()
    }

    #[inline]
    fn make(&mut self, direction: Move) -> bool {
        self.slide(direction).map(|after| *self = after).is_some()
    }
}

/// Writes a board with `/` between rows, and with spaces once a tile has two digits. The 3×3 board
/// has neither.
pub fn write_cells(board: &impl Sliding, out: &mut (impl Write + ?Sized)) -> fmt::Result {
    let size = board.size();
    for cell in 0..size.cell_count() {
        if size != Size::EIGHT_PUZZLE && cell > 0 {
            if cell % size.columns() == 0 {
                out.write_char('/')?;
            } else if size.cell_count() > 10 {
                out.write_char(' ')?;
            }
        }
        match board.tile(cell) {
            0 => out.write_char('x'),
            digit @ 1..10 => out.write_char(char::from(b'0' + digit as u8)),
            tile => write!(out, "{}", Figure(tile.into())),
        }?;
    }
    Ok(())
}

/// A move in a sequence that would take the blank off the board.
///
/// ```
/// use tilebase::{Board, Move};
///
/// let error = Board::STANDARD.apply([Move::Up, Move::Right]).unwrap_err();
/// assert_eq!(error.to_string(), "move 2 (r) would take the blank off the board");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IllegalMove {
    /// Its position in the sequence, counted from 1.
    pub at: usize,
    /// The move.
    pub direction: Move,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let IllegalMove { at, direction } = self;
        pad(f, &|f| write!(f, "move {at} ({direction}) would take the blank off the board"))
    }
}

impl core::error::Error for IllegalMove {}
