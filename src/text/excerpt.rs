//! The text that a message quotes.

use core::fmt::{self, Display, Write};

const CAPACITY: usize = 38;

/// The start of some text, kept without an allocator. It displays quoted and escaped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Excerpt {
    /// The last character may be cut, since finding its start would slow every line down.
    bytes: [u8; CAPACITY],
    len: u8,
    is_cut: bool,
}

impl Excerpt {
    pub fn text(&self) -> &str {
        let mut chunks = self.bytes[..self.len.into()].utf8_chunks();
        chunks.next().map_or("", |chunk| chunk.valid())
    }
}

impl From<&str> for Excerpt {
    #[inline]
    fn from(text: &str) -> Excerpt {
        let (text, mut bytes) = (text.as_bytes().trim_ascii(), [0; CAPACITY]);
        let len = text.len().min(CAPACITY);
        bytes[..len].copy_from_slice(&text[..len]);
        Excerpt { bytes, len: len as u8, is_cut: len < text.len() }
    }
}

impl Default for Excerpt {
    fn default() -> Excerpt {
        Excerpt { bytes: [0; CAPACITY], len: 0, is_cut: false }
    }
}

impl Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for c in self.text().chars() {
            if c == '\'' { f.write_char(c) } else { c.escape_debug().fmt(f) }?;
        }
        f.write_str(if self.is_cut { "...\"" } else { "\"" })
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
