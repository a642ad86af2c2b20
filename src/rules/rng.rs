//! Seeded random numbers. Seeds are a promise to users, so nothing here may change.

/// SplitMix64's output for the state `x` (Steele, Lea and Flood, with Stafford's constants).
#[inline]
pub const fn mix(x: u64) -> u64 {
    let x = x.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let x = (x ^ (x >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ (x >> 31)
}

/// SplitMix64's outputs for consecutive states.
pub struct Rng(u64);

impl Rng {
    #[inline]
    pub const fn new(seed: u64) -> Rng {
        Rng(mix(seed))
    }

    #[inline]
    pub const fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(1);
        ((mix(self.0) as u128 * bound as u128) >> 64) as usize
    }
}
