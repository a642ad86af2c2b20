//! Making a [set of pattern databases](crate::layout::databases).

use std::collections::{BTreeMap, TryReserveError};
use std::vec::Vec;

use super::buffer;
use super::pattern::{self, Spread};
use super::zones::Zones;
use crate::layout::cells::{self, Cells};
use crate::layout::databases::{DIRECTORY_LEN, Record, Splits};
use crate::rules::Size;

/// Where everything in a set goes, which is quick to work out.
pub struct Plan {
    /// The start of the set: the directory and the zone lists.
    pub index: Vec<u8>,
    /// The bytes in the whole set.
    pub len: usize,
    /// By tile count, each with its offset.
    zones: BTreeMap<u32, (usize, Zones)>,
    /// The offset of each database, by its tiles' homes and the region of the blank's home. Splits
    /// that agree on those share it.
    databases: BTreeMap<(Cells, Cells), usize>,
}

impl Plan {
    pub fn new(size: Size, splits: &Splits) -> Plan {
        let board = cells::all(size);
        let mut index = std::vec![0; DIRECTORY_LEN];
        let mut zones = BTreeMap::new();
        for homes in splits.as_flattened() {
            zones.entry(homes.count_ones()).or_insert_with_key(|&tile_count| {
                let (offset, zones) = (index.len(), Zones::new(board, tile_count));
                index.extend(&zones.list);
                (offset, zones)
            });
        }
        let (mut len, mut databases, mut directory) = (index.len(), BTreeMap::new(), Vec::new());
        for (split, blank) in splits.iter().zip(cells::quadrant(size)) {
            for &homes in split {
                let (list, zones) = &zones[&homes.count_ones()];
                let region = cells::region(board & !homes, blank);
                let rows = *databases.entry((homes, region)).or_insert(len);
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
        let zones_of = |homes: Cells| &self.zones[&homes.count_ones()].1;
        let entry_count = |zones: &Zones| (zones.all.len() * zones.order_count()) as u32;
        let total = self.databases.keys().map(|&(homes, _)| entry_count(zones_of(homes))).sum();
        let (mut bytes, mut done) = (buffer::zeros(self.len)?, 0);
        bytes[..self.index.len()].copy_from_slice(&self.index);
        for (&(homes, region), &offset) in &self.databases {
            let zones = zones_of(homes);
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
