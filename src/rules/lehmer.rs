//! Cantor (Lehmer) ranks of permutations of `0..len`, held a nibble an item, first item lowest.

pub static FACTORIALS: [u32; 13] = {
    let mut factorials = [1; 13];
    let mut n = 1;
    while n < factorials.len() {
        factorials[n] = factorials[n - 1] * n as u32;
        n += 1;
    }
    factorials
};

pub const ONES: u64 = 0x1111_1111_1111_1111;

/// Nibble `n` holds `n`.
pub const ASCENDING: u64 = 0xFEDC_BA98_7654_3210;

/// A permutation's place in lexicographic order, and how many of its pairs are out of order.
#[derive(Clone, Copy)]
pub struct Ranked {
    pub rank: u32,
    pub inversions: u32,
}

#[inline(always)]
pub const fn rank(mut items: u64, mut len: usize) -> Ranked {
    // Nibble `n` counts the items below `n` that are still to come.
    let mut smaller = ASCENDING;
    let mut rank = 0;
    let mut inversions = 0;
    while len > 1 {
        len -= 1;
        let shift = (items & 15) * 4;
        let digit = (smaller >> shift) as u32 & 15;
        smaller = smaller.wrapping_sub(ONES << 4 << shift);
        rank += digit * FACTORIALS[len];
        inversions += digit;
        items >>= 4;
    }
    Ranked { rank, inversions }
}

/// The permutation of this rank, and whether it is odd.
#[inline(always)]
pub const fn unrank(rank: u32, len: usize) -> (u64, bool) {
    let mut unused = ASCENDING;
    let mut items = 0;
    let mut inversions = 0;
    let mut earlier = 0;
    let mut at = 0;
    while at < len {
        // Dividing the whole rank each time lets the divisions overlap.
        let so_far = rank / FACTORIALS[len - 1 - at];
        let digit = so_far - earlier * (len - at) as u32;
        earlier = so_far;
        items |= (unused >> (4 * digit) & 15) << (4 * at);
        unused = remove(unused, digit as u8);
        inversions += digit;
        at += 1;
    }
    (items, inversions & 1 == 1)
}

/// The first nibble that holds `item`. Subtracting ones borrows first from the nibble that matches.
#[inline(always)]
pub const fn find(items: u64, item: u64) -> u8 {
    let differences = items ^ (item * ONES);
    ((differences.wrapping_sub(ONES) & !differences & (8 * ONES)).trailing_zeros() / 4) as u8
}

/// Closes up the nibbles after `at` over it.
#[inline(always)]
pub const fn remove(items: u64, at: u8) -> u64 {
    let before = (1 << (4 * at)) - 1;
    items & before | items >> 4 & !before
}

/// Makes room at nibble `at`, and puts `item` there.
#[inline(always)]
pub const fn insert(items: u64, at: u8, item: u64) -> u64 {
    let before = (1 << (4 * at)) - 1;
    items & before | item << (4 * at) | (items & !before) << 4
}
