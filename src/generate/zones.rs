//! The zones of some number of tiles: each layout, with each region that it leaves to the blank.

use std::vec::Vec;
use std::{iter, vec};

use crate::layout::cells::{self, Cells};
use crate::layout::frame::Frame;
use crate::layout::zone_list::{
    HIGH_COUNT, LOW_BITS, LOW_COUNT, NARROW_ZONE_START, WIDE_ZONE_START, ZoneList,
};

pub struct Zones {
    pub frame: Frame,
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
    fn is_far(self, frame: Frame, layout: Cells) -> bool {
        let mut reached = self.homes;
        let mut moves = 0;
        while layout & !reached != 0 {
            moves += (layout & !reached).count_ones();
            reached |= frame.beside(reached);
        }
        moves >= self.far
    }
}

impl Zones {
    pub fn new(frame: Frame, tile_count: u32, coarse: Option<Coarse>) -> Zones {
        let mut zones = Zones { frame, tile_count, list: Vec::new(), all: Vec::new() };
        let with_regions = layouts(frame, tile_count).map(|layout| match coarse {
            _ if layout & !frame.board != 0 => (layout, Vec::new()),
            Some(coarse) if coarse.is_far(frame, layout) => (layout, vec![frame.board & !layout]),
            _ => (layout, regions(frame, layout)),
        });
        if frame.is_wide() {
            zones.list_wide(with_regions);
        } else {
            zones.list_narrow(with_regions);
        }
        zones
    }

    fn list_narrow(&mut self, layouts: impl Iterator<Item = (Cells, Vec<Cells>)>) {
        for (layout, regions) in layouts {
            // Those in the top half, then those in both, then those in the bottom half. So the
            // regions that reach either half, which are at most four, are consecutive.
            let (mut regions, lower): (Vec<_>, Vec<_>) =
                regions.into_iter().partition(|&region| region <= 0xff);
            regions.extend(lower);
            for half in 0..2 {
                let parts = regions.iter().map(|region| Cells::from(region.to_le_bytes()[half]));
                let first = self.all.len() + parts.clone().take_while(|&part| part == 0).count();
                let numbers = numbered(parts.filter(|&part| part != 0)) as u32;
                self.list.extend(((first as u32) << NARROW_ZONE_START | numbers).to_le_bytes());
            }
            self.all.extend(regions.into_iter().map(|region| (layout, region)));
        }
    }

    fn list_wide(&mut self, layouts: impl Iterator<Item = (Cells, Vec<Cells>)>) {
        let (mut highs, mut words) = (vec![None; HIGH_COUNT], Vec::new());
        for (rank, (layout, mut regions)) in (0..).zip(layouts) {
            // Two bits tell four regions apart. The few layouts that have more merge the last ones.
            if regions.len() > 4 {
                regions[3] |= regions.split_off(4).into_iter().sum::<Cells>();
            }
            let zone = self.all.len() as u32;
            let [_, first_zone] = *highs[layout as usize / LOW_COUNT].get_or_insert([rank, zone]);
            let numbers = numbered(regions.iter().copied());
            words.extend((u64::from(zone - first_zone) << WIDE_ZONE_START | numbers).to_le_bytes());
            self.all.extend(regions.into_iter().map(|region| (layout, region)));
        }
        let mut lesser = [0_u16; LOW_BITS as usize + 1];
        for low in 0..LOW_COUNT {
            self.list.extend(lesser[low.count_ones() as usize].to_le_bytes());
            lesser[low.count_ones() as usize] += 1;
        }
        let firsts = highs.into_iter().flat_map(Option::unwrap_or_default);
        self.list.extend(firsts.flat_map(u32::to_le_bytes).chain(words));
    }

    pub fn numbers(&self) -> ZoneList<'_> {
        ZoneList::new(self.frame, &self.list)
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

/// Every set of so many of the frame's cells, rising.
fn layouts(frame: Frame, tile_count: u32) -> impl Iterator<Item = Cells> {
    // The lowest run of tiles passes its last one up a cell, and the rest go back to the start.
    let next = |&layout: &Cells| {
        let lowest = layout & layout.wrapping_neg();
        let carried = layout + lowest;
        Some(carried | ((layout ^ carried) / 4).checked_div(lowest)?)
    };
    iter::successors(Some((1 << tile_count) - 1), next)
        .take_while(move |layout| layout >> (frame.side * frame.side) == 0)
}

/// In the order of their first cells.
fn regions(frame: Frame, layout: Cells) -> Vec<Cells> {
    let mut regions = Vec::new();
    let mut free = frame.board & !layout;
    while free != 0 {
        let region = frame.region(layout, free.trailing_zeros() as u8);
        regions.push(region);
        free &= !region;
    }
    regions
}

/// Two bits for each cell: which of the regions it is in.
fn numbered(regions: impl Iterator<Item = Cells>) -> u64 {
    let mut word = 0;
    for (number, region) in (0..).zip(regions).skip(1) {
        cells::each(region).for_each(|cell| word |= number << (2 * cell));
    }
    word
}
