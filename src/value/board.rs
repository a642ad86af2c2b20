//! The 3×3 board.

use core::cmp::Ordering;
use core::fmt;

use super::named_goal::NamedGoal;
use super::sliding::IllegalMove;
use crate::rules::{Move, Position, Position3x3, Shape};
use crate::value::grid::Grid;
use crate::value::validate::{self, BoardError};

static NAMED: phf::Map<&str, Board> = include!(concat!(env!("OUT_DIR"), "/boards.rs"));

/// A board of `data/boards.txt`. It is a constant, so a bad one fails the build.
const fn board(text: &[u8; 9]) -> Board {
    let (mut cells, mut at) = ([0; 9], 0);
    while at < 9 {
        cells[at] = if text[at] == b'x' { 0 } else { text[at] - b'0' };
        at += 1;
    }
    Board::constant(cells)
}

/// An arrangement of the 8-puzzle: tiles 1 to 8 and a blank. It may be unsolvable, but it is
/// never malformed.
///
/// Cells are numbered 0 to 8 in reading order. A board displays as `23415x768`, parses from
/// [most ways of writing one](crate::text), and sorts by [rank](Board::rank).
///
/// ```
/// use tilebase::Board;
///
/// // 2 3 4
/// // 1 5 x
/// // 7 6 8
/// let mut board = Board::new([2, 3, 4, 1, 5, 0, 7, 6, 8])?;
/// assert_eq!(board.distance(), Some(19));
/// while let Some(best) = board.best_move() {
///     board = board.slide(best).unwrap();
/// }
/// assert_eq!(board, Board::STANDARD);
/// # Ok::<(), tilebase::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) Position3x3);

impl Board {
    /// `12345678x`: the goal, unless another is given.
    pub const STANDARD: Board = Board::constant([1, 2, 3, 4, 5, 6, 7, 8, 0]);

    /// `x12345678`: the goal of many textbooks.
    pub const BLANK_FIRST: Board = Board::constant([0, 1, 2, 3, 4, 5, 6, 7, 8]);

    /// `1238x4765`: the tiles clockwise around the blank, also called the snail.
    pub const SPIRAL: Board = Board::constant([1, 2, 3, 8, 0, 4, 7, 6, 5]);

    /// The number of arrangements, 9!. Half of them can reach any given goal.
    pub const ARRANGEMENTS: u32 = 362_880;

    /// The board with these cells in reading order, where 0 is the blank.
    ///
    /// # Errors
    ///
    /// Unless the cells are 0 to 8, each once.
    ///
    /// ```
    /// # use tilebase::Board;
    /// assert_eq!(Board::new([1, 2, 3, 4, 5, 6, 7, 8, 0]), Ok(Board::STANDARD));
    /// assert!(Board::new([1, 2, 3, 4, 5, 6, 7, 8, 8]).is_err());
    /// ```
    #[inline]
    pub const fn new(cells: [u8; 9]) -> Result<Board, BoardError> {
        #[cfg(fast)]
        {
            let [first @ .., last] = cells;
            let found = super::cell_bytes::position(u64::from_le_bytes(first), last, 1);
            if let (position, 0, true) = found {
                return Ok(Board(position));
            }
        }
        match validate::position(Shape::EIGHT_PUZZLE, &cells) {
            Ok(position) => Ok(Board(Position3x3::narrow(position))),
            Err(error) => Err(error),
        }
    }

    const fn constant(cells: [u8; 9]) -> Board {
        match Board::new(cells) {
            Ok(board) => board,
            Err(_) => panic!("a named board is malformed"),
        }
    }

    /// The board of this name: a [named goal](crate::NamedGoal), `sample` (of HDU 1043), or
    /// `hardest-1` or `hardest-2`, which need 31 moves.
    ///
    /// ```
    /// # use tilebase::Board;
    /// assert_eq!(Board::named("snail"), Some(Board::SPIRAL));
    /// ```
    #[must_use]
    pub fn named(name: &str) -> Option<Board> {
        NAMED.get(name).copied().or_else(|| NamedGoal::from_name(name).map(Board::goal))
    }

