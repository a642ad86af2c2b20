//! The 4×4 board.

use core::cmp::Ordering;
use core::fmt;

use super::sliding::{self, IllegalMove, Sliding};
use super::validate::{self, BoardError};
#[cfg(feature = "alloc")]
use super::{puzzle::Puzzle, validate::PuzzleError};
use crate::rules::pad::pad;
use crate::rules::position_4x4::BLANK;
use crate::rules::{Move, Position4x4, Size, lehmer};

const SIZE: Size = Size::FIFTEEN_PUZZLE;

/// An arrangement of the 15-puzzle, in eight bytes. It may be unsolvable, but it is never malformed.
///
/// It needs no feature and no allocator. Its hints come from 11,430 bytes of tables, with no search,
/// and so are **not the shortest way**: a random board takes 72 moves, where 53 would do. For
/// shortest solutions, convert it to a `Puzzle` and ask an `Engine`.
///
/// Cells are numbered 0 to 15 in reading order. A board displays as `1 2 3 4/5 6 7 8/…`, parses from
/// [most ways of writing one](crate::text), and sorts by its cells, with the blank counted as 16.
///
/// ```
/// use tilebase::Board15;
///
/// let mut board = Board15::scrambled(2026);
/// while let Some(hint) = board.quick_move() {
///     board = board.slide(hint).unwrap();
/// }
/// assert_eq!(board.to_string(), "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 x");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board15(pub(crate) Position4x4);

impl Board15 {
    /// The tiles in order, and then the blank: the goal.
    pub const STANDARD: Board15 = Board15(Position4x4::SORTED);

    /// The board with these cells in reading order, where 0 is the blank.
    ///
    /// # Errors
    ///
    /// Unless the cells are 0 to 15, each once.
    ///
    /// ```
    /// # use tilebase::Board15;
    /// let cells = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];
    /// assert_eq!(Board15::new(cells), Ok(Board15::STANDARD));
    /// assert!(Board15::new([1; 16]).is_err());
    /// ```
    #[inline]
    pub const fn new(cells: [u8; 16]) -> Result<Board15, BoardError<u8, Size>> {
        Board15::from_cells(&cells)
    }

    #[inline]
    const fn from_cells(cells: &[u8]) -> Result<Board15, BoardError<u8, Size>> {
        match validate::tiles_and_blank(SIZE, SIZE.cell_count(), cells) {
            Ok((tiles, blank)) => {
                Ok(Board15(Position4x4(lehmer::insert(tiles, blank, BLANK as u64))))
            }
            Err(error) => Err(error),
        }
    }

    /// The cells in reading order, where 0 is the blank.
    ///
    /// ```
    /// assert_eq!(tilebase::Board15::STANDARD.cells()[12..], [13, 14, 15, 0]);
    /// ```
    #[must_use]
    #[inline]
    pub const fn cells(self) -> [u8; 16] {
        let (mut cells, mut at) = ([0; 16], 0);
        while at < 16 {
            cells[at] = (self.0.item(at as u8) + 1) % 16;
            at += 1;
        }
        cells
    }

    /// The blank's cell.
    ///
    /// ```
    /// assert_eq!(tilebase::Board15::STANDARD.blank(), 15);
    /// ```
    #[must_use]
    #[inline]
    pub const fn blank(self) -> usize {
        self.0.cell_of(BLANK) as usize
    }

    /// The moves that keep the blank on the board, in the order of [`Move::ALL`].
    ///
    /// ```
    /// # use tilebase::{Board15, Move};
    /// assert!(Board15::STANDARD.legal_moves().eq([Move::Up, Move::Left]));
    /// ```
    #[inline]
    pub fn legal_moves(self) -> impl Iterator<Item = Move> + Clone {
        Move::ALL.into_iter().filter(move |&direction| self.slide(direction).is_some())
    }

    /// The board after the blank moves, or `None` if it would leave the board.
    ///
    /// ```
    /// # use tilebase::{Board15, Move};
    /// assert_eq!(Board15::STANDARD.slide(Move::Up).unwrap().blank(), 11);
    /// assert_eq!(Board15::STANDARD.slide(Move::Right), None);
    /// ```
    #[must_use = "this returns the new board, and leaves the old one as it is"]
    #[inline]
    pub const fn slide(self, direction: Move) -> Option<Board15> {
        match self.0.slide(direction) {
            Some(position) => Some(Board15(position)),
            None => None,
        }
    }

    /// The board after `tile` slides into the blank, or `None` if it is not next to the blank.
    ///
    /// ```
    /// # use tilebase::{Board15, Move};
    /// assert_eq!(Board15::STANDARD.slide_tile(12), Board15::STANDARD.slide(Move::Up));
    /// assert_eq!(Board15::STANDARD.slide_tile(1), None);
    /// ```
    #[must_use = "this returns the new board, and leaves the old one as it is"]
    #[inline]
    pub fn slide_tile(self, tile: u8) -> Option<Board15> {
        self.slide(self.move_of_tile(tile)?)
    }

