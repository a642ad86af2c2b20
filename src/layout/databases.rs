//! A set of pattern databases, as the same bytes whether it is embedded or in a file.
//!
//! ```text
//! directory   for each home of the blank in the quadrant, a record for each of its three patterns
//! zone lists  for each tile count, two words for each layout
//! databases   for each pattern, a row for each order, with a bit for each zone
//! ```
//!
//! A zone is a layout together with one of the regions that it leaves to the blank. Most slides
//! keep the order, and so stay within a row, which the cache is then likely to hold.

use super::cells::{self, Cells};
use super::placement::{MAX_TILES, Placement};
use super::ranks::{layout_rank, order_rank};

/// The patterns among which a board's tiles are shared out, each as its tiles' homes.
pub type Split = [Cells; 3];

/// A split for each home of the blank in the [quadrant](super::cells::quadrant).
pub type Splits = [Split; 4];

pub const DIRECTORY_LEN: usize = 4 * 3 * size_of::<RecordBytes>();

type RecordBytes = [[u8; 4]; 4];

/// What the directory says of a pattern.
#[derive(Clone, Copy)]
pub struct Record {
    pub homes: Cells,
    /// The offset of its zone list.
    pub zones: u32,
    /// The offset of its database.
    pub rows: u32,
    /// The bits in a row.
    pub row_len: u32,
}

impl Record {
    pub fn to_bytes(self) -> RecordBytes {
        [self.homes.into(), self.zones, self.rows, self.row_len].map(u32::to_le_bytes)
    }

    /// Where the pattern's zone list ends, unless it has too many tiles.
    pub fn zones_end(self) -> Option<usize> {
        let spare = MAX_TILES.checked_sub(self.homes.count_ones() as usize)?;
        (self.zones as usize).checked_add(8 * (layout_rank(0xff00 << spare) as usize + 1))
    }

    pub fn open(self, set: &[u8]) -> Database<'_> {
        let zones = ZoneList::new(&set[self.zones as usize..]);
        Database { zones, first_bit: self.rows.wrapping_mul(8), row_len: self.row_len }
    }

    /// The records of each split, unless the bytes are too short.
    pub fn directory(bytes: &[u8]) -> Option<[[Record; 3]; 4]> {
        let splits: &[[RecordBytes; 3]; 4] =
            bytes.as_chunks().0.as_chunks().0.as_chunks().0.first_chunk()?;
        Some(splits.map(|split| {
            split.map(|record| {
                let [homes, zones, rows, row_len] = record.map(u32::from_le_bytes);
                Record { homes: homes as Cells, zones, rows, row_len }
            })
        }))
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

    /// The cells of the board that are in the blank's zone.
    pub fn region(&self, board: Cells, layout: Cells, blank: u8) -> Cells {
        let (words, own) = (self.zones.words(layout), self.zones.number(layout, blank));
        let is_own = |&cell: &u8| number(words, cell) == own;
        cells::each(board & !layout).filter(is_own).fold(0, |region, cell| region | 1 << cell)
    }
}

/// The numbers of the zones of some count of tiles.
///
/// The list has a word for the top half and one for the bottom half of each layout. Its high 16
/// bits are the first zone that reaches that half, and 2 bits for each cell say how many zones after
/// that one is the cell's.
#[derive(Clone, Copy)]
pub struct ZoneList<'a>(&'a [[[u8; 4]; 2]]);

impl<'a> ZoneList<'a> {
    pub fn new(bytes: &'a [u8]) -> ZoneList<'a> {
        ZoneList(bytes.as_chunks().0.as_chunks().0)
    }

    #[inline(always)]
    pub fn number(self, layout: Cells, blank: u8) -> u32 {
        number(self.words(layout), blank)
    }

    #[inline(always)]
    fn words(self, layout: Cells) -> &'a [[u8; 4]; 2] {
        &self.0[layout_rank(layout) as usize]
    }
}

#[inline(always)]
fn number(words: &[[u8; 4]; 2], blank: u8) -> u32 {
    let word = u32::from_le_bytes(words[usize::from(blank / 8 % 2)]);
    (word >> 16) + (word >> (blank % 8 * 2) & 3)
}
