//! The text that a message quotes.

use core::fmt::{self, Display, Write};

use crate::rules::valid_start;

const CAPACITY: usize = 38;

/// The characters that are written as a backslash and another.
const ESCAPED: [(char, char); 5] =
    [('"', '"'), ('\\', '\\'), ('\0', '0'), ('\t', 't'), ('\n', 'n')];

/// The start of some text, kept without an allocator. It displays quoted and escaped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Excerpt {
    /// A cut may leave part of a character at the end.
    bytes: [u8; CAPACITY],
    len: u8,
    is_cut: bool,
}

impl Excerpt {
    pub fn text(&self) -> &str {
        valid_start(&self.bytes[..self.len.into()])
    }
}

impl From<&str> for Excerpt {
    #[inline]
    fn from(text: &str) -> Excerpt {
        let text = text.trim_ascii();
        let mut bytes = [0; CAPACITY];
        let len = CAPACITY.min(text.len());
        bytes[..len].copy_from_slice(&text.as_bytes()[..len]);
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
            if let Some(at) = ESCAPED.iter().position(|&(escaped, _)| escaped == c) {
                f.write_char('\\')?;
                f.write_char(ESCAPED[at].1)?;
            } else if is_unseen(c) {
                f.write_str("\\u{")?;
                write_hex(c.into(), f)?;
                f.write_char('}')?;
            } else {
                f.write_char(c)?;
            }
        }
        f.write_str(if self.is_cut { "...\"" } else { "\"" })
    }
}

fn write_hex(number: u32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if number >= 16 {
        write_hex(number / 16, f)?;
    }
    f.write_char(b"0123456789abcdef"[number as usize % 16].into())
}

/// Whether a character works on a terminal or on the text around it, in place of showing. The tables
/// of `escape_debug` would be a thirtieth of the small wasm.
pub(super) fn is_unseen(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{a0}' | '\u{ad}' | '\u{61c}' | '\u{3000}' | '\u{feff}' | '\u{e0000}'..)
        || matches!(c, '\u{2000}'..='\u{200f}' | '\u{2028}'..='\u{202f}' | '\u{205f}'..='\u{206f}')
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