    pub(crate) const fn goal(goal: NamedGoal) -> Board {
        match goal {
            NamedGoal::Standard => Board::STANDARD,
            NamedGoal::BlankFirst => Board::BLANK_FIRST,
            NamedGoal::Spiral => Board::SPIRAL,
        }
    }

    /// The board of this [rank](Board::rank), if it is below [`Board::ARRANGEMENTS`].
    ///
    /// ```
    /// # use tilebase::Board;
    /// assert_eq!(Board::from_rank(0), Some(Board::STANDARD));
    /// assert_eq!(Board::from_rank(Board::ARRANGEMENTS), None);
    /// ```
    #[must_use]
    #[inline]
    pub const fn from_rank(rank: u32) -> Option<Board> {
        match Position::from_rank(Shape::EIGHT_PUZZLE, rank) {
            Some(position) => Some(Board(Position3x3::narrow(position))),
            None => None,
        }
    }

    /// The Cantor (Lehmer) rank among all arrangements, with the blank counted as 9.
    ///
    /// ```
    /// # use tilebase::Board;
    /// assert_eq!("x87654321".parse::<Board>()?.rank(), 362_879);
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    #[inline]
    pub const fn rank(self) -> u32 {
        self.0.widen().rank()
    }

    /// The cells in reading order, where 0 is the blank.
    ///
    /// ```
    /// assert_eq!(tilebase::Board::SPIRAL.cells(), [1, 2, 3, 8, 0, 4, 7, 6, 5]);
    /// ```
    #[must_use]
    #[inline]
    pub const fn cells(self) -> [u8; 9] {
        let (mut cells, mut at) = ([0; 9], 0);
        while at < 9 {
            cells[at] = self.0.widen().cell(at as u8);
            at += 1;
        }
        cells
    }

    /// The blank's cell.
    ///
    /// ```
    /// assert_eq!(tilebase::Board::SPIRAL.blank(), 4);
    /// ```
    #[must_use]
    #[inline]
    pub const fn blank(self) -> usize {
        self.0.blank as usize
    }

    /// The moves that keep the blank on the board, in the order of [`Move::ALL`].
    ///
    /// ```
    /// # use tilebase::{Board, Move};
    /// assert!(Board::STANDARD.legal_moves().eq([Move::Up, Move::Left]));
    /// ```
    pub fn legal_moves(self) -> impl Iterator<Item = Move> + Clone {
        Move::ALL.into_iter().filter(move |&direction| self.0.can_slide(direction))
    }

    /// The board after the blank moves, or `None` if it would leave the board.
    ///
    /// ```
    /// # use tilebase::{Board, Move};
    /// assert_eq!(Board::STANDARD.slide(Move::Left).unwrap().to_string(), "1234567x8");
    /// assert_eq!(Board::STANDARD.slide(Move::Right), None);
    /// ```
    #[must_use = "this returns the new board, and leaves the old one as it is"]
    #[inline]
    pub const fn slide(self, direction: Move) -> Option<Board> {
        if self.0.can_slide(direction) { Some(Board(self.0.slide(direction))) } else { None }
    }

    /// The board after `tile` slides into the blank, or `None` if it is not next to the blank.
    ///
    /// ```
    /// # use tilebase::{Board, Move};
    /// assert_eq!(Board::STANDARD.slide_tile(6), Board::STANDARD.slide(Move::Up));
    /// assert_eq!(Board::STANDARD.slide_tile(1), None);
    /// ```
    #[must_use = "this returns the new board, and leaves the old one as it is"]
    pub const fn slide_tile(self, tile: u8) -> Option<Board> {
        match self.move_of_tile(tile) {
            Some(direction) => self.slide(direction),
            None => None,
        }
    }

