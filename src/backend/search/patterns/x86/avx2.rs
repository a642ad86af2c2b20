//! Lanes in AVX2.

use core::arch::x86_64::*;

use super::lanes::{Lanes, PICK_LEN};

kernel!(kernel, Avx2: "avx2", "bmi2", "popcnt");

#[derive(Clone, Copy)]
struct Avx2(__m256i);

operators! {
    [] Avx2:
    Add add _mm256_add_epi32;
    Sub sub _mm256_sub_epi32;
    Mul mul _mm256_mullo_epi32;
    BitAnd bitand _mm256_and_si256;
    BitOr bitor _mm256_or_si256;
    BitXor bitxor _mm256_xor_si256;
    Shl shl _mm256_sllv_epi32;
    Shr shr _mm256_srlv_epi32;
}

impl From<u32> for Avx2 {
    #[inline(always)]
    fn from(value: u32) -> Avx2 {
        Avx2(in_registers!(_mm256_set1_epi32(value as i32)))
    }
}

impl Avx2 {
    /// Looks up each lane, modulo 8.
    #[inline(always)]
    fn pick_of_8(self, table: Avx2) -> Avx2 {
        Avx2(in_registers!(_mm256_permutevar8x32_epi32(table.0, self.0)))
    }
}

impl Lanes for Avx2 {
    const WIDTH: usize = 8;

    #[inline(always)]
    fn load(from: &[u32]) -> Avx2 {
        // SAFETY: the slice has the 32 bytes that are read.
        Avx2(unsafe { _mm256_loadu_si256(from[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        // SAFETY: the slice has the 32 bytes that are written.
        unsafe { _mm256_storeu_si256(to[..8].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn store_kept(self, kept: u32, to: &mut [u32]) {
        let shifts = Avx2::load(&[0, 3, 6, 9, 12, 15, 18, 21]);
        (Avx2::from(SET_BITS[kept as usize % 256]) >> shifts).pick_of_8(self).store(to);
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        let zeros = in_registers!(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()));
        in_registers!(_mm256_movemask_ps(_mm256_castsi256_ps(zeros))) as u32 ^ 0xff
    }

    #[inline(always)]
    fn by_bit(self, bit: u32, clear: Avx2, set: Avx2) -> Avx2 {
        let signs = self << bit.leading_zeros().into();
        Avx2(in_registers!(_mm256_castps_si256(_mm256_blendv_ps(
            _mm256_castsi256_ps(clear.0),
            _mm256_castsi256_ps(set.0),
            _mm256_castsi256_ps(signs.0),
        ))))
    }

    #[inline(always)]
    fn pick(self, table: &[u32; PICK_LEN]) -> Avx2 {
        let indices = self & (PICK_LEN as u32 - 1).into();
        // Neighbouring children nearly always have their parents within two vectors.
        let first = (in_registers!(_mm256_cvtsi256_si32(indices.0)) as usize).min(PICK_LEN - 16);
        let later = indices - (first as u32).into();
        if (later >> 4.into()).nonzero() == 0 {
            let (low, high) = (Avx2::load(&table[first..]), Avx2::load(&table[first + 8..]));
            return later.by_bit(8, later.pick_of_8(low), later.pick_of_8(high));
        }
        // SAFETY: each index is below the table's length.
        Avx2(unsafe { _mm256_i32gather_epi32::<4>(table.as_ptr().cast(), indices.0) })
    }

    #[inline(always)]
    fn gather(self, words: &[[u8; 4]]) -> Avx2 {
        let last = words.len().checked_sub(1).expect("there are words").min(i32::MAX as usize);
        let indices = in_registers!(_mm256_min_epu32(self.0, Avx2::from(last as u32).0));
        // SAFETY: each index is from 0 to the slice's last, and a gather needs no alignment.
        Avx2(unsafe { _mm256_i32gather_epi32::<4>(words.as_ptr().cast(), indices) })
    }

    #[cfg(feature = "table-file")]
    #[inline(always)]
    fn gather_pairs(self, words: &[[u8; 4]]) -> [Avx2; 2] {
        let last = words.len().checked_sub(2).expect("there are words").min(i32::MAX as usize);
        let indices = Avx2(in_registers!(_mm256_min_epu32(self.0, Avx2::from(last as u32).0)));
        // The shuffles below work within each half of a vector, and so undo this order.
        let indices = Avx2::load(&[0, 1, 4, 5, 2, 3, 6, 7]).pick_of_8(indices).0;
        let start = words.as_ptr().cast();
        // SAFETY: each index and the next are within the slice, and a gather needs no alignment.
        let (low, high) = unsafe {
            let low = _mm256_i32gather_epi64::<4>(start, _mm256_castsi256_si128(indices));
            let high = _mm256_i32gather_epi64::<4>(start, _mm256_extracti128_si256::<1>(indices));
            (_mm256_castsi256_ps(low), _mm256_castsi256_ps(high))
        };
        [
            Avx2(in_registers!(_mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(low, high)))),
            Avx2(in_registers!(_mm256_castps_si256(_mm256_shuffle_ps::<0b11_01_11_01>(low, high)))),
        ]
    }

    #[inline(always)]
    fn ones_in(self, _bits: u32) -> Avx2 {
        let of_nibble =
            Avx2::load([[0x0201_0100, 0x0302_0201, 0x0302_0201, 0x0403_0302]; 2].as_flattened());
        let (low, high) = (self & 0x0f0f_0f0f.into(), self >> 4.into() & 0x0f0f_0f0f.into());
        let counts = Avx2(in_registers!(_mm256_shuffle_epi8(of_nibble.0, low.0)))
            + Avx2(in_registers!(_mm256_shuffle_epi8(of_nibble.0, high.0)));
        (counts * 0x0101_0101.into()) >> 24.into()
    }
}

/// The places of each byte's set bits, in 3 bits each.
static SET_BITS: [u32; 256] = {
    let (mut places, mut byte) = ([0; 256], 1_usize);
    while byte < 256 {
        places[byte] = places[byte & (byte - 1)] << 3 | byte.trailing_zeros();
        byte += 1;
    }
    places
};
