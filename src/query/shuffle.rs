//! The keyed permutation that puts boards in a seed's order.
//!
//! Seeds are a promise to users, so nothing here may change. `docs/how-it-works.md` states it.

use crate::rules::rng::mix;

const ROUNDS: u64 = 4;

/// Halves narrower than this would make the order of a 2×2's few boards measurably uneven.
const MIN_HALF_BITS: u32 = 6;

/// A balanced Feistel network on the numbers below [`Shuffle::len`].
#[derive(Clone, Copy)]
pub struct Shuffle {
    key: u64,
    half_bits: u32,
}

impl Shuffle {
    /// The narrowest network that covers `count` numbers.
    pub fn new(seed: u64, count: u32) -> Shuffle {
        let bits = u32::BITS - (count - 1).leading_zeros();
        Shuffle { key: mix(seed), half_bits: bits.div_ceil(2).max(MIN_HALF_BITS) }
    }

    pub fn len(self) -> u32 {
        1 << (2 * self.half_bits)
    }

    /// The number that comes at `turn`.
    #[inline]
    pub fn at(self, turn: u32) -> u32 {
        let (mut high, mut low) = self.split(turn);
        for round in 0..ROUNDS {
            (high, low) = (low, high ^ self.scatter(round, low));
        }
        high << self.half_bits | low
    }

    /// The inverse of [`Shuffle::at`].
    #[cfg(feature = "table-file")]
    pub fn turn_of(self, number: u32) -> u32 {
        let (mut high, mut low) = self.split(number);
        for round in (0..ROUNDS).rev() {
            (high, low) = (low ^ self.scatter(round, high), high);
        }
        high << self.half_bits | low
    }

    fn split(self, number: u32) -> (u32, u32) {
        (number >> self.half_bits, number & ((1 << self.half_bits) - 1))
    }

    #[inline]
    fn scatter(self, round: u64, half: u32) -> u32 {
        (mix(self.key.wrapping_add(round << 32).wrapping_add(half.into())) >> (64 - self.half_bits))
            as u32
    }
}
