//! A set of pattern databases, as the same bytes whether it is embedded or in a file.
//!
//! ```text
//! directory   for each of the frame's homes of the blank, a record for each of its patterns
//! zone lists  one for each tile count
//! databases   for each pattern, a row for each order, with a bit for each zone
//! ```
//!
//! Most slides keep the order, and so stay within a row, which the cache is then likely to hold.

use super::cells::{self, Cells};
use super::frame::Frame;
use super::placement::Placement;
use super::ranks::order_rank;
use super::symmetry::Symmetry;
use super::zone_list::ZoneList;

/// A bit of a set is numbered in a `u32`.
pub const MAX_SET_LEN: usize = 1 << 29;

/// Where the symmetry starts in a record's first word.
const SYMMETRY_START: u32 = 28;

type RecordBytes = [[u8; 4]; 4];

pub fn directory_len(frame: Frame) -> usize {
    frame.blank_homes().count_ones() as usize * frame.pattern_count() * size_of::<RecordBytes>()
}

/// Each home of the blank, with the records of the patterns that share out the other cells.
pub fn splits(
    frame: Frame,
    set: &[u8],
) -> impl Iterator<Item = (u8, impl Iterator<Item = Record>)> {
    let records: &[RecordBytes] = set.as_chunks().0.as_chunks().0;
    let splits = records.chunks_exact(frame.pattern_count());
    cells::each(frame.blank_homes()).zip(splits.map(|split| split.iter().map(Record::from_bytes)))
}

/// What the directory says of a pattern.
#[derive(Clone, Copy)]
pub struct Record {
    pub homes: Cells,
    /// What takes the board to the one that the database was made for.
    pub symmetry: Symmetry,
    /// The offset of its zone list.
    pub zones: u32,
    /// The offset of its database.
    pub rows: u32,
    /// The bits in a row.
    pub row_len: u32,
}

impl Record {
    fn from_bytes(bytes: &RecordBytes) -> Record {
        let [first, zones, rows, row_len] = bytes.map(u32::from_le_bytes);
        let symmetry = Symmetry::nth((first >> SYMMETRY_START) as usize);
        Record { homes: first % (1 << SYMMETRY_START), symmetry, zones, rows, row_len }
    }

    pub fn to_bytes(self) -> RecordBytes {
        let first = self.homes | u32::from(self.symmetry.number()) << SYMMETRY_START;
        [first, self.zones, self.rows, self.row_len].map(u32::to_le_bytes)
    }

    /// Where the pattern's zone list ends, unless the frame has no such pattern.
    pub fn zones_end(self, frame: Frame) -> Option<usize> {
        let tile_count = self.homes.count_ones();
        frame.sharing_symmetries().find(|&symmetry| symmetry == self.symmetry)?;
        (tile_count <= frame.max_tiles()).then_some(())?;
        (self.zones as usize).checked_add(ZoneList::byte_count(frame, tile_count))
    }

    pub fn open(self, frame: Frame, set: &[u8]) -> Database<'_> {
        let zones = ZoneList::new(frame, &set[self.zones as usize..]);
        Database { zones, first_bit: self.rows.wrapping_mul(8), row_len: self.row_len }
    }
}

/// Where a pattern's entries are in its set.
#[derive(Clone, Copy)]
pub struct Database<'a> {
    zones: ZoneList<'a>,
    first_bit: u32,
    row_len: u32,
}

impl Database<'_> {
    /// The bit of an entry, counted from the start of the set. A forged set may put it anywhere.
    #[inline(always)]
    pub fn locate(&self, placement: Placement, blank: u8) -> u32 {
        let row = order_rank(placement.order).wrapping_mul(self.row_len);
        self.first_bit.wrapping_add(row).wrapping_add(self.zones.number(placement.layout, blank))
    }

    /// The cells of the board that are in the blank's zone. That may be several regions.
    pub fn reach(&self, frame: Frame, layout: Cells, blank: u8) -> Cells {
        let own = self.zones.number(layout, blank);
        let is_own = |&cell: &u8| self.zones.number(layout, cell) == own;
        cells::set_of(cells::each(frame.board & !layout).filter(is_own))
    }
}
