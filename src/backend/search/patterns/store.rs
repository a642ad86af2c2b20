//! Where a set of pattern databases is kept.

#[cfg(feature = "table-file")]
use crate::backend::file::{error::TableError, pattern_table::PatternTable};
use crate::backend::search::deepen::Halt;

pub trait Store<'a>: Copy {
    /// The start of the set, with its directory and zone lists.
    fn index(self) -> &'a [u8];

    fn byte(self, offset: usize) -> Result<u8, Halt>;

    /// What comes of entries that contradict the puzzle.
    fn contradiction() -> Halt;

    #[inline(always)]
    fn entry(self, bit: u32) -> Result<bool, Halt> {
        Ok(self.byte(bit as usize / 8)? >> (bit % 8) & 1 == 1)
    }
}

/// Bytes from our own generator, which need no checks.
impl<'a> Store<'a> for &'a [u8] {
    fn index(self) -> &'a [u8] {
        self
    }

    #[inline(always)]
    fn byte(self, offset: usize) -> Result<u8, Halt> {
        Ok(self[offset])
    }

    fn contradiction() -> Halt {
        unreachable!("the databases are right, and the board can reach its goal")
    }
}

#[cfg(feature = "table-file")]
impl<'a> Store<'a> for &'a PatternTable<'a> {
    fn index(self) -> &'a [u8] {
        self.index
    }

    #[inline(always)]
    fn byte(self, offset: usize) -> Result<u8, Halt> {
        self.pages.byte(offset).map_err(Halt::Table)
    }

    fn contradiction() -> Halt {
        Halt::Table(TableError::Inconsistent)
    }
}
