//! A board of any shape.

use core::cmp::Ordering;
use core::fmt;

use super::named_goal::NamedGoal;
use super::sliding::{self, IllegalMove, Sliding};
use crate::rules::pad::pad_str;
use crate::rules::{Move, Position, Shape, ShortText};
use crate::value::validate::{self, BoardError};

/// A board whose [`Shape`] is chosen at run time. For the 8-puzzle alone, [`Board`](crate::Board)
/// is smaller and faster. A `GridSolver`, from the `table-file` feature, solves grids.
///
/// It displays with `/` between rows, and with spaces once a tile has two digits. A 3×3 grid
/// displays as a `Board` does.
///
/// ```
/// use tilebase::{Grid, Move, Shape};
///
/// let grid: Grid = "[[1,2,3],[4,0,5]]".parse()?;
/// assert_eq!(grid.to_string(), "123/4x5");
/// assert_eq!(grid.slide(Move::Right), Some(Grid::standard(Shape::new(2, 3)?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid(pub(crate) Position);

impl Grid {
    /// The grid with these cells in reading order, where 0 is the blank.
    ///
    /// # Errors
    ///
    /// Unless the cells are the numbers below the shape's cell count, each once.
    ///
    /// ```
    /// # use tilebase::{Grid, Shape};
    /// assert_eq!(Grid::new(Shape::new(2, 2)?, &[1, 2, 0, 3])?.to_string(), "12/x3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn new(shape: Shape, cells: &[u8]) -> Result<Grid, BoardError> {
        match validate::position(shape, cells) {
            Ok(position) => Ok(Grid(position)),
            Err(error) => Err(error),
        }
    }

    /// The tiles in order, and then the blank: `123/45x`.
    #[must_use]
    pub const fn standard(shape: Shape) -> Grid {
        Grid(Position::sorted(shape, shape.cell_count() as u8 - 1))
    }

    /// The blank, and then the tiles in order: `x12/345`.
    #[must_use]
    pub const fn blank_first(shape: Shape) -> Grid {
        Grid(Position::sorted(shape, 0))
    }

    /// The tiles clockwise from the top left corner inward, and then the blank: `123/x54`.
    #[must_use]
    pub fn spiral(shape: Shape) -> Grid {
        Grid::goal(shape, NamedGoal::Spiral)
    }

    /// A named goal in this shape.
    #[must_use]
    pub fn goal(shape: Shape, goal: NamedGoal) -> Grid {
        let mut cells = [0; Shape::MAX_CELLS];
        for (cell, tile) in cells.iter_mut().zip(goal.cells(shape.size())) {
            *cell = tile as u8;
        }
        Grid::new(shape, &cells[..shape.cell_count()])
            .unwrap_or_else(|_| unreachable!("a goal has each tile once"))
    }

    /// The [goal of this name](NamedGoal), in any case.
    ///
    /// ```
    /// # use tilebase::{Grid, Shape};
    /// assert_eq!(Grid::named(Shape::new(2, 4)?, "spiral").unwrap().to_string(), "1234/x765");
    /// # Ok::<(), tilebase::ShapeError>(())
    /// ```
    #[must_use]
    pub fn named(shape: Shape, name: &str) -> Option<Grid> {
        NamedGoal::from_name(name).map(|goal| Grid::goal(shape, goal))
    }

    /// The grid of this [rank](Grid::rank), if the shape has that many arrangements.
    #[must_use]
    pub const fn from_rank(shape: Shape, rank: u32) -> Option<Grid> {
        match Position::from_rank(shape, rank) {
            Some(position) => Some(Grid(position)),
            None => None,
        }
    }

    /// The Cantor (Lehmer) rank among the shape's arrangements, with the blank counted highest.
    #[must_use]
    pub const fn rank(self) -> u32 {
        self.0.rank()
    }

    /// The rows and columns.
    #[must_use]
    #[inline]
    pub const fn shape(self) -> Shape {
        self.0.shape
    }

    /// The cells in reading order, where 0 is the blank.
    pub fn cells(self) -> impl ExactSizeIterator<Item = u8> + DoubleEndedIterator + Clone {
        (0..self.shape().cell_count() as u8).map(move |cell| self.0.cell(cell))
    }

    /// The blank's cell, counted from 0 in reading order.
    #[must_use]
    pub const fn blank(self) -> usize {
        self.0.blank as usize
    }

    /// The moves that keep the blank on the board, in the order of [`Move::ALL`].
    pub fn legal_moves(self) -> impl Iterator<Item = Move> + Clone {
        Move::ALL.into_iter().filter(move |&direction| self.slide(direction).is_some())
    }

    /// The grid after the blank moves, or `None` if it would leave the board.
    #[must_use = "this returns the new grid, and leaves the old one as it is"]
    pub fn slide(self, direction: Move) -> Option<Grid> {
        self.0.slide(direction).map(Grid)
    }

    /// The grid after `tile` slides into the blank, or `None` if it is not next to the blank.
    #[must_use = "this returns the new grid, and leaves the old one as it is"]
    pub fn slide_tile(self, tile: u8) -> Option<Grid> {
        self.slide(self.0.move_of_tile(tile)?)
    }

    /// As [`Board::apply`](crate::Board::apply).
    ///
    /// # Errors
    ///
    /// The first move that would leave the board.
    pub fn apply(self, moves: impl IntoIterator<Item = Move>) -> Result<Grid, IllegalMove> {
        self.0.make_all(moves).map(Grid)
    }

    /// The move that slides `tile` into the blank, if it is next to the blank.
    #[must_use]
    pub const fn move_of_tile(self, tile: u8) -> Option<Move> {
        self.0.move_of_tile(tile)
    }

    /// The move that slides the tile at `cell` into the blank, if it is next to the blank.
    #[must_use]
    pub fn move_of_cell(self, cell: usize) -> Option<Move> {
        self.0.move_to(|reached| reached == cell)
    }

    /// Whether this is the [standard](Grid::standard) goal.
    #[must_use]
    pub fn is_solved(self) -> bool {
        self == Grid::standard(self.shape())
    }

    /// The number of pairs of tiles that are out of order. On an odd width no move changes whether
    /// it is odd or even, which is why half of all boards are unsolvable. On an even width the same
    /// holds for this number plus the blank's row.
    ///
    /// ```
    /// assert_eq!("21345678x".parse::<tilebase::Grid>()?.inversions(), 1);
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    pub const fn inversions(self) -> u32 {
        self.0.inversions()
    }

    /// Whether moves can take this grid to `goal`. They cannot if the shapes differ.
    ///
    /// ```
    /// # use tilebase::Grid;
    /// let goal: Grid = "12/3x".parse()?;
    /// assert!("1x/32".parse::<Grid>()?.can_reach(goal));
    /// assert!(!"1x/23".parse::<Grid>()?.can_reach(goal));
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    pub fn can_reach(self, goal: Grid) -> bool {
        self.shape() == goal.shape() && self.0.parity() == goal.0.parity()
    }
}

impl Ord for Grid {
    /// By shape, and then by rank.
    fn cmp(&self, other: &Grid) -> Ordering {
        (self.shape(), self.rank()).cmp(&(other.shape(), other.rank()))
    }
}

impl PartialOrd for Grid {
    fn partial_cmp(&self, other: &Grid) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = ShortText::<{ 3 * Shape::MAX_CELLS }>::new();
        sliding::write_cells(&self.0, &mut text)?;
        pad_str(f, text.as_str())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid(\"{self}\")")
    }
}
