//! Some number of `u32`s, worked on together, so that one search serves every vector width.

use core::hint::select_unpredictable as select;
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

/// Without vectors, WebAssembly would hold a copy of the search for each lane.
const PORTABLE_WIDTH: usize =
    if cfg!(all(target_family = "wasm", not(target_feature = "simd128"))) { 1 } else { 4 };

/// Lanes for any processor, which the compiler may vectorise.
#[derive(Clone, Copy)]
pub struct Portable([u32; PORTABLE_WIDTH]);

impl Portable {
    #[inline(always)]
    fn each(lane: impl Fn(usize) -> u32) -> Self {
        let mut lanes = [0; PORTABLE_WIDTH];
        for (at, value) in lanes.iter_mut().enumerate() {
            *value = lane(at);
        }
        Portable(lanes)
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $each:expr;)*) => {$(
        impl $operator for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::each(|at| $each(self.0[at], other.0[at]))
            }
        }
    )*};
}

operators! {
    Add add u32::wrapping_add;
    Sub sub u32::wrapping_sub;
    Mul mul u32::wrapping_mul;
    BitAnd bitand u32::bitand;
    BitOr bitor u32::bitor;
    BitXor bitxor u32::bitxor;
    Shl shl u32::unbounded_shl;
    Shr shr u32::unbounded_shr;
}

impl From<u32> for Portable {
    #[inline(always)]
    fn from(value: u32) -> Self {
        Portable([value; PORTABLE_WIDTH])
    }
}

impl Lanes for Portable {
    const WIDTH: usize = PORTABLE_WIDTH;

    #[inline(always)]
    fn load(from: &[u32]) -> Self {
        let from = &from[..PORTABLE_WIDTH];
        Self::each(|at| from[at])
    }

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        to[..PORTABLE_WIDTH].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn store_kept(self, kept: u32, to: &mut [u32]) {
        let (to, mut len) = (&mut to[..PORTABLE_WIDTH], 0);
        for (at, value) in self.0.into_iter().enumerate() {
            to[len] = value;
            len += (kept >> at & 1) as usize;
        }
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        (0..PORTABLE_WIDTH).fold(0, |bits, at| bits | u32::from(self.0[at] != 0) << at)
    }

    #[inline(always)]
    fn choose(self, [first, second, third]: [Self; 3]) -> Self {
        Self::each(|at| {
            select(self.0[at] == 0, first.0[at], select(self.0[at] == 1, second.0[at], third.0[at]))
        })
    }

    #[inline(always)]
    fn pick(self, table: &[u32; PICK_LEN]) -> Self {
        Self::each(|at| table[self.0[at] as usize % PICK_LEN])
    }

    #[inline(always)]
    fn gather(self, words: &[[u8; 4]]) -> Self {
        let last = words.len().checked_sub(1).expect("there are words");
        Self::each(|at| u32::from_le_bytes(words[last.min(self.0[at] as usize)]))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self::each(|at| self.0[at].count_ones())
    }
}
