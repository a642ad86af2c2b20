//! A 3×3 board from a byte a cell, all at once: a loop would mispredict its branch at the blank.

use crate::rules::Position3x3;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
pub const EVEN_BYTES: u64 = 0x00FF_00FF_00FF_00FF;

/// From the first eight cells and the ninth, where the byte `one` is tile 1: the position, the byte
/// in its blank's place, and whether the other eight are each tile once.
#[inline(always)]
pub const fn position(cells: u64, last: u8, one: u8) -> (Position3x3, u8, bool) {
    // A byte that is no tile leaves high bits, and spoils only the bytes after it.
    const HIGH_BITS: u64 = !(EACH_BYTE * 7);
    let ones = EACH_BYTE * one as u64;

    let blank = (cells.wrapping_sub(ones) & HIGH_BITS).trailing_zeros() / 8;
    let shifted = cells >> 8 | (last as u64) << 56;
    let before = !(u64::MAX << (4 * blank) << (4 * blank));
    let mark = if blank == 8 { last } else { (cells >> (8 * blank)) as u8 };
    let tiles = (cells & before | shifted & !before).wrapping_sub(ones);

    let mut seen = 0;
    let mut at = 0;
    while at < 8 {
        seen |= 1_u32.wrapping_shl(tiles.to_le_bytes()[at] as u32);
        at += 1;
    }
    let is_valid = (tiles & HIGH_BITS == 0) & (seen == 0xFF);
    let tiles = squeeze((tiles | tiles >> 4) & EVEN_BYTES);
    (Position3x3 { tiles, blank: blank as u8 }, mark, is_valid)
}

/// Closes up the even bytes of a word whose odd bytes are zero.
#[inline(always)]
pub const fn squeeze(word: u64) -> u32 {
    let pairs = (word | word >> 8) & 0x0000_FFFF_0000_FFFF;
    (pairs | pairs >> 16) as u32
}
