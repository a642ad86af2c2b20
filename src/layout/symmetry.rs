//! The turns and flips of a square board, by which one table serves several goals.

use crate::rules::{Move, Position3x3, Size};

/// One of the square's eight symmetries: an optional transposition, then optional flips.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symmetry(u8);

impl Symmetry {
    const FLIP_ROWS: u8 = 1;
    const FLIP_COLUMNS: u8 = 2;
    const TRANSPOSE: u8 = 4;

    /// The symmetry of a number below 8. Number 0 changes nothing.
    pub const fn nth(number: usize) -> Symmetry {
        Symmetry(number as u8)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// Those that keep a size, starting with the one that changes nothing.
    pub fn of_size(size: Size) -> impl Iterator<Item = Symmetry> + Clone {
        (0..if size.rows() == size.columns() { 8 } else { Symmetry::TRANSPOSE }).map(Symmetry)
    }

    /// Where a row and a column go, on a board whose size this keeps.
    pub fn of_place(self, size: Size, (row, column): (u8, u8)) -> (u8, u8) {
        let has = |part: u8| self.0 & part != 0;
        let flip = |part: u8, at: u8, len: usize| if has(part) { len as u8 - 1 - at } else { at };
        let (row, column) = if has(Symmetry::TRANSPOSE) { (column, row) } else { (row, column) };
        (
            flip(Symmetry::FLIP_ROWS, row, size.rows()),
            flip(Symmetry::FLIP_COLUMNS, column, size.columns()),
        )
    }

    /// Two symmetries that take a 3×3 board's `blank` to its [home](super::fold::Home), each the other's mirror image.
    pub const fn homing(blank: u8) -> [Symmetry; 2] {
        const R: u8 = Symmetry::FLIP_ROWS;
        const C: u8 = Symmetry::FLIP_COLUMNS;
        const T: u8 = Symmetry::TRANSPOSE;
        let (first, second) = match blank {
            0 => (R | C, T | R | C),
            1 => (R, R | C),
            2 => (R, T | C),
            3 => (T | R, T | R | C),
            5 => (T, T | C),
            6 => (C, T | R),
            7 => (0, C),
            _ => (0, T),
        };
        [Symmetry(first), Symmetry(second)]
    }

    #[inline(always)]
    pub const fn of_move(self, direction: Move) -> Move {
        let turned = direction as u8 ^ (self.0 & Symmetry::TRANSPOSE) >> 1;
        Move::from_bits(turned ^ self.0 >> (turned >> 1) & 1)
    }

    /// A 4×4 cell has its row in bits 2 and 3, and its column in bits 0 and 1.
    #[inline(always)]
    pub const fn of_cell_4x4(self, cell: u8) -> u8 {
        self.transposed_4x4(cell) ^ self.flips_4x4()
    }

    /// The inverse of [`Symmetry::of_cell_4x4`].
    #[inline(always)]
    pub const fn source_of_cell_4x4(self, cell: u8) -> u8 {
        self.transposed_4x4(cell ^ self.flips_4x4())
    }

    #[inline(always)]
    const fn transposed_4x4(self, cell: u8) -> u8 {
        if self.0 & Symmetry::TRANSPOSE != 0 { (cell << 2 | cell >> 2) & 15 } else { cell }
    }

    #[inline(always)]
    const fn flips_4x4(self) -> u8 {
        [0b0000, 0b1100, 0b0011, 0b1111][self.0 as usize & 3]
    }

    /// The image of `position`, with each tile `t` renamed to nibble `t` of `names`.
    #[inline]
    pub const fn of_position(self, position: Position3x3, names: u32) -> Position3x3 {
        let images = 9 * (self.0 as usize & 7);
        let blank = IMAGES[images + (position.blank as usize & 15)];
        let mut tiles = 0;
        let mut slot = 0;
        while slot < 8 {
            let cell = IMAGES[images + (slot + (slot >= position.blank) as u8) as usize];
            let name = names >> (4 * (position.tiles >> (4 * slot) & 7)) & 7;
            tiles |= name << (4 * (cell - (cell > blank) as u8));
            slot += 1;
        }
        Position3x3 { tiles, blank }
    }
}

/// Each cell's image under each symmetry. The end is padded, so that a masked index needs no check.
static IMAGES: [u8; 80] = {
    let mut images = [0; 80];
    let mut at = 0;
    while at < 8 * 9 {
        let symmetry = at / 9;
        let cell = at % 9;
        let (row, column) = if symmetry & Symmetry::TRANSPOSE != 0 {
            (cell % 3, cell / 3)
        } else {
            (cell / 3, cell % 3)
        };
        let row = if symmetry & Symmetry::FLIP_ROWS != 0 { 2 - row } else { row };
        let column = if symmetry & Symmetry::FLIP_COLUMNS != 0 { 2 - column } else { column };
        images[at as usize] = 3 * row + column;
        at += 1;
    }
    images
};