    /// The board after these moves.
    ///
    /// # Errors
    ///
    /// The first move that would leave the board.
    ///
    /// ```
    /// # use tilebase::Board;
    /// let board = Board::BLANK_FIRST;
    /// assert!(board.apply(board.solve().unwrap())?.is_solved());
    /// # Ok::<(), tilebase::IllegalMove>(())
    /// ```
    pub fn apply(self, moves: impl IntoIterator<Item = Move>) -> Result<Board, IllegalMove> {
        (1..).zip(moves).try_fold(self, |Board(board), (at, direction)| {
            let slid = board.can_slide(direction).then(|| Board(board.slide(direction)));
            slid.ok_or(IllegalMove { at, direction })
        })
    }

    /// The move that slides `tile` into the blank, if it is next to the blank.
    ///
    /// ```
    /// # use tilebase::{Board, Move};
    /// assert_eq!(Board::STANDARD.move_of_tile(6), Some(Move::Up));
    /// ```
    #[must_use]
    pub const fn move_of_tile(self, tile: u8) -> Option<Move> {
        self.0.widen().move_of_tile(tile)
    }

    /// The move that slides the tile at `cell` into the blank, if it is next to the blank.
    ///
    /// ```
    /// # use tilebase::{Board, Move};
    /// assert_eq!(Board::STANDARD.move_of_cell(7), Some(Move::Left));
    /// assert_eq!(Board::STANDARD.move_of_cell(0), None);
    /// ```
    #[must_use]
    pub fn move_of_cell(self, cell: usize) -> Option<Move> {
        Grid::from(self).move_of_cell(cell)
    }

    /// Whether this is [`Board::STANDARD`].
    ///
    /// ```
    /// assert!(!tilebase::Board::SPIRAL.is_solved());
    /// ```
    #[must_use]
    pub const fn is_solved(self) -> bool {
        self.0.is(Board::STANDARD.0)
    }

    /// Whether moves can take this board to [`Board::STANDARD`]. It reads no table.
    ///
    /// ```
    /// # use tilebase::Board;
    /// assert!(Board::BLANK_FIRST.is_solvable());
    /// assert!(!Board::SPIRAL.is_solvable());
    /// ```
    #[must_use]
    #[inline]
    pub const fn is_solvable(self) -> bool {
        !self.0.parity()
    }

    /// Whether moves can take this board to `goal`. It reads no table.
    ///
    /// ```
    /// # use tilebase::Board;
    /// assert!("2831x4765".parse::<Board>()?.can_reach(Board::SPIRAL));
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    #[inline]
    pub const fn can_reach(self, goal: Board) -> bool {
        self.0.parity() == goal.0.parity()
    }
}

impl Default for Board {
    /// [`Board::STANDARD`].
    fn default() -> Board {
        Board::STANDARD
    }
}

impl Ord for Board {
    fn cmp(&self, other: &Board) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Board) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl TryFrom<[u8; 9]> for Board {
    type Error = BoardError;

    fn try_from(cells: [u8; 9]) -> Result<Board, BoardError> {
        Board::new(cells)
    }
}

impl TryFrom<&[u8]> for Board {
    type Error = BoardError;

    /// As [`Board::new`], which also fails unless there are nine cells.
    fn try_from(cells: &[u8]) -> Result<Board, BoardError> {
        Grid::new(Shape::EIGHT_PUZZLE, cells)?.try_into()
    }
}

impl From<Board> for [u8; 9] {
    fn from(board: Board) -> [u8; 9] {
        board.cells()
    }
}

impl From<Board> for Grid {
    #[inline]
    fn from(board: Board) -> Grid {
        Grid(board.0.widen())
    }
}

impl TryFrom<Grid> for Board {
    type Error = BoardError;

    /// Fails unless the grid is 3×3.
    #[inline]
    fn try_from(grid: Grid) -> Result<Board, BoardError> {
        match grid.shape() {
            Shape::EIGHT_PUZZLE => Ok(Board(Position3x3::narrow(grid.0))),
            found => Err(BoardError::OtherShape { found, wanted: Shape::EIGHT_PUZZLE }),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Grid::from(*self).fmt(f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board(\"{self}\")")
    }
}
