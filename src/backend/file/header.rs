//! The start of a table file. This is the only module that uses `bincode`.
//!
//! ```text
//! magic  version  checked_len  checksum  header ...................................
//!   8       4          4          4      |<-- checked_len -->|<-- the rare boards -->|
//! ```
//!
//! The rare boards can be megabytes, and most queries never need them. So they have a checksum of
//! their own, and opening a table only borrows them.

use bincode::config::Config;
use bincode::error::DecodeError;
use serde::{Deserialize, Serialize};

use super::error::TableError;

const MAGIC: &[u8; 8] = b"TILEBASE";
pub const VERSION: u32 = 1;

const CHECKSUM_START: usize = 16;
const HEADER_START: usize = 20;

/// More than any header needs before its rare boards.
const MAX_CHECKED_LEN: usize = 1 << 10;

/// Little-endian and fixed-width, which any language reads easily. Every field is borrowed, so
/// decoding allocates nothing; the limit is a second guard.
fn config() -> impl Config {
    bincode::config::legacy().with_limit::<{ 1 << 26 }>()
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Header<'a> {
    pub rows: u8,
    pub columns: u8,
    /// The cells, where 0 is the blank.
    pub goal: &'a [u8],
    /// A little-endian `u32` for each distance.
    pub histogram: &'a [u8],
    /// A distance is rare if it has at most this many boards.
    pub rare_limit: u32,
    pub rare_checksum: u32,
    /// The little-endian `u32` ranks of the boards at the rare distances, by distance and rank.
    pub rare: &'a [u8],
}

/// A header that matched its checksum.
pub struct Decoded<'a> {
    pub header: Header<'a>,
    pub checksum: u32,
    /// The offset just after it.
    pub end: usize,
}

pub fn decode(file: &[u8]) -> Result<Decoded<'_>, TableError> {
    if file.is_empty() || !file.iter().zip(MAGIC).all(|(found, wanted)| found == wanted) {
        return Err(TableError::NotATable);
    }
    let truncated = TableError::Truncated { len: file.len() };
    let Some(&[_, _, version, checked_len, stated]) = file.as_chunks::<4>().0.first_chunk() else {
        return Err(truncated);
    };
    let [version, checked_len, stated] = [version, checked_len, stated].map(u32::from_le_bytes);
    if version != VERSION {
        return Err(TableError::UnknownVersion { version });
    }
    let checked_end = HEADER_START + MAX_CHECKED_LEN.min(checked_len as usize);
    if checksum(file.get(..checked_end).ok_or(truncated)?) != stated {
        return Err(TableError::Damaged { start: 0, end: checked_end });
    }
    match bincode::serde::borrow_decode_from_slice::<Header<'_>, _>(&file[HEADER_START..], config())
    {
        Ok((header, len)) if len - header.rare.len() == checked_len as usize => {
            Ok(Decoded { header, checksum: stated, end: HEADER_START + len })
        }
        Err(DecodeError::UnexpectedEnd { .. }) => Err(truncated),
        _ => Err(TableError::Inconsistent),
    }
}

/// The start of a file, up to the end of its header, and the header's checksum.
#[cfg(feature = "std")]
pub fn encode(header: &Header<'_>) -> (std::vec::Vec<u8>, u32) {
    let mut file = std::vec![0; HEADER_START + MAX_CHECKED_LEN + header.rare.len()];
    let len = bincode::serde::encode_into_slice(header, &mut file[HEADER_START..], config())
        .expect("there is room");
    file.truncate(HEADER_START + len);
    let checked_len = len - header.rare.len();
    let prefix = [&MAGIC[..], &VERSION.to_le_bytes(), &(checked_len as u32).to_le_bytes()].concat();
    file[..CHECKSUM_START].copy_from_slice(&prefix);
    let checksum = checksum(&file[..HEADER_START + checked_len]);
    file[CHECKSUM_START..HEADER_START].copy_from_slice(&checksum.to_le_bytes());
    (file, checksum)
}

/// The CRC-32 of the checked bytes, less the checksum's own four.
fn checksum(checked: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&checked[..CHECKSUM_START]);
    hasher.update(&checked[HEADER_START..]);
    hasher.finalize()
}
