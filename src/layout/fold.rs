//! The layout of the three small tables, which between them serve every 3×3 goal.
//!
//! Renaming tiles sorts any goal, and a symmetry of the square then takes its blank to one of
//! three homes. Each home lies on a mirror line, so a board is as far from the goal as its mirror
//! image, and of two edges that the mirror swaps only one is stored. A table is one plane of
//! 20,160 phases, by half rank, for each stored edge.

use super::phase;
use crate::rules::position_3x3::HALF_RANKS;
use crate::rules::{Move, Position3x3};

pub const PLANE_LEN: usize = HALF_RANKS / phase::PER_BYTE;

/// The stored edges' cells, by plane. Only the edge home has the third: its mirror is upright,
/// and leaves the top and bottom edges where they are.
pub const PLANE_CELLS: [u8; 3] = [1, 7, 3];

/// Where the goal's blank is, up to symmetry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Home {
    Corner,
    Edge,
    Centre,
}

impl Home {
    pub const fn of(blank: u8) -> Home {
        match blank {
            4 => Home::Centre,
            _ if blank & 1 == 1 => Home::Edge,
            _ => Home::Corner,
        }
    }

    /// The goal that this home's table is built for.
    pub const fn goal(self) -> Position3x3 {
        Position3x3::sorted(match self {
            Home::Corner => 8,
            Home::Edge => 7,
            Home::Centre => 4,
        })
    }

    pub const fn planes(self) -> usize {
        if matches!(self, Home::Edge) { 3 } else { 2 }
    }

    pub const fn table_len(self) -> usize {
        self.planes() * PLANE_LEN
    }
}

/// One of the square's eight symmetries: an optional transposition, then optional flips.
#[derive(Clone, Copy)]
pub struct Symmetry(u8);

impl Symmetry {
    const FLIP_ROWS: u8 = 1;
    const FLIP_COLUMNS: u8 = 2;
    const TRANSPOSE: u8 = 4;

    /// Two symmetries that take `blank` to its home, each the other's mirror image.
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

    /// The image of `position`, with each tile `t` renamed to nibble `t` of `names`.
    #[inline]
    pub const fn of_position(self, position: Position3x3, names: u32) -> Position3x3 {
        let images = 9 * (self.0 as usize & 7);
        let blank = IMAGES[images + (position.blank as usize & 15)];
        let (mut tiles, mut slot) = (0, 0);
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
        let (symmetry, cell) = (at / 9, at % 9);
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
