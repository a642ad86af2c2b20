//! The zones of some number of tiles: each layout, with each region that it leaves to the blank.

use std::vec::Vec;

use crate::layout::cells::{self, Cells};
use crate::layout::databases::{FIRST_ZONE_START, ZoneList};

pub struct Zones {
    pub tile_count: u32,
    /// The bytes of the [`ZoneList`].
    pub bytes: Vec<u8>,
    /// Each zone's layout and region.
    pub all: Vec<(Cells, Cells)>,
}

impl Zones {
    pub fn new(board: Cells, tile_count: u32) -> Zones {
        let (mut bytes, mut all) = (Vec::new(), Vec::new());
        for layout in (0..=Cells::MAX).filter(|layout| layout.count_ones() == tile_count) {
            let first = all.len();
            let mut word = (first as u64) << FIRST_ZONE_START;
            let mut free = if layout & !board == 0 { board & !layout } else { 0 };
            while free != 0 {
                let region = cells::region(free, free.trailing_zeros() as u8);
                for cell in cells::each(region) {
                    word |= ((all.len() - first) as u64) << (3 * cell);
                }
                all.push((layout, region));
                free &= !region;
            }
            bytes.extend(word.to_le_bytes());
        }
        Zones { tile_count, bytes, all }
    }

    pub fn list(&self) -> ZoneList<'_> {
        ZoneList::new(self.tile_count, &self.bytes).expect("there is a word for each layout")
    }

    /// The orders of the tiles: a database has a row for each.
    pub fn order_count(&self) -> usize {
        (1..=self.tile_count as usize).product()
    }

    /// The bytes in a row, which is a whole number of 64-bit words.
    pub fn row_bytes(&self) -> usize {
        8 * self.all.len().div_ceil(64)
    }
}
