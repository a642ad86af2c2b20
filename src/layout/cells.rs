//! Sets of cells, as a bit each. A [frame](super::frame) says which bit is which cell.

use core::iter;

pub type Cells = u32;

/// How many of the cells come before `cell`.
#[inline(always)]
pub const fn count_before(cells: Cells, cell: u8) -> u32 {
    (cells & ((1 << cell) - 1)).count_ones()
}

#[inline]
pub fn each(mut cells: Cells) -> impl Iterator<Item = u8> + Clone {
    iter::from_fn(move || {
        let cell = (cells != 0).then_some(cells.trailing_zeros() as u8);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

pub fn set_of(cells: impl Iterator<Item = u8>) -> Cells {
    cells.fold(0, |set, cell| set | 1 << cell)
}
