//! The layout of the parent-move table: the way to the standard goal, two bits a board.
//!
//! The blank stands on an edge after every second move, and from an edge there are only five ways
//! to make two moves. So an edge board takes three bits and gives two moves, while a corner board
//! needs one bit and the centre board two. The nine boards of one half rank share 18 bits:
//!
//! ```text
//! bytes 2r and 2r + 1: a nibble for each edge (top, bottom, left, right), low nibble first
//!
//!     bit 3      a corner board's move is vertical (corners in reading order)
//!     bit 2      the edge board goes by the centre, not by a corner
//!     bits 1, 0  the edge that it goes to; its own, if one move is left
//!
//! byte 40,320 + r / 4: the centre board's move, in bits 2 (r % 4) and up
//! ```
//!
//! An edge is named by the [`Move`] that leads to it from the centre.

use crate::rules::moves::Move;
use crate::rules::position_3x3::HALF_RANKS;

pub const CENTRE: u8 = 4;
pub const CENTRE_START: usize = 2 * HALF_RANKS;
pub const LEN: usize = CENTRE_START + HALF_RANKS / 4;

pub const VERTICAL: u8 = 0b1000;
pub const BY_CENTRE: u8 = 0b0100;
pub const TARGET: u8 = 0b0011;

/// Where a board's bits are: a byte, and the shift that brings its nibble or its move down.
#[inline(always)]
pub const fn locate(half_rank: usize, blank: u8) -> (usize, u8) {
    if blank == CENTRE {
        return (CENTRE_START + half_rank / 4, 2 * (half_rank % 4) as u8);
    }
    locate_nibble(half_rank, nibble_of(blank))
}

#[inline(always)]
pub const fn locate_nibble(half_rank: usize, nibble: u8) -> (usize, u8) {
    (2 * half_rank + (nibble >> 1) as usize, 4 * (nibble & 1))
}

/// The nibble that serves an edge or a corner cell. An edge's is its name.
#[inline(always)]
pub const fn nibble_of(cell: u8) -> u8 {
    // Cells 0 to 8 have nibbles 0 0 1 2 - 3 2 1 3, here in two bits each.
    (0b11_01_10_11_00_10_01_00_00_u32 >> (2 * cell)) as u8 & 3
}

/// The move of the corner board that has this nibble.
#[inline(always)]
pub const fn corner_move(nibble: u8, bits: u8) -> Move {
    Move::from_bits(if bits & VERTICAL != 0 { nibble >> 1 ^ 1 } else { nibble & 1 ^ 3 })
}

/// The two moves that an edge board's bits stand for, in a nibble with the first lowest.
#[inline(always)]
pub const fn edge_moves(edge: u8, bits: u8) -> u8 {
    let (inward, outward) = (edge ^ 1, bits & TARGET);
    if bits & BY_CENTRE != 0 { inward + 4 * outward } else { outward + 4 * inward }
}

/// The last move of all: right from the bottom edge, or down from the right edge.
#[inline(always)]
pub const fn last_move(edge: u8) -> u8 {
    edge ^ 2
}
