//! The zones of some number of tiles: each layout, with each region that it leaves to the blank.

use std::vec;
use std::vec::Vec;

use crate::layout::cells::{self, Cells};
use crate::layout::databases::ZoneList;

pub struct Zones {
    pub tile_count: u32,
    /// What [`ZoneList`] reads.
    pub list: Vec<u8>,
    /// Each zone's layout and region.
    pub all: Vec<(Cells, Cells)>,
}

/// A pattern whose database is made smaller, by giving each far layout one zone for all its regions.
///
/// There the blank can jump between regions, so a distance may come out too short. That costs
/// little, since the way home from a near layout seldom leads through a far one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Coarse {
    pub homes: Cells,
    /// The moves, from each tile to the nearest of the homes, that make a layout far.
    pub far: u32,
}

impl Coarse {
    fn is_far(self, layout: Cells) -> bool {
        let (mut reached, mut moves) = (self.homes, 0);
        while layout & !reached != 0 {
            moves += (layout & !reached).count_ones();
            reached |= cells::beside(reached);
        }
        moves >= self.far
    }
}

impl Zones {
    pub fn new(board: Cells, tile_count: u32, coarse: Option<Coarse>) -> Zones {
        let (mut list, mut all) = (Vec::new(), Vec::new());
        for layout in (0..=Cells::MAX).filter(|layout| layout.count_ones() == tile_count) {
            let regions = match coarse {
                _ if layout & !board != 0 => Vec::new(),
                Some(coarse) if coarse.is_far(layout) => vec![board & !layout],
                _ => regions(board & !layout),
            };
            for half in 0..2 {
                let parts = regions.iter().map(|region| Cells::from(region.to_le_bytes()[half]));
                let first = all.len() + parts.clone().take_while(|&part| part == 0).count();
                let mut word = (first as u32) << 16;
                for (later, part) in (0..).zip(parts.filter(|&part| part != 0)) {
                    cells::each(part).for_each(|cell| word |= later << (2 * cell));
                }
                list.extend(word.to_le_bytes());
            }
            all.extend(regions.into_iter().map(|region| (layout, region)));
        }
        Zones { tile_count, list, all }
    }

    pub fn number(&self, layout: Cells, blank: u8) -> usize {
        ZoneList::new(&self.list).number(layout, blank) as usize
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

/// Those in the top half, then those in both, then those in the bottom half. So the regions that
/// reach either half, which are at most four, are consecutive.
fn regions(mut free: Cells) -> Vec<Cells> {
    let mut regions = Vec::new();
    while free != 0 {
        let region = cells::region(free, free.trailing_zeros() as u8);
        regions.push(region);
        free &= !region;
    }
    regions.sort_by_key(|&region| region > 0xff);
    regions
}
