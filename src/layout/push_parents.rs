//! The layout of the parent-move table in the multi-tile metric, for the standard goal.
//!
//! Pushes alternate between the axes. So a *stride* is a horizontal push, which only the first may
//! lack, and then a vertical one. It is known by its *target*, the cell where the blank ends. That is
//! one of the six in the other rows.
//!
//! ```text
//! for each half rank, 4 bytes: 3 bits for each cell of the blank, with a target's code or `STOP`
//! for each slot, 8 bytes: a tail, two bits a move, the first lowest, under a set bit that marks the end
//! ```
//!
//! Numbers are little-endian. Some 44 boards share each slot. The nearest that a walk can pass is
//! its *stop*, whose whole solution is the tail, so the slots need no index.

use crate::rules::position_3x3::HALF_RANKS;

pub const CODE_BITS: u8 = 3;
pub const STOP: u32 = 7;

/// With so many, a walk makes about three strides, where it would make eight with none.
pub const SLOTS: usize = 1 << 12;

pub const TAILS_START: usize = 4 * HALF_RANKS;
pub const LEN: usize = TAILS_START + 8 * SLOTS;

/// Codes count the cells after the blank's row, and go round from the last cell to the first.
pub const fn target(blank: u8, code: u8) -> u8 {
    (blank / 3 * 3 + 3 + code) % 9
}

#[inline(always)]
pub const fn slot(half_rank: usize, blank: u8) -> usize {
    (9 * half_rank + blank as usize) % SLOTS
}
