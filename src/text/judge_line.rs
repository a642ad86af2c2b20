//! The short cut for a judge's lines: nine cells, with spaces, commas or nothing between them.
//!
//! It only ever accepts what the grammar would, and leaves everything else to the grammar.

use crate::value::Board;
use crate::value::cell_bytes::{self, EVEN_BYTES, squeeze};

/// The valid board on the first line of `bytes`, and that line's length with its LF.
#[inline(always)]
pub fn board(bytes: &[u8]) -> Option<(Board, usize)> {
    let of_len = |len: usize| match bytes.get(..len)? {
        [text @ .., b'\n'] => Some((tidy(text)?, len)),
        _ => None,
    };
    let (cells, len) = of_len(18).or_else(|| of_len(10)).or_else(|| loose(bytes))?;
    Some((validated(cells)?, len))
}

/// The valid board that is all of `text`, which may be a JSON list.
#[inline]
pub fn alone(text: &[u8]) -> Option<Board> {
    let cells = match text {
        [b'[', cells @ .., b']'] => cells,
        _ => text,
    };
    validated(tidy(cells)?)
}

/// The first eight cells, and the ninth.
type Cells = (u64, u8);

/// `23415x768`, `2 3 4 1 5 x 7 6 8` or `2,3,4,1,5,x,7,6,8`
#[inline(always)]
fn tidy(text: &[u8]) -> Option<Cells> {
    match text.as_chunks::<8>() {
        (&[cells], &[last]) => Some((u64::from_le_bytes(cells), last)),
        (&[first, second], &[last]) => {
            let halves = [first, second].map(u64::from_le_bytes);
            let gaps = halves.map(|half| half & !EVEN_BYTES);
            let are_all = |gap: u8| gaps == [u64::from_le_bytes([gap; 8]) & !EVEN_BYTES; 2];
            let [low, high] = halves.map(|half| u64::from(squeeze(half & EVEN_BYTES)));
            (are_all(b' ') || are_all(b',')).then_some((low | high << 32, last))
        }
        _ => None,
    }
}

/// A line with more spaces or with CRLF, and its length.
fn loose(bytes: &[u8]) -> Option<(Cells, usize)> {
    /// The bound keeps a long line from being searched again after every read.
    const LONGEST_LINE: usize = 80;
    let mut cells = [0; 9];
    let mut len = 0;
    // The cells that have no space before them.
    let mut joins = 0;
    let mut previous = b' ';
    for (at, &byte) in bytes.iter().enumerate().take(LONGEST_LINE) {
        match byte {
            b'\n' if len == 9 && (joins == 0 || joins == 8) => {
                let [first @ .., last] = cells;
                return Some(((u64::from_le_bytes(first), last), at + 1));
            }
            b'\r' if bytes.get(at + 1) == Some(&b'\n') => {}
            b' ' => {}
            b'A'..=b'W' | b'a'..=b'w' => return None,
            _ => {
                *cells.get_mut(len)? = byte;
                len += 1;
                joins += usize::from(previous != b' ');
            }
        }
        previous = byte;
    }
    None
}

#[inline(always)]
fn validated((cells, last): Cells) -> Option<Board> {
    let (position, mark, has_each_tile) = cell_bytes::position(cells, last, b'1');
    (matches!(mark, b'x' | b'X' | b'0') & has_each_tile).then_some(Board(position))
}
