//! A string on the stack.

use core::fmt;

/// Up to `N` bytes of text. Writing more is an error.
pub struct ShortText<const N: usize> {
    bytes: [u8; N],
    len: usize,
}

impl<const N: usize> ShortText<N> {
    pub const fn new() -> Self {
        ShortText { bytes: [0; N], len: 0 }
    }

    pub fn as_str(&self) -> &str {
        valid_start(&self.bytes[..self.len])
    }
}

impl<const N: usize> fmt::Write for ShortText<N> {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = self.bytes.get_mut(self.len..self.len + text.len()).ok_or(fmt::Error)?;
        room.copy_from_slice(text.as_bytes());
        self.len += text.len();
        Ok(())
    }
}

/// The start of `bytes` that is UTF-8. `str::from_utf8` has a path for long text, and twice the code.
#[inline]
pub fn valid_start(bytes: &[u8]) -> &str {
    if cfg!(fast)
        && let Ok(text) = str::from_utf8(bytes)
    {
        return text;
    }
    bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())
}
