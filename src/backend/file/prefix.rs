//! The first bytes of a table file of any version.
//!
//! ```text
//! magic  version  a length  checksum
//!   8       4        4         4
//! ```

use super::error::TableError;

pub const LEN: usize = 20;

pub const COMPLETE_VERSION: u32 = 1;
pub const FIFTEEN_VERSION: u32 = 2;
pub const SIZED_VERSION: u32 = 3;

/// The bytes that follow the prefix in version 3.
pub const SIZED_HEADER_LEN: usize = 44;

const MAGIC: &[u8; 8] = b"TILEBASE";
const CHECKSUM_START: usize = 16;

/// More than any version 1 header needs before its rare boards.
pub const MAX_CHECKED_LEN: usize = 1 << 10;

/// A prefix that matched its checksum.
pub struct Prefix {
    #[cfg_attr(not(feature = "fifteen"), expect(dead_code, reason = "only one is wanted"))]
    pub version: u32,
    /// In version 1, the length of what the checksum covers after the prefix. In later ones, the
    /// length of the body.
    pub len: usize,
    pub checksum: u32,
}

impl Prefix {
    pub fn read(file: &[u8], wanted_versions: &[u32]) -> Result<Prefix, TableError> {
        if file.is_empty() || !file.iter().zip(MAGIC).all(|(found, wanted)| found == wanted) {
            return Err(TableError::NotATable);
        }
        let truncated = TableError::Truncated { len: file.len() };
        let Some(&[_, _, version, len, stated]) = file.as_chunks::<4>().0.first_chunk() else {
            return Err(truncated);
        };
        let [version, len, stated] = [version, len, stated].map(u32::from_le_bytes);
        let (end, kind) = match version {
            COMPLETE_VERSION => {
                (LEN + MAX_CHECKED_LEN.min(len as usize), TableError::IsCompleteTable)
            }
            FIFTEEN_VERSION => (LEN, TableError::IsPatternTable),
            SIZED_VERSION => (LEN + SIZED_HEADER_LEN, TableError::IsPatternTable),
            _ => return Err(TableError::UnknownVersion { version }),
        };
        if checksum(file.get(..end).ok_or(truncated)?) != stated {
            return Err(TableError::Damaged { start: 0, end });
        }
        if !wanted_versions.contains(&version) {
            return Err(kind);
        }
        Ok(Prefix { version, len: len as usize, checksum: stated })
    }

    /// Writes a prefix at the start of the bytes that its checksum covers, and returns the checksum.
    #[cfg(feature = "std")]
    pub fn write(checked: &mut [u8], version: u32, len: usize) -> u32 {
        let fields = [&MAGIC[..], &version.to_le_bytes(), &(len as u32).to_le_bytes()].concat();
        checked[..CHECKSUM_START].copy_from_slice(&fields);
        let checksum = checksum(checked);
        checked[CHECKSUM_START..LEN].copy_from_slice(&checksum.to_le_bytes());
        checksum
    }
}

/// The CRC-32 of the checked bytes, less the checksum's own four.
fn checksum(checked: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&checked[..CHECKSUM_START]);
    hasher.update(&checked[LEN..]);
    hasher.finalize()
}
