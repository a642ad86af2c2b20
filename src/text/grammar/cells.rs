//! What the stages share: cells, and the size in force.

use core::ops::{Deref, DerefMut};

use crate::rules::Size;

/// In a cell's place, something that is the blank if nothing else is.
pub const ODD: u16 = u16::MAX - 1;
/// In a cell's place, something that is no cell.
pub const STRAY: u16 = u16::MAX;

/// The most cells that can be a digit each.
pub const MOST_PACKED_CELLS: usize = 10;
/// From this width, plain rows show a square. Narrower ones have the size in force.
pub const LEAST_SHOWN_SIDE: usize = 4;
/// The most slips that a count of high tiles allows for.
pub const MOST_SLIPS: usize = 2;

/// The size of boards that do not show their own, and who said so.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub size: Size,
    /// Whether the user chose the size.
    pub is_explicit: bool,
    /// Whether a size line gave it.
    pub is_declared: bool,
}

impl Layout {
    pub fn is_stated(self) -> bool {
        self.is_explicit || self.is_declared
    }

    /// Whether so many cells are whole boards, or one square that may show its own size.
    pub fn is_whole(self, cells: usize) -> bool {
        let is_square = || {
            !self.is_stated()
                && cells >= LEAST_SHOWN_SIDE.pow(2)
                && nearest_side(cells).pow(2) == cells
        };
        cells > 0 && (cells.is_multiple_of(self.size.cell_count()) || is_square())
    }

    /// Whether a line of so many cells is at most one short of a board.
    pub fn is_long(self, cells: usize) -> bool {
        let board = self.size.cell_count();
        cells + 1
            >= if self.is_stated() { board } else { board.min(Size::EIGHT_PUZZLE.cell_count()) }
    }
}

/// The side of the square that is nearest to so many cells.
pub fn nearest_side(cells: usize) -> usize {
    (1..).find(|side| side * (side + 1) >= cells).unwrap_or(0)
}

/// `contains`, without its large unrolled loop.
pub fn holds(cells: &[u16], tile: u16) -> bool {
    cells.iter().fold(false, |is_held, &cell| is_held | (cell == tile))
}

/// How many of the cells are numbers above `limit`.
pub fn count_above(limit: usize, cells: &[u16]) -> usize {
    cells.iter().filter(|&&tile| usize::from(tile) > limit && tile < ODD).count()
}

/// Whether two long rows belong to one large board, and are not a small board each.
///
/// Two rows of n different cells hold at least n - 1 numbers above n. Two small boards hold none,
/// so a slip or two in either case changes nothing.
pub fn are_rows_of_one_board(first: &[u16], second: &[u16]) -> bool {
    let width = first.len().max(second.len());
    let above = count_above(width, first) + count_above(width, second);
    above >= width.saturating_sub(1 + MOST_SLIPS).max(width / 2)
}

const INLINE: usize = 64;

/// Cells, which need no allocator while they are few. Without one, later cells are only counted:
/// no type could then hold their board.
pub struct Cells {
    inline: [u16; INLINE],
    count: usize,
    /// All the cells, once they have outgrown `inline`.
    #[cfg(feature = "alloc")]
    heap: alloc::vec::Vec<u16>,
}

impl Default for Cells {
    fn default() -> Cells {
        Cells {
            inline: [0; INLINE],
            count: 0,
            #[cfg(feature = "alloc")]
            heap: alloc::vec::Vec::new(),
        }
    }
}

impl Cells {
    /// The most that are stored, which is as many as the longest line can hold.
    const MOST: usize = if cfg!(feature = "alloc") { 64 << 20 } else { INLINE };

    /// The number of cells, stored or not.
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn push(&mut self, tile: u16) {
        match self.inline.get_mut(self.count) {
            Some(place) => *place = tile,
            None => self.spill(tile),
        }
        self.count += 1;
    }

    #[cold]
    #[cfg_attr(not(feature = "alloc"), expect(unused_variables, reason = "there is no heap"))]
    fn spill(&mut self, tile: u16) {
        #[cfg(feature = "alloc")]
        if self.count < Cells::MOST {
            if self.count == INLINE {
                self.heap.clear();
                self.heap.extend(self.inline);
            }
            self.heap.push(tile);
        }
    }

    #[inline]
    pub fn append(&mut self, other: &Cells) {
        // A whole array is copied faster than a part of one.
        if self.count == 0 && other.count <= INLINE {
            self.inline = other.inline;
            self.count = other.count;
        } else {
            let count = self.count + other.count;
            other.iter().for_each(|&tile| self.push(tile));
            self.count = count;
        }
    }

    pub fn insert_blank(&mut self, at: usize) {
        self.push(0);
        let mut carried = 0;
        for cell in self.get_mut(at..).unwrap_or_default() {
            core::mem::swap(cell, &mut carried);
        }
    }

    /// Removes the cells from `at` on, and returns them.
    pub fn split_off(&mut self, at: usize) -> Cells {
        let mut rest = Cells::default();
        self.iter().skip(at).for_each(|&tile| rest.push(tile));
        rest.count = self.count - at;
        #[cfg(feature = "alloc")]
        if self.count > INLINE {
            self.inline.copy_from_slice(&self.heap[..INLINE]);
            self.heap.truncate(at);
        }
        self.count = at;
        rest
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }
}

impl Deref for Cells {
    type Target = [u16];

    #[inline]
    fn deref(&self) -> &[u16] {
        #[cfg(feature = "alloc")]
        if self.count > INLINE {
            return &self.heap;
        }
        &self.inline[..self.count.min(Cells::MOST)]
    }
}

impl DerefMut for Cells {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u16] {
        #[cfg(feature = "alloc")]
        if self.count > INLINE {
            return &mut self.heap;
        }
        &mut self.inline[..self.count.min(Cells::MOST)]
    }
}