    /// The board after these moves.
    ///
    /// # Errors
    ///
    /// The first move that would leave the board.
    ///
    /// ```
    /// # use tilebase::{Board15, Move};
    /// assert_eq!(Board15::STANDARD.apply([Move::Up, Move::Left])?.blank(), 10);
    /// # Ok::<(), tilebase::IllegalMove>(())
    /// ```
    pub fn apply(self, moves: impl IntoIterator<Item = Move>) -> Result<Board15, IllegalMove> {
        self.make_all(moves)
    }

    /// The move that slides `tile` into the blank, if it is next to the blank.
    ///
    /// ```
    /// # use tilebase::{Board15, Move};
    /// assert_eq!(Board15::STANDARD.move_of_tile(15), Some(Move::Left));
    /// ```
    #[must_use]
    #[inline]
    pub fn move_of_tile(self, tile: u8) -> Option<Move> {
        self.move_to(|cell| self.tile(cell) == u16::from(tile))
    }

    /// The move that slides the tile at `cell` into the blank, if it is next to the blank.
    ///
    /// ```
    /// # use tilebase::{Board15, Move};
    /// assert_eq!(Board15::STANDARD.move_of_cell(11), Some(Move::Up));
    /// assert_eq!(Board15::STANDARD.move_of_cell(0), None);
    /// ```
    #[must_use]
    #[inline]
    pub fn move_of_cell(self, cell: usize) -> Option<Move> {
        self.move_to(|reached| reached == cell)
    }

    /// Whether this is [`Board15::STANDARD`].
    ///
    /// ```
    /// assert!(!tilebase::Board15::scrambled(1).is_solved());
    /// ```
    #[must_use]
    #[inline]
    pub const fn is_solved(self) -> bool {
        self.0.0 == Position4x4::SORTED.0
    }

    /// Whether moves can take this board to [`Board15::STANDARD`]. It reads no table.
    ///
    /// ```
    /// # use tilebase::Board15;
    /// let loyd = Board15::new([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0]).unwrap();
    /// assert!(!loyd.is_solvable());
    /// ```
    #[must_use]
    #[inline]
    pub const fn is_solvable(self) -> bool {
        self.0.is_solvable()
    }

    /// Whether moves can take this board to `goal`. It reads no table.
    ///
    /// ```
    /// # use tilebase::Board15;
    /// assert!(Board15::scrambled(1).can_reach(Board15::scrambled(2)));
    /// ```
    #[must_use]
    #[inline]
    pub const fn can_reach(self, goal: Board15) -> bool {
        self.is_solvable() == goal.is_solvable()
    }
}

impl Sliding for Board15 {
    #[inline]
    fn size(&self) -> Size {
        SIZE
    }

    #[inline]
    fn blank(&self) -> usize {
        Board15::blank(*self)
    }

    #[inline]
    fn tile(&self, cell: usize) -> u16 {
        u16::from(self.0.item(cell as u8) + 1) % 16
    }

    #[inline]
    fn make(&mut self, direction: Move) -> bool {
        self.slide(direction).map(|after| *self = after).is_some()
    }
}

impl Default for Board15 {
    /// [`Board15::STANDARD`].
    #[inline]
    fn default() -> Board15 {
        Board15::STANDARD
    }
}

impl Ord for Board15 {
    #[inline]
    fn cmp(&self, other: &Board15) -> Ordering {
        let first_difference = ((self.0.0 ^ other.0.0).trailing_zeros() / 4 % 16) as u8;
        self.0.item(first_difference).cmp(&other.0.item(first_difference))
    }
}

impl PartialOrd for Board15 {
    #[inline]
    fn partial_cmp(&self, other: &Board15) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl TryFrom<[u8; 16]> for Board15 {
    type Error = BoardError<u8, Size>;

    #[inline]
    fn try_from(cells: [u8; 16]) -> Result<Board15, Self::Error> {
        Board15::new(cells)
    }
}

impl TryFrom<&[u8]> for Board15 {
    type Error = BoardError<u8, Size>;

    /// As [`Board15::new`], which also fails unless there are sixteen cells.
    #[inline]
    fn try_from(cells: &[u8]) -> Result<Board15, Self::Error> {
        Board15::from_cells(cells)
    }
}

impl From<Board15> for [u8; 16] {
    #[inline]
    fn from(board: Board15) -> [u8; 16] {
        board.cells()
    }
}

#[cfg(feature = "alloc")]
impl From<Board15> for Puzzle {
    fn from(board: Board15) -> Puzzle {
        Puzzle::of_valid(SIZE, &board.cells().map(u16::from))
    }
}

#[cfg(feature = "alloc")]
impl TryFrom<&Puzzle> for Board15 {
    type Error = PuzzleError;

    /// Fails unless the puzzle is 4×4.
    fn try_from(puzzle: &Puzzle) -> Result<Board15, PuzzleError> {
        if puzzle.size() != SIZE {
            return Err(PuzzleError::OtherShape { found: puzzle.size(), wanted: SIZE });
        }
        let cells = core::array::from_fn(|cell| puzzle.tile(cell) as u8);
        Ok(Board15::new(cells).expect("a puzzle has each tile once"))
    }
}

impl fmt::Display for Board15 {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|f| sliding::write_cells(self, f))
    }
}

impl fmt::Debug for Board15 {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board15(\"{self}\")")
    }
}
