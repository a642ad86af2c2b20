//! Making a [set of pattern databases](crate::layout::databases).

use std::collections::{BTreeMap, TryReserveError};
use std::vec::Vec;

use super::buffer;
use super::pattern::{self, Spread};
use super::zones::{Coarse, Zones};
use crate::layout::cells::{self, Cells};
use crate::layout::databases::{self, Record};
use crate::layout::frame::Frame;
use crate::layout::symmetry::Symmetry;

/// Where everything in a set goes, which is quick to work out.
pub struct Plan {
    /// The start of the set: the directory and the zone lists.
    pub index: Vec<u8>,
    /// The bytes in the whole set.
    pub len: usize,
    /// Each with its offset. Patterns of as many tiles share theirs, unless they are coarse.
    zones: BTreeMap<ZonesKey, (usize, Zones)>,
    /// The offset of each database, which all patterns with its goal share.
    databases: BTreeMap<Goal, (usize, ZonesKey)>,
}

/// The homes of a pattern's tiles, and the region of the blank's home.
type Goal = (Cells, Cells);

/// What [`Zones::new`] is given: the tile count, and how to be coarse.
type ZonesKey = (u32, Option<Coarse>);

impl Plan {
    /// `patterns` has the homes of each split's patterns in turn, as the directory will.
    pub fn new(frame: Frame, patterns: &[Cells], coarse: &[Coarse]) -> Plan {
        let key_of = |homes: Cells| {
            (homes.count_ones(), coarse.iter().copied().find(|pattern| pattern.homes == homes))
        };
        let mut index = std::vec![0; databases::directory_len(frame)];
        let mut zones = BTreeMap::new();
        for &homes in patterns {
            zones.entry(key_of(homes)).or_insert_with_key(|&(tile_count, coarse)| {
                let offset = index.len();
                let zones = Zones::new(frame, tile_count, coarse);
                index.extend(&zones.list);
                (offset, zones)
            });
        }
        let mut len = index.len();
        let mut databases = BTreeMap::new();
        let mut directory = Vec::new();
        let splits = patterns.chunks(frame.pattern_count());
        for (split, blank) in splits.zip(cells::each(frame.blank_homes())) {
            for &homes in split {
                let (list, zones) = &zones[&key_of(homes)];
                let (goal, symmetry) = least_image(frame, (homes, frame.region(homes, blank)));
                let rows = databases.entry(goal).or_insert((len, key_of(homes))).0;
                len = len.max(rows + zones.order_count() * zones.row_bytes());
                let [zones, rows, row_len] = [*list, rows, 8 * zones.row_bytes()].map(|n| n as u32);
                let record = Record { homes, symmetry, zones, rows, row_len };
                directory.extend(record.to_bytes().as_flattened());
            }
        }
        index[..directory.len()].copy_from_slice(&directory);
        Plan { index, len, zones, databases }
    }

    /// The bytes of the set. Now and then, `progress` is given the entries done and the total.
    pub fn generate(
        &self,
        spread: Spread,
        mut progress: impl FnMut(u32, u32),
    ) -> Result<Vec<u8>, TryReserveError> {
        let zones_of = |key: &ZonesKey| &self.zones[key].1;
        let entry_count = |zones: &Zones| (zones.all.len() * zones.order_count()) as u32;
        let total = self.databases.values().map(|(_, key)| entry_count(zones_of(key))).sum();
        let mut bytes = buffer::zeros(self.len)?;
        let mut done = 0;
        bytes[..self.index.len()].copy_from_slice(&self.index);
        for (&(homes, region), &(offset, key)) in &self.databases {
            let zones = zones_of(&key);
            let rows = &mut bytes[offset..][..zones.order_count() * zones.row_bytes()];
            pattern::fill(
                rows,
                zones,
                (homes, region.trailing_zeros() as u8),
                spread,
                &mut |count| {
                    done += count;
                    progress(done, total);
                },
            )?;
        }
        Ok(bytes)
    }
}

/// The goal that stands for all its turns and mirror images, and what takes this one to it.
fn least_image(frame: Frame, (homes, region): Goal) -> (Goal, Symmetry) {
    let image = |symmetry| {
        ((frame.transform_all(symmetry, homes), frame.transform_all(symmetry, region)), symmetry)
    };
    frame.sharing_symmetries().map(image).min().expect("one symmetry does nothing")
}
