//! Phases: the least that a table can store and still know every shortest move.
//!
//! A board's phase is half its distance, modulo 3, and only boards with the blank on a dark cell
//! have theirs stored. Two moves from such a board change its distance by -2, 0 or 2, and the
//! phase tells those apart.

/// Phases to a byte: 3⁵ = 243.
pub const PER_BYTE: usize = 5;

#[inline(always)]
pub const fn of_distance(distance: u8) -> u8 {
    distance / 2 % 3
}

/// The phase two moves nearer to the goal.
#[inline(always)]
pub const fn nearer(phase: u8) -> u8 {
    if phase == 0 { 2 } else { phase - 1 }
}

/// Packs five phases as the digits of a base-3 fraction, rounded up to 256ths, so that reading
/// one needs no division.
pub const fn pack(phases: [u8; PER_BYTE]) -> u8 {
    let [a, b, c, d, e] = phases;
    let digits = (a * 81 + b * 27 + c * 9 + d * 3 + e) as u32;
    (digits * 256).div_ceil(243) as u8
}

/// The phase in `place`, from 0 to 4, of a packed byte.
#[inline(always)]
pub const fn unpack(byte: u8, place: usize) -> u8 {
    // Padded to eight, so that the index needs no check.
    const POWERS: [u8; 8] = [1, 3, 9, 27, 81, 0, 0, 0];
    ((byte.wrapping_mul(POWERS[place & 7]) as u32 * 3) >> 8) as u8
}
