//! Some number of `u32`s, worked on together, so that one search serves every vector width.

use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use crate::layout::ranks::{HALF_ORDERS, HIGH_BYTES, LOW_BYTES};

/// The length of the tables that [`Lanes::pick`] reads, which fit in four of the widest vectors.
pub const PICK_LEN: usize = 64;

/// Arithmetic wraps, and a shift by 32 or more gives 0. No lane's value can cause a panic, so spare
/// lanes may hold anything.
pub trait Lanes:
    Copy
    + From<u32>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<Output = Self>
    + Shr<Output = Self>
{
    /// At most 16.
    const WIDTH: usize;

    fn load(from: &[u32]) -> Self;

    fn store(self, to: &mut [u32]);

    /// Stores the lanes whose bits are set in `kept`, side by side, and anything after them.
    fn store_kept(self, kept: u32, to: &mut [u32]);

    /// A bit for each lane that is not 0.
    fn nonzero(self) -> u32;

    /// Takes each lane, which is 0, 1 or 2, from that option.
    fn choose(self, options: [Self; 3]) -> Self;

    /// Looks up each lane, modulo the table's length.
    fn pick(self, table: &[u32; PICK_LEN]) -> Self;

    /// Looks up each lane among little-endian words. Past the end, it reads the last.
    fn gather(self, words: &[[u8; 4]]) -> Self;

    /// For lanes below 2¹⁵.
    fn count_ones(self) -> Self;

    /// As [`order_rank`](crate::layout::ranks::order_rank).
    #[inline(always)]
    fn order_rank(self) -> Self {
        self.bits(0, 12).gather(&HALF_ORDERS).bits(0, 16)
            + (self.bits(12, 12).gather(&HALF_ORDERS) >> 16.into())
    }

    /// As [`layout_rank`](crate::layout::ranks::layout_rank).
    #[inline(always)]
    fn layout_rank(self) -> Self {
        let low = self.bits(0, 8).gather(&LOW_BYTES);
        low.bits(0, 16) + ((low >> 16.into()) + self.bits(8, 8)).gather(&HIGH_BYTES)
    }

    #[inline(always)]
    fn bits(self, start: u32, len: u32) -> Self {
        self >> start.into() & ((1 << len) - 1).into()
    }
}
