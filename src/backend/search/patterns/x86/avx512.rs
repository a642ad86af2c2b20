//! Lanes in AVX-512.

use core::arch::x86_64::*;

use super::lanes::{Lanes, PICK_LEN};
use crate::layout::placement::MAX_TILES;

kernel!(kernel, Avx512<true>: "avx512f", "avx512bw", "avx512cd", "avx512vpopcntdq", "bmi2", "popcnt");
kernel!(early_kernel, Avx512<false>: "avx512f", "avx512bw", "avx512cd", "bmi2", "popcnt");

/// `COUNTS` is whether an instruction counts bits. Skylake and Cascade Lake have none.
#[derive(Clone, Copy)]
struct Avx512<const COUNTS: bool>(__m512i);

operators! {
    [const COUNTS: bool] Avx512<COUNTS>:
    Add add _mm512_add_epi32;
    Sub sub _mm512_sub_epi32;
    Mul mul _mm512_mullo_epi32;
    BitAnd bitand _mm512_and_si512;
    BitOr bitor _mm512_or_si512;
    BitXor bitxor _mm512_xor_si512;
    Shl shl _mm512_sllv_epi32;
    Shr shr _mm512_srlv_epi32;
}

impl<const COUNTS: bool> From<u32> for Avx512<COUNTS> {
    #[inline(always)]
    fn from(value: u32) -> Self {
        Self(in_registers!(_mm512_set1_epi32(value as i32)))
    }
}

impl<const COUNTS: bool> Avx512<COUNTS> {
    /// Looks up each lane, modulo 32.
    #[inline(always)]
    fn pick_of_32(self, table: &[u32]) -> Self {
        let (low, high) = (Self::load(table), Self::load(&table[16..]));
        Self(in_registers!(_mm512_permutex2var_epi32(low.0, self.0, high.0)))
    }
}

impl<const COUNTS: bool> Lanes for Avx512<COUNTS> {
    const WIDTH: usize = 16;

    #[inline(always)]
    fn load(from: &[u32]) -> Self {
        // SAFETY: the slice has the 64 bytes that are read.
        Self(unsafe { _mm512_loadu_si512(from[..16].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        // SAFETY: the slice has the 64 bytes that are written.
        unsafe { _mm512_storeu_si512(to[..16].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn store_kept(self, kept: u32, to: &mut [u32]) {
        Self(in_registers!(_mm512_mask_compress_epi32(self.0, kept as u16, self.0))).store(to);
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        in_registers!(_mm512_test_epi32_mask(self.0, self.0)).into()
    }

    #[inline(always)]
    fn by_bit(self, bit: u32, clear: Self, set: Self) -> Self {
        let has_bit = in_registers!(_mm512_test_epi32_mask(self.0, Self::from(bit).0));
        Self(in_registers!(_mm512_mask_blend_epi32(has_bit, clear.0, set.0)))
    }

    #[inline(always)]
    fn ones_in(self, bits: u32) -> Self {
        if COUNTS {
            return Self(in_registers!(_mm512_popcnt_epi32(self.0)));
        }
        let mut ones = Self::from(0);
        for fifth in 0..bits.div_ceil(5) {
            ones = ones + (self >> (5 * fifth).into()).pick_of_32(&ONES);
        }
        ones
    }

    #[inline(always)]
    fn pick(self, table: &[u32; PICK_LEN]) -> Self {
        self.by_bit(32, self.pick_of_32(table), self.pick_of_32(&table[32..]))
    }

    #[inline(always)]
    fn gather(self, words: &[[u8; 4]]) -> Self {
        let last = words.len().checked_sub(1).expect("there are words").min(i32::MAX as usize);
        let indices = in_registers!(_mm512_min_epu32(self.0, Self::from(last as u32).0));
        // SAFETY: each index is from 0 to the slice's last, and a gather needs no alignment.
        Self(unsafe { _mm512_i32gather_epi32::<4>(indices, words.as_ptr().cast()) })
    }

    #[cfg(feature = "table-file")]
    #[inline(always)]
    fn gather_pairs(self, words: &[[u8; 4]]) -> [Self; 2] {
        let last = words.len().checked_sub(2).expect("there are words").min(i32::MAX as usize);
        let indices = in_registers!(_mm512_min_epu32(self.0, Self::from(last as u32).0));
        let start = words.as_ptr().cast();
        // SAFETY: each index and the next are within the slice, and a gather needs no alignment.
        let (low, high) = unsafe {
            (
                _mm512_i32gather_epi64::<4>(_mm512_castsi512_si256(indices), start),
                _mm512_i32gather_epi64::<4>(_mm512_extracti64x4_epi64::<1>(indices), start),
            )
        };
        let evens = Self::load(&[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]);
        let odds = evens + 1.into();
        [
            Self(in_registers!(_mm512_permutex2var_epi32(low, evens.0, high))),
            Self(in_registers!(_mm512_permutex2var_epi32(low, odds.0, high))),
        ]
    }

    // Working out both ranks is quicker than gathering them from the tables.

    #[inline(always)]
    fn order_rank(self) -> Self {
        let mut rank = Self::from(0);
        let mut seen = Self::from(0);
        let mut factorial = 1;
        for place in 0..MAX_TILES as u32 {
            let tile = self.bits(3 * place, 3);
            let greater = (seen >> tile).ones_in(MAX_TILES as u32);
            rank =
                rank + Self(in_registers!(_mm512_madd_epi16(greater.0, Self::from(factorial).0)));
            seen = seen | Self::from(1) << tile;
            factorial *= place + 1;
        }
        rank
    }

    #[inline(always)]
    fn layout_rank(mut self) -> Self {
        let mut rank = Self::from(0);
        for binomials in &BINOMIALS {
            let rest = self & (self - 1.into());
            rank = rank
                + Self(in_registers!(_mm512_lzcnt_epi32((self ^ rest).0))).pick_of_32(binomials);
            self = rest;
        }
        rank
    }
}

/// What a layout's first, second and later tiles add to its rank, by the leading zeros of their
/// cell's bit: the ways to put that many tiles on the cells before.
static BINOMIALS: [[u32; 32]; MAX_TILES] = {
    let (mut ways, mut at) = ([[0; 32]; MAX_TILES], MAX_TILES);
    while at < 16 * MAX_TILES {
        let zeros = 31 - at / MAX_TILES;
        let tile = at % MAX_TILES;
        ways[tile][zeros] =
            ways[tile][zeros + 1] + if tile == 0 { 1 } else { ways[tile - 1][zeros + 1] };
        at += 1;
    }
    ways
};

static ONES: [u32; 32] = {
    let (mut ones, mut value) = ([0; 32], 0);
    while value < 32 {
        ones[value] = value.count_ones();
        value += 1;
    }
    ones
};
