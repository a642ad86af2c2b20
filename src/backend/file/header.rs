//! The start of a complete table: format version 1. This is the only module that uses `bincode`.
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
use super::prefix::{self, COMPLETE_VERSION, Prefix};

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
    let Prefix { len: checked_len, checksum, .. } = Prefix::read(file, &[COMPLETE_VERSION])?;
    match bincode::serde::borrow_decode_from_slice::<Header<'_>, _>(&file[prefix::LEN..], config())
    {
        Ok((header, len)) if len - header.rare.len() == checked_len => {
            Ok(Decoded { header, checksum, end: prefix::LEN + len })
        }
        Err(DecodeError::UnexpectedEnd { .. }) => Err(TableError::Truncated { len: file.len() }),
        _ => Err(TableError::Inconsistent),
    }
}

/// The start of a file, up to the end of its header, and the header's checksum.
#[cfg(feature = "std")]
pub fn encode(header: &Header<'_>) -> (std::vec::Vec<u8>, u32) {
    let mut file = std::vec![0; prefix::LEN + prefix::MAX_CHECKED_LEN + header.rare.len()];
    let len = bincode::serde::encode_into_slice(header, &mut file[prefix::LEN..], config())
        .expect("there is room");
    file.truncate(prefix::LEN + len);
    let checked_len = len - header.rare.len();
    let checksum =
        Prefix::write(&mut file[..prefix::LEN + checked_len], COMPLETE_VERSION, checked_len);
    (file, checksum)
}
