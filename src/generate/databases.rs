//! Making a [set of pattern databases](crate::layout::databases).

use std::collections::{BTreeMap, TryReserveError};
use std::vec::Vec;

use super::buffer;
use super::pattern::{self, Spread};
use super::zones::{Coarse, Zones};
use crate::layout::cells::{self, Cells};
use crate::layout::databases::{DIRECTORY_LEN, Record, Splits};
use crate::rules::Size;

/// Where everything in a set goes, which is quick to work out.
pub struct Plan {
    /// The start of the set: the directory and the zone lists.
    pub index: Vec<u8>,
    /// The bytes in the whole set.
    pub len: usize,
    /// Each with its offset. Patterns of as many tiles share theirs, unless they are coarse.
    zones: BTreeMap<ZonesKey, (usize, Zones)>,
    /// The offset of each database, by its tiles' homes and the region of the blank's home. Splits
    /// that agree on those share it.
    databases: BTreeMap<(Cells, Cells), (usize, ZonesKey)>,
}

/// What [`Zones::new`] is given: the tile count, and how to be coarse.
type ZonesKey = (u32, Option<Coarse>);

impl Plan {
    pub fn new(size: Size, splits: &Splits, coarse: &[Coarse]) -> Plan {
        let key_of = |homes: Cells| {
            (homes.count_ones(), coarse.iter().copied().find(|pattern| pattern.homes == homes))
        };
        let board = cells::all(size);
        let mut index = std::vec![0; DIRECTORY_LEN];
        let mut zones = BTreeMap::new();
        for &homes in splits.as_flattened() {
            zones.entry(key_of(homes)).or_insert_with_key(|&(tile_count, coarse)| {
                let (offset, zones) = (index.len(), Zones::new(board, tile_count, coarse));
                index.extend(&zones.list);
                (offset, zones)
            });
        }
        let (mut len, mut databases, mut directory) = (index.len(), BTreeMap::new(), Vec::new());
        for (split, blank) in splits.iter().zip(cells::quadrant(size)) {
            for &homes in split {
                let (list, zones) = &zones[&key_of(homes)];
                let region = cells::region(board & !homes, blank);
                let rows = databases.entry((homes, region)).or_insert((len, key_of(homes))).0;
                len = len.max(rows + zones.order_count() * zones.row_bytes());
                let [zones, rows, row_len] = [*list, rows, 8 * zones.row_bytes()].map(|n| n as u32);
                directory.extend(Record { homes, zones, rows, row_len }.to_bytes());
            }
        }
        index[..DIRECTORY_LEN].copy_from_slice(directory.as_flattened());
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
        let (mut bytes, mut done) = (buffer::zeros(self.len)?, 0);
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
