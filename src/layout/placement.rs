//! Where the tiles of one pattern stand.

use super::cells::{self, Cells};

/// The most tiles in a pattern.
pub const MAX_TILES: usize = 8;

const ORDER_START: u32 = 16;
const DISTANCE_START: u32 = 62;

/// A pattern's tiles are numbered from 0, in the order of their homes.
///
/// ```text
/// bits 0..16    the layout: the cells that they occupy
///      16..40   the order: the tile on each of those cells, in 3 bits; then unused numbers, rising
///      62..64   their distance from home, modulo 4
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Placement(u64);

impl Placement {
    /// These tiles on these cells, both in reading order. The distance starts as 0.
    pub fn new(layout: Cells, tiles: impl IntoIterator<Item = u32>) -> Placement {
        let mut order = 0o7654_3210;
        for (place, tile) in tiles.into_iter().enumerate() {
            order = order & !(7 << (3 * place)) | u64::from(tile) << (3 * place);
        }
        Placement(order << ORDER_START | u64::from(layout))
    }

    #[inline(always)]
    pub const fn layout(self) -> Cells {
        self.0 as Cells
    }

    /// 1 if one of the tiles is on `cell`, and otherwise 0.
    #[inline(always)]
    pub const fn count_on(self, cell: u8) -> usize {
        (self.0 >> cell) as usize & 1
    }

    /// The order's number, below the factorial of the tile count. Each tile adds the factorial of
    /// its place for every greater tile before it, so the order of the goal is 0.
    #[inline(always)]
    pub fn order_rank(self) -> u32 {
        let half = |start: u32| (self.0 >> start) as usize & 0o7777;
        u32::from(HALF_RANKS[0][half(ORDER_START)])
            + u32::from(HALF_RANKS[1][half(ORDER_START + 12)])
    }

    /// After the tile on `from` slides to `to`, on the guess that this takes it further from home.
    #[inline(always)]
    pub const fn slide(self, from: u8, to: u8) -> Placement {
        let slid = Placement((self.0 ^ 1 << from ^ 1 << to).wrapping_add(1 << DISTANCE_START));
        slid.reorder(
            cells::count_before(self.layout(), from),
            cells::count_before(slid.layout(), to),
        )
    }

    /// Takes the tile in one place out of the order, and puts it back in another.
    #[inline(always)]
    pub const fn reorder(self, old_place: u32, new_place: u32) -> Placement {
        let (old, new) = (ORDER_START + 3 * old_place, ORDER_START + 3 * new_place);
        let tail = self.0 >> old;
        let without = self.0 - ((tail - (tail >> 3)) << old);
        Placement(without + ((7 * (without >> new) + (tail & 7)) << new))
    }

    /// Corrects the guess of [`Placement::slide`] by the database's entry, and says if it was right.
    #[inline(always)]
    pub const fn settle(self, entry: bool) -> (Placement, bool) {
        let settled = self.0 & (u64::MAX >> 1) | (entry as u64) << 63;
        (Placement(settled), settled == self.0)
    }

    pub const fn with_distance(self, distance: u32) -> Placement {
        Placement(self.0 & (u64::MAX >> 2) | (distance as u64) << DISTANCE_START)
    }
}

/// A database's entry. A slide changes the distance by exactly 1, and this bit tells which way.
pub const fn entry_of(distance: u32) -> bool {
    distance & 2 != 0
}

/// What the first four and the last four tiles of an order add to its rank.
static HALF_RANKS: [[u16; 1 << 12]; 2] = {
    const fn greater(a: usize, b: usize) -> usize {
        (a > b) as usize
    }
    let (mut ranks, mut half) = ([[0; 1 << 12]; 2], 0);
    while half < 1 << 12 {
        let (a, b, c, d) = (half & 7, half >> 3 & 7, half >> 6 & 7, half >> 9);
        ranks[0][half] = (greater(a, b)
            + 2 * (greater(a, c) + greater(b, c))
            + 6 * (greater(a, d) + greater(b, d) + greater(c, d))) as u16;
        // The greater tiles before one are all the greater tiles, less those after it.
        ranks[1][half] = (24
            * (7 - a).saturating_sub(greater(b, a) + greater(c, a) + greater(d, a))
            + 120 * (7 - b).saturating_sub(greater(c, b) + greater(d, b))
            + 720 * (7 - c).saturating_sub(greater(d, c))
            + 5040 * (7 - d)) as u16;
        half += 1;
    }
    ranks
};
