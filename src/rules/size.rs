//! The size of any board, and which cells adjoin.

use core::fmt;

use super::figures::fill;
use super::moves::Move;
use super::pad::pad;

/// The rows and columns of a board: from 2×2 to 255×255. A [`Shape`](crate::Shape) is a size that
/// is small enough for a complete table.
///
/// ```
/// use tilebase::{Shape, Size};
///
/// let size: Size = "4x5".parse()?;
/// assert_eq!((size.rows(), size.columns(), size.cell_count()), (4, 5, 20));
/// assert!(Shape::try_from(size).is_err());
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    pub(super) rows: u8,
    pub(super) columns: u8,
}

impl Size {
    /// The 8-puzzle's size, 3×3.
    pub const EIGHT_PUZZLE: Size = Size { rows: 3, columns: 3 };

    /// The 15-puzzle's size, 4×4.
    pub const FIFTEEN_PUZZLE: Size = Size { rows: 4, columns: 4 };

    #[cfg(feature = "search")]
    pub(crate) const LARGEST: Size = Size { rows: u8::MAX, columns: u8::MAX };

    const MAX_SIDE: usize = u8::MAX as usize;

    /// The size with these sides.
    ///
    /// # Errors
    ///
    /// If a side is shorter than 2, or longer than 255.
    pub const fn new(rows: usize, columns: usize) -> Result<Size, ShapeError> {
        if rows < 2 || columns < 2 || rows > Size::MAX_SIDE || columns > Size::MAX_SIDE {
            return Err(ShapeError { rows, columns, max_cells: None });
        }
        Ok(Size { rows: rows as u8, columns: columns as u8 })
    }

    /// The number of rows.
    #[must_use]
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[must_use]
    #[inline]
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The number of cells, the blank's included.
    #[must_use]
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.rows() * self.columns()
    }

    /// The number of digits in the highest tile.
    #[must_use]
    pub const fn tile_digits(self) -> usize {
        (self.cell_count() - 1).ilog10() as usize + 1
    }

    /// The cell that the blank reaches from `cell`, unless the move leaves the board.
    #[inline(always)]
    pub(crate) const fn neighbour(self, cell: usize, direction: Move) -> Option<usize> {
        let columns = self.columns();
        match direction {
            Move::Up if cell >= columns => Some(cell - columns),
            Move::Down if cell + columns < self.cell_count() => Some(cell + columns),
            Move::Left if !cell.is_multiple_of(columns) => Some(cell - 1),
            Move::Right if !(cell + 1).is_multiple_of(columns) => Some(cell + 1),
            _ => None,
        }
    }

    /// A vertical move takes a tile past `columns - 1` others, so on an even width each row that
    /// the blank crosses flips the parity of the tiles.
    #[inline(always)]
    pub(crate) const fn row_parity(self, blank: usize) -> bool {
        self.columns.is_multiple_of(2) && blank / self.columns() % 2 == 1
    }
}

impl Default for Size {
    /// [`Size::EIGHT_PUZZLE`].
    fn default() -> Size {
        Size::EIGHT_PUZZLE
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|f| fill(f, "{}x{}", &[self.rows(), self.columns()]))
    }
}

/// Sides that are too short or too long for a [`Size`] or a [`Shape`](crate::Shape).
///
/// ```
/// let error = tilebase::Shape::new(4, 5).unwrap_err();
/// assert_eq!(error.to_string(), "4x5 is not supported: the limit is 12 cells");
/// assert_eq!((error.rows(), error.columns(), error.is_too_thin()), (4, 5, false));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShapeError {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) max_cells: Option<u8>,
}

impl ShapeError {
    /// The number of rows that was asked for.
    #[must_use]
    pub const fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns that was asked for.
    #[must_use]
    pub const fn columns(&self) -> usize {
        self.columns
    }

    /// Whether a side is shorter than 2. If not, the size is too large.
    #[must_use]
    pub const fn is_too_thin(&self) -> bool {
        self.rows < 2 || self.columns < 2
    }
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let template = match self.max_cells {
            _ if self.is_too_thin() => "a board needs at least 2 rows and 2 columns",
            Some(_) => "the limit is {} cells",
            None => "the limit is {}x{}",
        };
        pad(f, &|f| {
            fill(f, "{}x{} is not supported: ", &[self.rows, self.columns])?;
            fill(f, template, &[self.max_cells.map_or(Size::MAX_SIDE, usize::from); 2])
        })
    }
}

impl core::error::Error for ShapeError {}
