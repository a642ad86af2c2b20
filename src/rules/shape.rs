//! The size of a board, and which cells adjoin.

use core::fmt;

use super::moves::Move;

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
            return Err(ShapeError { rows, columns });
        }
        Ok(Shape { rows: rows as u8, columns: columns as u8 })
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
        let columns = self.columns;
        match direction {
            Move::Up if cell >= columns => Some(cell - columns),
            Move::Down if cell + columns < self.rows * columns => Some(cell + columns),
            Move::Left if !cell.is_multiple_of(columns) => Some(cell - 1),
            Move::Right if !(cell + 1).is_multiple_of(columns) => Some(cell + 1),
            _ => None,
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

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// A size that is too thin or too large to be a [`Shape`].
///
/// ```
/// let error = tilebase::Shape::new(4, 4).unwrap_err();
/// assert_eq!(error.to_string(), "4x4 is not supported: the limit is 12 cells");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShapeError {
    rows: usize,
    columns: usize,
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{} is not supported: ", self.rows, self.columns)?;
        if self.rows.min(self.columns) < 2 {
            f.write_str("a board needs at least 2 rows and 2 columns")
        } else {
            write!(f, "the limit is {} cells", Shape::MAX_CELLS)
        }
    }
}

impl core::error::Error for ShapeError {}
