//! The sizes that are small enough to rank.

use core::fmt;

use super::moves::Move;
use super::size::{ShapeError, Size};

/// The rows and columns of a board: at least 2×2, and at most 12 cells.
///
/// ```
/// use tilebase::Shape;
///
/// let shape: Shape = "2x3".parse()?;
/// assert_eq!((shape.rows(), shape.columns(), shape.cell_count()), (2, 3, 6));
/// assert!(Shape::new(4, 4).is_err());
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    rows: u8,
    columns: u8,
}

impl Shape {
    /// The 8-puzzle's shape, 3×3.
    pub const EIGHT_PUZZLE: Shape = Shape { rows: 3, columns: 3 };

    pub(crate) const MAX_CELLS: usize = 12;

    /// The shape with these sides.
    ///
    /// # Errors
    ///
    /// If a side is shorter than 2, or there are more than 12 cells.
    pub const fn new(rows: usize, columns: usize) -> Result<Shape, ShapeError> {
        if rows < 2 || columns < 2 || rows.saturating_mul(columns) > Shape::MAX_CELLS {
            return Err(Shape::refusal(rows, columns));
        }
        Ok(Shape { rows: rows as u8, columns: columns as u8 })
    }

    pub(crate) const fn refusal(rows: usize, columns: usize) -> ShapeError {
        ShapeError { rows, columns, max_cells: Some(Shape::MAX_CELLS as u8) }
    }

    #[inline(always)]
    pub(crate) const fn size(self) -> Size {
        Size { rows: self.rows, columns: self.columns }
    }

    /// The number of rows.
    #[must_use]
    #[inline(always)]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[must_use]
    #[inline(always)]
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The number of cells, the blank's included.
    #[must_use]
    #[inline(always)]
    pub const fn cell_count(self) -> usize {
        self.rows() * self.columns()
    }

    /// The cell that the blank reaches from `cell`, unless the move leaves the board.
    #[inline(always)]
    pub(crate) const fn neighbour(self, cell: u8, direction: Move) -> Option<u8> {
        match self.size().neighbour(cell as usize, direction) {
            Some(cell) => Some(cell as u8),
            None => None,
        }
    }

    /// Whether `cell` is dark, on a chessboard whose first cell is light. Every move changes the
    /// colour under the blank. The dark cells of the 3×3 board are its edges.
    #[inline(always)]
    pub(crate) const fn is_dark(self, cell: u8) -> bool {
        (cell / self.columns + cell % self.columns) % 2 == 1
    }
}

impl Default for Shape {
    fn default() -> Shape {
        Shape::EIGHT_PUZZLE
    }
}

impl From<Shape> for Size {
    #[inline]
    fn from(shape: Shape) -> Size {
        shape.size()
    }
}

impl TryFrom<Size> for Shape {
    type Error = ShapeError;

    /// Fails if there are more than 12 cells.
    #[inline]
    fn try_from(size: Size) -> Result<Shape, ShapeError> {
        Shape::new(size.rows(), size.columns())
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().fmt(f)
    }
}
