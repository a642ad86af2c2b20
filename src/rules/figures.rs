//! Numbers in messages. `core`'s formatting of them would be a thirtieth of the small wasm.

use core::fmt::{self, Display, Formatter, Write};

/// Writes a template, with the next figure for each `{}`.
pub fn fill(out: &mut dyn Write, template: &str, figures: &[usize]) -> fmt::Result {
    fill_quoting(out, template, figures, &Figure(0))
}

/// [`fill`], with `text` for `{text}`.
pub fn fill_quoting(
    out: &mut dyn Write,
    mut template: &str,
    figures: &[usize],
    text: &dyn Display,
) -> fmt::Result {
    let mut figures = figures.iter();
    while let Some((before, rest)) = template.split_once(['{'])
        && let Some((name, after)) = rest.split_once(['}'])
    {
        out.write_str(before)?;
        match name {
            "" => Figure(figures.next().map_or(0, |&figure| figure as u64)).write(out),
            _ => write!(out, "{text}"),
        }?;
        template = after;
    }
    out.write_str(template)
}

/// A number in decimal. It displays with no padding.
#[derive(Clone, Copy)]
pub struct Figure(pub u64);

impl Figure {
    pub fn write(self, out: &mut dyn Write) -> fmt::Result {
        if self.0 >= 10 {
            Figure(self.0 / 10).write(out)?;
        }
        out.write_char(char::from(b'0' + (self.0 % 10) as u8))
    }
}

impl Display for Figure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}
