//! Format widths for text that is written in pieces.

use core::fmt::{self, Alignment, Formatter, Write};

/// [`Formatter::pad`] for what `write` writes. With no allocator, it measures by writing twice.
pub fn pad(f: &mut Formatter<'_>, write: &dyn Fn(&mut dyn Write) -> fmt::Result) -> fmt::Result {
    let Some(width) = f.width() else { return write(f) };
    let mut length = Length(0);
    write(&mut length)?;
    let fill = f.fill();
    let spare = width.saturating_sub(length.0);
    let before = match f.align() {
        Some(Alignment::Right) => spare,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Left) | None => 0,
    };
    (0..before).try_for_each(|_| f.write_char(fill))?;
    write(f)?;
    (before..spare).try_for_each(|_| f.write_char(fill))
}

/// [`Formatter::pad`], with no precision. A program that has both links two ways to pad.
pub fn pad_str(f: &mut Formatter<'_>, text: &str) -> fmt::Result {
    pad(f, &|f| f.write_str(text))
}

/// `chars().count()`, whose path for long text would add half a kilobyte to a small program.
#[inline]
pub fn char_count(text: &str) -> usize {
    text.bytes().filter(|byte| !(0x80..0xc0).contains(byte)).count()
}

struct Length(usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += char_count(text);
        Ok(())
    }
}
