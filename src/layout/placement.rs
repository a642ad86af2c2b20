//! Where the tiles of one pattern stand.

use super::cells::{self, Cells};

/// The most tiles in a pattern.
pub const MAX_TILES: usize = 8;

/// Where [`Placement::order`] keeps the distance.
pub const DISTANCE_START: u32 = 30;

/// A pattern's tiles are numbered from 0, in the order of their homes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Placement {
    /// The cells that the tiles occupy.
    pub layout: Cells,
    /// Eight numbers of 3 bits: the tile on each of those cells, and then the unused numbers,
    /// rising. The top two bits are the tiles' distance from home, modulo 4.
    pub order: u32,
}

impl Placement {
    /// These tiles on these cells, both in reading order. The distance starts as 0.
    pub fn new(layout: Cells, tiles: impl IntoIterator<Item = u32>) -> Placement {
        let mut order = 0o7654_3210;
        for (place, tile) in tiles.into_iter().enumerate() {
            order = order & !(7 << (3 * place)) | tile << (3 * place);
        }
        Placement { layout, order }
    }

    /// After the tile on `from` slides to `to`, on the guess that this takes it further from home.
    #[inline(always)]
    pub const fn slide(self, from: u8, to: u8) -> Placement {
        let layout = self.layout ^ 1 << from ^ 1 << to;
        let old = cells::count_before(self.layout, from);
        let new = cells::count_before(layout, to);
        Placement { layout, order: reorder(self.order, old, new).wrapping_add(1 << DISTANCE_START) }
    }

    /// Corrects the guess of [`Placement::slide`] by the database's entry, and says if it was right.
    #[inline]
    pub const fn settle(self, entry: bool) -> (Placement, bool) {
        let order = self.order & (u32::MAX >> 1) | (entry as u32) << 31;
        (Placement { order, ..self }, order == self.order)
    }

    pub const fn with_distance(self, distance: u32) -> Placement {
        Placement { order: self.order & (u32::MAX >> 2) | distance << DISTANCE_START, ..self }
    }
}

/// Takes the tile in one place out of an order, and puts it back in another.
#[inline]
pub const fn reorder(order: u32, old_place: u32, new_place: u32) -> u32 {
    let old = 3 * old_place;
    let new = 3 * new_place;
    let tail = order >> old;
    let without = order - ((tail - (tail >> 3)) << old);
    without + ((7 * (without >> new) + (tail & 7)) << new)
}

/// A database's entry. A slide changes the distance by exactly 1, and this bit tells which way.
pub const fn entry_of(distance: u32) -> bool {
    distance & 2 != 0
}
