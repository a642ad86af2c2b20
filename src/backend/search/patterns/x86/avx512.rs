//! Lanes in AVX-512.

use core::arch::x86_64::*;

use crate::backend::search::patterns::lanes::{Lanes, PICK_LEN};
use crate::layout::placement::MAX_TILES;

kernel!(Avx512: "avx512f", "avx512bw", "avx512cd", "avx512vpopcntdq", "bmi2", "popcnt");

#[derive(Clone, Copy)]
struct Avx512(__m512i);

operators! {
    Avx512:
    Add add _mm512_add_epi32;
    Sub sub _mm512_sub_epi32;
    Mul mul _mm512_mullo_epi32;
    BitAnd bitand _mm512_and_si512;
    BitOr bitor _mm512_or_si512;
    BitXor bitxor _mm512_xor_si512;
    Shl shl _mm512_sllv_epi32;
    Shr shr _mm512_srlv_epi32;
}

impl From<u32> for Avx512 {
    #[inline(always)]
    fn from(value: u32) -> Avx512 {
        Avx512(in_registers!(_mm512_set1_epi32(value as i32)))
    }
}

impl Avx512 {
    /// Takes each lane from `set` if it has the `bit`, and otherwise from `clear`.
    #[inline(always)]
    fn by_bit(self, bit: u32, clear: Avx512, set: Avx512) -> Avx512 {
        let has_bit = in_registers!(_mm512_test_epi32_mask(self.0, Avx512::from(bit).0));
        Avx512(in_registers!(_mm512_mask_blend_epi32(has_bit, clear.0, set.0)))
    }

    /// Looks up each lane, modulo 32.
    #[inline(always)]
    fn pick_of_32(self, table: &[u32]) -> Avx512 {
        let (low, high) = (Avx512::load(table), Avx512::load(&table[16..]));
        Avx512(in_registers!(_mm512_permutex2var_epi32(low.0, self.0, high.0)))
    }
}

impl Lanes for Avx512 {
    const WIDTH: usize = 16;

    #[inline(always)]
    fn load(from: &[u32]) -> Avx512 {
        // SAFETY: the slice has the 64 bytes that are read.
        Avx512(unsafe { _mm512_loadu_si512(from[..16].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        // SAFETY: the slice has the 64 bytes that are written.
        unsafe { _mm512_storeu_si512(to[..16].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn store_kept(self, kept: u32, to: &mut [u32]) {
        Avx512(in_registers!(_mm512_mask_compress_epi32(self.0, kept as u16, self.0))).store(to);
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        in_registers!(_mm512_test_epi32_mask(self.0, self.0)).into()
    }

    #[inline(always)]
    fn choose(self, [first, second, third]: [Avx512; 3]) -> Avx512 {
        self.by_bit(2, self.by_bit(1, first, second), third)
    }

    #[inline(always)]
    fn pick(self, table: &[u32; PICK_LEN]) -> Avx512 {
        self.by_bit(32, self.pick_of_32(table), self.pick_of_32(&table[32..]))
    }

    #[inline(always)]
    fn gather(self, words: &[[u8; 4]]) -> Avx512 {
        let last = words.len().checked_sub(1).expect("there are words").min(i32::MAX as usize);
        let indices = in_registers!(_mm512_min_epu32(self.0, Avx512::from(last as u32).0));
        // SAFETY: each index is from 0 to the slice's last, and a gather needs no alignment.
        Avx512(unsafe { _mm512_i32gather_epi32::<4>(indices, words.as_ptr().cast()) })
    }

    #[inline(always)]
    fn count_ones(self) -> Avx512 {
        Avx512(in_registers!(_mm512_popcnt_epi32(self.0)))
    }

    // Working out both ranks is quicker than gathering them from the tables.

    #[inline(always)]
    fn order_rank(self) -> Avx512 {
        let (mut rank, mut seen, mut factorial) = (Avx512::from(0), Avx512::from(0), 1);
        for place in 0..MAX_TILES as u32 {
            let tile = self.bits(3 * place, 3);
            let greater = (seen >> tile).count_ones();
            rank = rank
                + Avx512(in_registers!(_mm512_madd_epi16(greater.0, Avx512::from(factorial).0)));
            seen = seen | Avx512::from(1) << tile;
            factorial *= place + 1;
        }
        rank
    }

    #[inline(always)]
    fn layout_rank(mut self) -> Avx512 {
        let mut rank = Avx512::from(0);
        for binomials in &BINOMIALS {
            let rest = self & (self - 1.into());
            rank = rank
                + Avx512(in_registers!(_mm512_lzcnt_epi32((self ^ rest).0))).pick_of_32(binomials);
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
        let (zeros, tile) = (31 - at / MAX_TILES, at % MAX_TILES);
        ways[tile][zeros] =
            ways[tile][zeros + 1] + if tile == 0 { 1 } else { ways[tile - 1][zeros + 1] };
        at += 1;
    }
    ways
};
