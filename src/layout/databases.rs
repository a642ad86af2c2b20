//! A set of pattern databases, as the same bytes whether it is embedded or in a file.
//!
//! ```text
//! directory   for each home of the blank in the quadrant, a record for each of its three patterns
//! zone lists  for each tile count, a word for each layout
//! databases   for each pattern, a row for each order, with a bit for each zone
//! ```
//!
//! A zone is a layout together with one of the regions that it leaves to the blank. Most slides
//! keep the order, and so stay within a row, which the cache is then likely to hold.

use super::cells::Cells;
use super::placement::{MAX_TILES, Placement};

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

/// The zones of a layout. The top 16 bits number its first zone, and 3 bits for each free cell say
/// how many zones after that one is the cell's.
pub type ZoneWord = [u8; 8];

pub const FIRST_ZONE_START: u32 = 48;

/// A word for each layout of some number of tiles, in the order of the layouts as numbers.
#[derive(Clone, Copy)]
pub struct ZoneList<'a> {
    words: &'a [ZoneWord],
    layouts_before: &'static [u16; 257],
}

impl<'a> ZoneList<'a> {
    /// The list at the start of `bytes`, unless they are too short or the tiles too many.
    pub fn new(tile_count: u32, bytes: &'a [u8]) -> Option<ZoneList<'a>> {
        let layouts_before = LAYOUTS_BEFORE.get(tile_count as usize)?;
        let words = bytes.as_chunks().0.get(..layouts_before[256].into())?;
        Some(ZoneList { words, layouts_before })
    }

    pub fn byte_len(&self) -> usize {
        size_of_val(self.words)
    }

    #[inline(always)]
    pub fn zone(&self, layout: Cells, blank: u8) -> u32 {
        let [low, high] = layout.to_le_bytes().map(usize::from);
        let index = usize::from(self.layouts_before[high]) + usize::from(BYTES_BEFORE[low]);
        let word = u64::from_le_bytes(self.words[index]);
        ((word >> FIRST_ZONE_START) + (word >> (3 * blank) & 7)) as u32
    }
}

/// Finds the entries of one pattern.
#[derive(Clone, Copy)]
pub struct Database<'a> {
    pub zones: ZoneList<'a>,
    first_bit: u32,
    row_len: u32,
}

impl<'a> Database<'a> {
    pub fn new(record: Record, bytes: &'a [u8]) -> Option<Database<'a>> {
        Some(Database {
            zones: ZoneList::new(record.homes.count_ones(), bytes.get(record.zones as usize..)?)?,
            first_bit: record.rows.checked_mul(8)?,
            row_len: record.row_len,
        })
    }

    /// The entry's bit, counted from the start of the set. A forged set may put it past the end.
    #[inline(always)]
    pub fn locate(&self, placement: Placement, blank: u8) -> u32 {
        let row = placement.order_rank().wrapping_mul(self.row_len).wrapping_add(self.first_bit);
        row.wrapping_add(self.zones.zone(placement.layout(), blank))
    }
}

/// For each byte, how many lesser bytes have as many bits set.
static BYTES_BEFORE: [u8; 256] = BYTE_CENSUS.0;

/// [`BYTES_BEFORE`], and how many bytes in all have each number of bits set.
const BYTE_CENSUS: ([u8; 256], [u8; 9]) = {
    let (mut before, mut totals, mut byte) = ([0; 256], [0; 9], 0_usize);
    while byte < 256 {
        before[byte] = totals[byte.count_ones() as usize];
        totals[byte.count_ones() as usize] += 1;
        byte += 1;
    }
    (before, totals)
};

/// For each tile count and each high byte, how many layouts have a lesser high byte.
static LAYOUTS_BEFORE: [[u16; 257]; MAX_TILES + 1] = {
    let (mut before, mut at) = ([[0; 257]; MAX_TILES + 1], 0);
    while at < 256 * before.len() {
        let (tile_count, high) = (at / 256, at % 256);
        before[tile_count][high + 1] = before[tile_count][high]
            + match tile_count.checked_sub(high.count_ones() as usize) {
                Some(low_count) => BYTE_CENSUS.1[low_count] as u16,
                None => 0,
            };
        at += 1;
    }
    before
};
