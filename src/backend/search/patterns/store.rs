//! Where a set of pattern databases is kept.

#[cfg(feature = "table-file")]
use crate::backend::file::{error::TableError, pattern_table::PatternTable};
use crate::backend::search::meter::Halt;

pub static EMBEDDED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/fifteen.bin"));

pub trait Store: Sync {
    /// The set. Its directory and zone lists are sound, but an entry must be checked before use.
    fn bytes(&self) -> &[u8];

    /// Checks the entries at these bits.
    fn check(&self, bits: &[u32]) -> Result<(), Halt>;

    /// What comes of entries that contradict the puzzle.
    fn contradiction(&self) -> Halt;
}

/// Bytes from our own generator.
impl Store for &[u8] {
    fn bytes(&self) -> &[u8] {
        self
    }

    fn check(&self, _: &[u32]) -> Result<(), Halt> {
        Ok(())
    }

    fn contradiction(&self) -> Halt {
        unreachable!("the databases are right, and the board can reach its goal")
    }
}

#[cfg(feature = "table-file")]
impl Store for PatternTable<'_> {
    fn bytes(&self) -> &[u8] {
        self.pages.body
    }

    fn check(&self, bits: &[u32]) -> Result<(), Halt> {
        for &bit in bits {
            self.pages.check_byte(bit as usize / 8).map_err(Halt::Table)?;
        }
        Ok(())
    }

    fn contradiction(&self) -> Halt {
        Halt::Table(TableError::Inconsistent)
    }
}
