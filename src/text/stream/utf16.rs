//! UTF-16 to UTF-8, however the bytes are split into reads.

use std::vec::Vec;

pub struct Utf16 {
    unit_of: fn([u8; 2]) -> u16,
    /// Half a unit, or half a surrogate pair, that waits for the rest.
    pending: Vec<u8>,
}

impl Utf16 {
    /// The decoder that a byte-order mark at the start of `bytes` calls for.
    pub fn from_mark(bytes: &[u8]) -> Option<Utf16> {
        let unit_of = match bytes {
            [0xFF, 0xFE, ..] => u16::from_le_bytes,
            [0xFE, 0xFF, ..] => u16::from_be_bytes,
            _ => return None,
        };
        Some(Utf16 { unit_of, pending: Vec::new() })
    }

    /// Decodes as much as is whole, or everything if `bytes` is empty because the input has ended.
    pub fn decode(&mut self, bytes: &[u8]) -> Vec<u8> {
        self.pending.extend_from_slice(bytes);
        let (mut units, odd_byte) = self.pending.as_chunks::<2>();
        if let [whole @ .., last] = units
            && (0xD800..0xDC00).contains(&(self.unit_of)(*last))
            && !bytes.is_empty()
        {
            units = whole;
        }
        let decoded = char::decode_utf16(units.iter().copied().map(self.unit_of));
        let mut text: std::string::String =
            decoded.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
        // `copy /a` closes even a UTF-16 file with a one-byte Ctrl-Z.
        if bytes.is_empty() && !matches!(odd_byte, [] | [0x1A]) {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        self.pending.drain(..2 * units.len());
        text.into_bytes()
    }
}
