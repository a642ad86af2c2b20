//! The boards that the beam has held lately, so that it neither holds one twice nor circles.

use alloc::vec;
use alloc::vec::Vec;

/// About how many depths of a full beam are remembered.
const DEPTHS: usize = 16;

/// A newer board takes an older one's slot. Two boards that are mistaken for each other cost the
/// beam one of them, and never make an answer wrong.
pub struct Seen {
    slots: Vec<u32>,
}

impl Seen {
    pub fn new(width: usize) -> Seen {
        Seen { slots: vec![0; DEPTHS * width] }
    }

    /// Remembers a board by its hash, and returns whether it is new.
    #[inline]
    pub fn insert(&mut self, hash: u64) -> bool {
        // The high half, as a fraction of the table's length, picks the slot that holds the low.
        let index = ((hash >> 32) * self.slots.len() as u64) >> 32;
        core::mem::replace(&mut self.slots[index as usize], hash as u32) != hash as u32
    }
}

/// A number that looks random. A board's hash is the sum of `key(tile) * key(cell)` over its tiles.
pub fn key(number: u16) -> u64 {
    let bits = (u64::from(number) + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ (bits >> 32)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits ^ (bits >> 29)
}
