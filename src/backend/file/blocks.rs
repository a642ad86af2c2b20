//! The body of a table file: [phases](crate::layout::phase), in blocks that carry their own checksum.
//!
//! A block is one cache line, so checking it costs no more memory traffic than reading one entry.

use super::error::TableError;
use crate::layout::phase;
use crate::rules::{Position, Shape};

pub const BLOCK_LEN: usize = 64;
pub const DATA_LEN: usize = 60;
pub const ENTRIES_PER_BLOCK: usize = DATA_LEN * phase::PER_BYTE;

/// The CRC-32 of any bytes that are followed by their own CRC-32.
const RESIDUE: u32 = 0x2144_DF1C;

pub type Block = [u8; BLOCK_LEN];

/// Of cells `2n` and `2n + 1` exactly one is dark, on any width.
pub fn dark_cells(shape: Shape) -> usize {
    shape.cell_count() / 2
}

/// The entry of a position whose blank is on a dark cell.
#[inline]
pub fn entry_of(position: Position) -> usize {
    position.half_rank() as usize * dark_cells(position.shape) + usize::from(position.blank / 2)
}

pub fn entry_count(shape: Shape) -> usize {
    Position::half_ranks(shape) as usize * dark_cells(shape)
}

pub fn block_count(shape: Shape) -> usize {
    entry_count(shape).div_ceil(ENTRIES_PER_BLOCK)
}

/// The CRC-32 of `bytes`, from a start that ties it to its table and its place. So a block that
/// was moved, or came from another table, is damage too.
#[inline]
pub fn checksum(header_checksum: u32, index: usize, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(header_checksum ^ index as u32);
    hasher.update(bytes);
    hasher.finalize()
}

#[derive(Clone, Copy)]
pub struct Blocks<'a> {
    pub all: &'a [Block],
    /// The offset of the first in the file.
    pub start: usize,
    pub header_checksum: u32,
}

impl<'a> Blocks<'a> {
    #[inline]
    pub fn checked(&self, index: usize) -> Result<&'a Block, TableError> {
        let block = &self.all[index];
        if checksum(self.header_checksum, index, block) != RESIDUE {
            let start = self.start + index * BLOCK_LEN;
            return Err(TableError::Damaged { start, end: start + BLOCK_LEN });
        }
        Ok(block)
    }

    #[inline]
    pub fn phase(&self, entry: usize) -> Result<u8, TableError> {
        self.checked(entry / ENTRIES_PER_BLOCK)?;
        Ok(self.unchecked_phase(entry))
    }

    /// For a caller that has checked the entry's block.
    #[inline]
    pub fn unchecked_phase(&self, entry: usize) -> u8 {
        let block = &self.all[entry / ENTRIES_PER_BLOCK];
        phase::unpack(block[entry % ENTRIES_PER_BLOCK / phase::PER_BYTE], entry % phase::PER_BYTE)
    }
}
