//! Numbers for the orders and layouts of a [placement](super::placement), from two lookups each.
//!
//! The tables are little-endian words, as databases are, so that vectors gather from both alike.

/// An order's number, below the factorial of the tile count. Each tile adds the factorial of its
/// place for every greater tile before it, so the goal's is 0.
#[inline]
pub fn order_rank(order: u32) -> u32 {
    let half = |start: u32| u32::from_le_bytes(HALF_ORDERS[(order >> start) as usize & 0o7777]);
    (half(0) & 0xffff) + (half(12) >> 16)
}

/// How many lesser layouts of a narrow frame have as many tiles.
#[inline]
pub fn layout_rank(layout: u16) -> u32 {
    let [low, high] = layout.to_le_bytes().map(usize::from);
    let low = u32::from_le_bytes(LOW_BYTES[low]);
    (low & 0xffff) + u32::from_le_bytes(HIGH_BYTES[(low >> 16) as usize + high])
}

/// For any four tiles, what they add to an order's rank as its first half, and above that, in the
/// high 16 bits, as its second half.
pub static HALF_ORDERS: [[u8; 4]; 1 << 12] = {
    const fn above(a: u32, b: u32) -> u32 {
        (a > b) as u32
    }
    let (mut ranks, mut half) = ([[0; 4]; 1 << 12], 0);
    while half < 1 << 12 {
        let a = half & 7;
        let b = half >> 3 & 7;
        let c = half >> 6 & 7;
        let d = half >> 9;
        let first = above(a, b)
            + 2 * (above(a, c) + above(b, c))
            + 6 * (above(a, d) + above(b, d) + above(c, d));
        // The greater tiles before one are all the greater tiles, less those after it.
        let second = 24 * (7 - a).saturating_sub(above(b, a) + above(c, a) + above(d, a))
            + 120 * (7 - b).saturating_sub(above(c, b) + above(d, b))
            + 720 * (7 - c).saturating_sub(above(d, c))
            + 5040 * (7 - d);
        ranks[half as usize] = (first | second << 16).to_le_bytes();
        half += 1;
    }
    ranks
};

/// For each byte, how many lesser bytes have as many bits set; and in the top byte, those bits' count.
pub static LOW_BYTES: [[u8; 4]; 256] = {
    let (mut words, mut totals, mut byte) = ([[0; 4]; 256], [0; 9], 0_usize);
    while byte < 256 {
        let count = byte.count_ones() as usize;
        words[byte] = [totals[count], 0, 0, count as u8];
        totals[count] += 1;
        byte += 1;
    }
    words
};

/// For each count of tiles in the low byte, and each high byte, how many layouts of as many tiles
/// in all have a lesser high byte.
pub static HIGH_BYTES: [[u8; 4]; 9 * 256] = {
    const BYTES_WITH_COUNT: [u32; 9] = [1, 8, 28, 56, 70, 56, 28, 8, 1];
    let (mut words, mut totals, mut at) = ([[0; 4]; 9 * 256], [0_u32; 17], 0_usize);
    while at < 9 * 256 {
        let high = at / 9;
        let low_count = at % 9;
        let count = high.count_ones() as usize + low_count;
        words[256 * low_count + high] = totals[count].to_le_bytes();
        totals[count] += BYTES_WITH_COUNT[low_count];
        at += 1;
    }
    words
};
