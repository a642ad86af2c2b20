//! The numbers of the zones of some count of tiles.
//!
//! A zone is a layout together with one of the regions that it leaves to the blank. Both kinds of
//! list give a first zone, and then 2 bits for each cell, which say how many zones later is the
//! cell's own.

use super::cells::Cells;
use super::frame::Frame;
use super::ranks::layout_rank;

/// A wide list parts a layout into these low bits and the rest, and looks up both at once.
pub const LOW_BITS: u32 = 13;
pub const LOW_COUNT: usize = 1 << LOW_BITS;
pub const HIGH_COUNT: usize = 1 << (25 - LOW_BITS);

/// Where the first zone starts in a word of a narrow list, and in one of a wide list.
pub const NARROW_ZONE_START: u32 = 16;
pub const WIDE_ZONE_START: u32 = 50;

#[derive(Clone, Copy)]
pub enum ZoneList<'a> {
    /// By the layout's rank, a word for its top half and one for its bottom half.
    Narrow(&'a [[[u8; 4]; 2]]),
    Wide {
        /// By the low bits, how many lesser values have as many bits set.
        lows: &'a [[u8; 2]; LOW_COUNT],
        /// By the high bits, the rank and the zone of the first layout that has them.
        highs: &'a [[[u8; 4]; 2]; HIGH_COUNT],
        /// By the layout's rank. Its first zone is counted from the one in `highs`.
        words: &'a [[u8; 8]],
    },
}

impl<'a> ZoneList<'a> {
    /// The bytes in the list for so many tiles.
    pub fn byte_count(frame: Frame, tile_count: u32) -> usize {
        let cell_count = usize::from(frame.side * frame.side);
        let layout_count =
            (0..tile_count as usize).fold(1, |ways, tile| ways * (cell_count - tile) / (tile + 1));
        8 * layout_count + if frame.is_wide() { 2 * LOW_COUNT + 8 * HIGH_COUNT } else { 0 }
    }

    /// The bytes must start with a whole list.
    pub fn new(frame: Frame, bytes: &'a [u8]) -> ZoneList<'a> {
        if !frame.is_wide() {
            return ZoneList::Narrow(bytes.as_chunks().0.as_chunks().0);
        }
        let (lows, rest) = bytes.split_at(2 * LOW_COUNT);
        let (highs, words) = rest.split_at(8 * HIGH_COUNT);
        ZoneList::Wide {
            lows: lows.as_chunks().0.try_into().expect("it was cut to length"),
            highs: highs.as_chunks().0.as_chunks().0.try_into().expect("it was cut to length"),
            words: words.as_chunks().0,
        }
    }

    /// A forged list may give any number.
    #[inline(always)]
    pub fn number(self, layout: Cells, blank: u8) -> u32 {
        match self {
            ZoneList::Narrow(words) => {
                let halves = &words[layout_rank(layout as u16) as usize];
                let word = u32::from_le_bytes(halves[usize::from(blank / 8 % 2)]);
                (word >> NARROW_ZONE_START) + (word >> (blank % 8 * 2) & 3)
            }
            ZoneList::Wide { lows, highs, words } => {
                let low = u16::from_le_bytes(lows[layout as usize % LOW_COUNT]);
                let [first_rank, first_zone] = highs[layout as usize / LOW_COUNT % HIGH_COUNT];
                let rank = u32::from_le_bytes(first_rank).wrapping_add(low.into());
                let word = words.get(rank as usize).map_or(0, |&word| u64::from_le_bytes(word));
                let later = (word >> WIDE_ZONE_START) + (word >> (2 * blank) & 3);
                u32::from_le_bytes(first_zone).wrapping_add(later as u32)
            }
        }
    }
}
