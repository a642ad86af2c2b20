//! Where a set of pattern databases is kept.

#[cfg(feature = "table-file")]
use crate::backend::file::{error::TableError, pattern_table::PatternTable};
use crate::backend::search::meter::Halt;
use crate::layout::frame::Frame;

/// The 15-puzzle's set, as `build.rs` wrote it.
static WRITTEN: Generated<'_> = Generated {
    frame: Frame::FIFTEEN_PUZZLE,
    bytes: include_bytes!(concat!(env!("OUT_DIR"), "/fifteen.bin")),
};

#[cfg(not(all(target_family = "wasm", feature = "std")))]
pub fn embedded() -> &'static dyn Store {
    &WRITTEN
}

/// To keep the download small, the set's index was left out, and is made on first use.
#[cfg(all(target_family = "wasm", feature = "std"))]
pub fn embedded() -> &'static dyn Store {
    static WHOLE: std::sync::OnceLock<Generated<'_>> = std::sync::OnceLock::new();
    WHOLE.get_or_init(|| {
        let bytes = [&crate::generate::fifteen::plan().index, WRITTEN.bytes].concat().leak();
        Generated { bytes, ..WRITTEN }
    })
}

pub trait Store: Sync {
    fn frame(&self) -> Frame;

    /// The set. Its directory and zone lists are sound, but an entry must be checked before use.
    fn bytes(&self) -> &[u8];

    /// Checks the entries at these bits.
    fn check(&self, bits: &[u32]) -> Result<(), Halt>;

    /// What comes of entries that contradict the puzzle.
    fn contradiction(&self) -> Halt;
}

/// Bytes from our own generator.
pub struct Generated<'a> {
    pub frame: Frame,
    pub bytes: &'a [u8],
}

impl Store for Generated<'_> {
    fn frame(&self) -> Frame {
        self.frame
    }

    fn bytes(&self) -> &[u8] {
        self.bytes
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
    fn frame(&self) -> Frame {
        self.kind.frame
    }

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
