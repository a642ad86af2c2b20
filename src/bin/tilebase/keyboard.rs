//! Lines that a person types.

use std::io::{self, BufRead, Read};

/// Input that also ends at a line `quit` or `exit`.
pub struct Keyboard<R> {
    lines: R,
    has_quit: bool,
}

impl<R> Keyboard<R> {
    pub fn new(lines: R) -> Keyboard<R> {
        Keyboard { lines, has_quit: false }
    }
}

impl<R: BufRead> Read for Keyboard<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.has_quit {
            // A terminal gives a line at a time.
            let line = self.lines.fill_buf()?;
            let word = line.trim_ascii().to_ascii_lowercase();
            self.has_quit = line.is_empty() || matches!(&word[..], b"quit" | b"exit");
        }
        if self.has_quit { Ok(0) } else { self.lines.read(buffer) }
    }
}
