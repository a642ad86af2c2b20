//! How pattern databases number a board's cells. A smaller board takes the top left of its frame.
//!
//! ```text
//!    narrow            wide
//!  0  1  2  3     0  1  2  3  4
//!  4  5  6  7     5  6  7  8  9
//!  8  9 10 11    10 11 12 13 14
//! 12 13 14 15    15 16 17 18 19
//!                20 21 22 23 24
//! ```

use super::cells::{self, Cells};
use super::symmetry::Symmetry;
use crate::rules::Size;

/// The most patterns among which any frame shares out a board's tiles.
pub const MAX_PATTERNS: usize = 4;

/// No board of any frame needs more moves. 208 is a bound for a goal whose blank is in a corner, and
/// any other goal is within four moves of such a one.
pub const MAX_DISTANCE: u32 = 208 + 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Frame {
    pub size: Size,
    /// The cells in a row of the frame.
    pub side: u8,
    /// The cells that the board has.
    pub board: Cells,
    /// Those of its first column.
    left_edge: Cells,
}

impl Frame {
    pub const FIFTEEN_PUZZLE: Frame = Frame::narrow(Size::FIFTEEN_PUZZLE);

    pub const WIDE_SIDE: u8 = 5;

    /// For up to 4×4.
    pub const fn narrow(size: Size) -> Frame {
        Frame::new(size, 4)
    }

    /// For up to 5×5.
    pub const fn wide(size: Size) -> Frame {
        Frame::new(size, Frame::WIDE_SIDE)
    }

    const fn new(size: Size, side: u8) -> Frame {
        assert!(size.rows() <= side as usize && size.columns() <= side as usize);
        // The sum of a bit for each row, as a geometric series.
        let left_edge = ((1 << (side as usize * size.rows())) - 1) / ((1 << side) - 1);
        Frame { size, side, board: left_edge * ((1 << size.columns()) - 1), left_edge }
    }

    pub const fn is_wide(self) -> bool {
        self.side == Frame::WIDE_SIDE
    }

    /// The patterns among which the tiles are shared out. Some may be empty.
    pub const fn pattern_count(self) -> usize {
        if self.is_wide() { MAX_PATTERNS } else { 3 }
    }

    /// The most tiles in a pattern.
    pub const fn max_tiles(self) -> u32 {
        if self.is_wide() { 6 } else { 8 }
    }

    /// No board is further from any goal. On 4×4, 80 is the maximum for a goal whose blank is in a
    /// corner, and any other goal is within two moves of such a one.
    pub const fn max_distance(self) -> u32 {
        if self.is_wide() { MAX_DISTANCE } else { 80 + 2 }
    }

    /// Every other cell, as on a chessboard.
    pub const fn dark_cells(self) -> Cells {
        if self.is_wide() { 0xaa_aaaa } else { 0x5a5a }
    }

    /// The homes of the blank that have databases. Some symmetry takes any cell to one of them.
    ///
    /// A narrow frame has the four cells at the bottom right. A wide one, whose databases are far
    /// larger, has only those that no symmetry takes to an earlier cell.
    pub fn blank_homes(self) -> Cells {
        let (rows, columns) = (self.size.rows() as u8, self.size.columns() as u8);
        let has_databases = |&cell: &u8| {
            let (row, column) = (cell / self.side, cell % self.side);
            if self.is_wide() {
                2 * row < rows && 2 * column < columns && (rows != columns || row <= column)
            } else {
                row + 2 >= rows && column + 2 >= columns
            }
        };
        cells::set_of(cells::each(self.board).filter(has_databases))
    }

    /// The symmetries by which patterns may share a database. The vector kernels need a narrow
    /// frame to have only the one that changes nothing.
    pub fn sharing_symmetries(self) -> impl Iterator<Item = Symmetry> {
        Symmetry::of_size(self.size).take(if self.is_wide() { usize::MAX } else { 1 })
    }

    /// Where a cell appears.
    pub fn transform(self, symmetry: Symmetry, cell: u8) -> u8 {
        let (row, column) = symmetry.of_place(self.size, (cell / self.side, cell % self.side));
        row * self.side + column
    }

    pub fn transform_all(self, symmetry: Symmetry, set: Cells) -> Cells {
        cells::set_of(cells::each(set).map(|cell| self.transform(symmetry, cell)))
    }

    /// The cells that adjoin any of these.
    #[inline(always)]
    pub const fn beside(self, set: Cells) -> Cells {
        let sideways = set << 1 & !self.left_edge | (set & !self.left_edge) >> 1;
        (set << self.side | set >> self.side | sideways) & self.board
    }

    /// The cells that the blank can reach from `blank` without moving the tiles of a layout.
    #[inline]
    pub const fn region(self, layout: Cells, blank: u8) -> Cells {
        let mut reached = 1 << blank;
        let mut before = 0;
        while reached != before {
            before = reached;
            reached |= self.beside(reached) & !layout;
        }
        reached
    }

    /// Each way to slide a tile of the layout into the blank's `region`, as the cells from and to.
    #[inline]
    pub fn slides(self, layout: Cells, region: Cells) -> impl Iterator<Item = (u8, u8)> {
        cells::each(self.beside(region) & layout).flat_map(move |from| {
            cells::each(self.beside(1 << from) & region).map(move |to| (from, to))
        })
    }
}
