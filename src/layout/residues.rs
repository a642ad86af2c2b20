//! The layout of a complete table that can serve either metric.
//!
//! A push may leave the distance as it was, so a board needs its distance modulo 3. An entry serves
//! one order of the tiles, by half rank, and has two bits for each cell of the blank. A horizontal
//! push does not change that order, so it needs no new lookup.

use crate::rules::{Position, Position3x3, Shape};

/// Little-endian, with room for 12 cells.
pub type Entry = [u8; 3];

/// The number of a board's entry. 3×3 has a quicker way to it.
#[inline(always)]
pub fn half_rank(position: Position) -> usize {
    match position.shape {
        Shape::EIGHT_PUZZLE => Position3x3::narrow(position).half_rank(),
        _ => position.half_rank() as usize,
    }
}

#[inline(always)]
pub const fn residues([low, middle, high]: Entry) -> u32 {
    u32::from_le_bytes([low, middle, high, 0])
}

#[inline(always)]
pub const fn residue(residues: u32, position: Position) -> u32 {
    residues >> (2 * position.blank) & 3
}
