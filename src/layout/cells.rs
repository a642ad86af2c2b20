//! Sets of cells of a board of up to 4×4, as a bit each. A smaller board takes the top left.
//!
//! ```text
//! 0 1 2 3
//! 4 5 6 7
//! 8 9 a b
//! c d e f
//! ```

use core::iter;

use crate::rules::Size;

pub type Cells = u16;

pub const fn at(row: usize, column: usize) -> u8 {
    (4 * row + column) as u8
}

/// Every cell of a board.
pub const fn all(size: Size) -> Cells {
    ((1 << size.columns()) - 1) * (0x1111 >> (4 * (4 - size.rows())))
}

/// The four cells at the bottom right. Some symmetry takes any cell to one of them.
pub const fn quadrant(size: Size) -> [u8; 4] {
    let first = at(size.rows() - 2, size.columns() - 2);
    [first, first + 1, first + 4, first + 5]
}

/// The cells that adjoin any of these.
#[inline(always)]
pub const fn beside(cells: Cells) -> Cells {
    cells << 4 | cells >> 4 | (cells & 0x7777) << 1 | (cells & 0xeeee) >> 1
}

/// The cells that the blank can reach from `blank` by way of `free` ones.
#[inline]
pub const fn region(free: Cells, blank: u8) -> Cells {
    let (mut reached, mut before) = (1 << blank, 0);
    while reached != before {
        (reached, before) = (reached | beside(reached) & free, reached);
    }
    reached
}

/// How many of the cells come before `cell`.
#[inline(always)]
pub const fn count_before(cells: Cells, cell: u8) -> u32 {
    (cells as u32 & ((1 << cell) - 1)).count_ones()
}

#[inline]
pub fn each(mut cells: Cells) -> impl Iterator<Item = u8> {
    iter::from_fn(move || {
        let cell = (cells != 0).then_some(cells.trailing_zeros() as u8);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

/// Each way to slide one of the `tiles` into the blank's `region`, as the cells from and to.
#[inline]
pub fn slides(tiles: Cells, region: Cells) -> impl Iterator<Item = (u8, u8)> {
    each(beside(region) & tiles)
        .flat_map(move |from| each(beside(1 << from) & region).map(move |to| (from, to)))
}
