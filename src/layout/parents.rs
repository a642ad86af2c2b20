//! The layout of the parent-move table: the way to a sorted goal, two bits a board.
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
//!     bits 1, 0  the edge that it goes to; its own, if the board is a stop
//!
//! byte 40,320 + r / 4: the centre board's move, in bits 2 (r % 4) and up
//! ```
//!
//! An edge is named by the [`Move`] that leads to it from the centre.
//!
//! A walk ends at a *stop*, and the moves that are left are the stop's *tail*. The standard table
//! stops one move from the goal. With the `fast` feature, each home of the blank has a table with
//! thousands of stops, and their tails follow it:
//!
//! ```text
//! for each row of 32 edge boards, 2 bytes: the slot of its first board
//! for each slot, 6 bytes: two bits a move, the first lowest, under a set bit that marks the end
//! zeros: at least 2, so that a slot can be read as a word, and enough to make 64 KiB in all
//! ```
//!
//! Numbers are little-endian. Few boards are stops, so rows overlap wherever no two stops collide.

use crate::rules::Move;
use crate::rules::position_3x3::HALF_RANKS;

pub const CENTRE: u8 = 4;
pub const CENTRE_START: usize = 2 * HALF_RANKS;
pub const LEN: usize = CENTRE_START + HALF_RANKS / 4;

/// In a table this long, no 16-bit index needs a check.
pub const PADDED_LEN: usize = 1 << 16;
pub const ROW_LEN: usize = 32;
pub const ROWS: usize = 4 * HALF_RANKS / ROW_LEN;
pub const TAIL_LEN: usize = 6;

/// The most strides from an edge board to a stop, by the goal's blank. Each one fewer takes 60% more
/// tails, and the budget of 640 KiB has room to favour only the standard goal.
pub const REACH: [usize; 9] = [6, 6, 6, 6, 6, 6, 6, 6, 4];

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

/// An edge board's place among all edge boards. Each [`ROW_LEN`] of them make a row.
#[inline(always)]
pub const fn edge_index(half_rank: usize, edge: u8) -> usize {
    4 * half_rank + edge as usize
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
    let inward = edge ^ 1;
    let outward = bits & TARGET;
    if bits & BY_CENTRE != 0 { inward + 4 * outward } else { outward + 4 * inward }
}

/// The last move to the standard goal: right from the bottom edge, or down from the right edge.
#[inline(always)]
pub const fn last_move(edge: u8) -> u8 {
    edge ^ 2
}
