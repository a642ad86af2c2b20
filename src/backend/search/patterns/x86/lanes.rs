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

    /// Takes each lane from `set` if it has this power of two, and otherwise from `clear`.
    fn by_bit(self, bit: u32, clear: Self, set: Self) -> Self;

    /// Looks up each lane, modulo the table's length.
    fn pick(self, table: &[u32; PICK_LEN]) -> Self;

    /// Looks up each lane among little-endian words. Past the end, it reads the last.
    fn gather(self, words: &[[u8; 4]]) -> Self;

    /// [`Lanes::gather`] for a word and the next, at the cost of one. Past the end, it reads the last two.
    #[cfg(feature = "table-file")]
    fn gather_pairs(self, words: &[[u8; 4]]) -> [Self; 2];

    /// Counts the ones of lanes that have only so many bits.
    fn ones_in(self, bits: u32) -> Self;

    /// Takes each lane from the option with its number. There are three or four.
    #[inline(always)]
    fn choose<const N: usize>(self, options: [Self; N]) -> Self {
        let high = if N == 3 { options[2] } else { self.by_bit(1, options[2], options[N - 1]) };
        self.by_bit(2, self.by_bit(1, options[0], options[1]), high)
    }

    /// [`Lanes::pick`] from each of the first tables.
    #[inline(always)]
    fn pick_each<const N: usize>(self, tables: &[[u32; PICK_LEN]]) -> [Self; N] {
        let mut picked = [self; N];
        for at in 0..N {
            picked[at] = self.pick(&tables[at]);
        }
        picked
    }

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
