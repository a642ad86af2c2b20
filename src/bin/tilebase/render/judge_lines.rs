//! The judges' formats, written straight into the buffer: `write!` would cost more than the solving.

use anyhow::Result;
use tilebase::Solution;

use crate::console::Console;

/// The room that [`Solution::write_letters`] needs, which also holds the longest line.
const LINE: usize = 32;

pub fn write(
    solutions: &[Option<Solution>],
    console: &mut Console,
    write: impl Fn(Option<Solution>, &mut [u8; LINE]) -> usize,
) -> Result<()> {
    let mut end = console.pending.len();
    console.pending.resize(end + solutions.len() * LINE, 0);
    let text = console.pending.as_mut_slice();
    for &solution in solutions {
        let line = text[end..].first_chunk_mut().expect("each line has its room");
        let len = write(solution, line);
        line[len] = b'\n';
        end += len + 1;
    }
    console.pending.truncate(end);
    console.flush_if_full()
}

pub fn letters(solution: Option<Solution>, line: &mut [u8; LINE]) -> usize {
    match solution {
        None => copy(b"unsolvable", line),
        Some(solution) => solution.write_letters(line).len(),
    }
}

pub fn length(solution: Option<Solution>, line: &mut [u8; LINE]) -> usize {
    match solution.map(|solution| solution.len() as u8) {
        None => copy(b"-1", line),
        Some(len @ 0..10) => copy(&[b'0' + len], line),
        Some(len) => copy(&[b'0' + len / 10, b'0' + len % 10], line),
    }
}

fn copy(text: &[u8], line: &mut [u8; LINE]) -> usize {
    line[..text.len()].copy_from_slice(text);
    text.len()
}
