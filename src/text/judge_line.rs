//! The short cut for a judge's lines: nine cells, with spaces, commas or nothing between them.
//!
//! It only ever accepts what the grammar would, and leaves everything else to the grammar.

use crate::rules::Position3x3;
use crate::value::Board;
use crate::value::cell_bytes::{self, EVEN_BYTES, squeeze};

/// The valid board on the first line of `bytes`, and that line's length with its LF.
#[inline(always)]
pub fn board(bytes: &[u8]) -> Option<(Board, usize)> {
    let (cells, last, len) = spaced(bytes).or_else(|| packed(bytes)).or_else(|| loose(bytes))?;
    Some((Board(position(cells, last)?), len))
}

/// The valid board that is all of `text`.
#[inline]
pub fn alone(text: &[u8]) -> Option<Board> {
    let mut line = [b'\n'; 18];
    line.get_mut(..text.len())?.copy_from_slice(text);
    let (cells, last, len) = spaced(&line).or_else(|| packed(&line))?;
    position(cells, last).filter(|_| len >= text.len()).map(Board)
}

/// A line's first eight cells, its ninth, and its length.
type Cells = (u64, u8, usize);

/// `2 3 4 1 5 x 7 6 8`, or the same with commas.
#[inline(always)]
fn spaced(bytes: &[u8]) -> Option<Cells> {
    let (&[first, second], &[last, b'\n']) = bytes.first_chunk::<18>()?.as_chunks::<8>() else {
        return None;
    };
    let halves = [first, second].map(u64::from_le_bytes);
    let gaps = halves.map(|half| half & !EVEN_BYTES);
    let is_spaced =
        [b' ', b','].iter().any(|&gap| gaps == [u64::from_le_bytes([gap; 8]) & !EVEN_BYTES; 2]);
    let [low, high] = halves.map(|half| squeeze(half & EVEN_BYTES));
    is_spaced.then_some((u64::from(low) | u64::from(high) << 32, last, 18))
}

/// `23415x768`
#[inline(always)]
fn packed(bytes: &[u8]) -> Option<Cells> {
    let (&[cells], &[last, b'\n']) = bytes.first_chunk::<10>()?.as_chunks::<8>() else {
        return None;
    };
    Some((u64::from_le_bytes(cells), last, 10))
}

/// Either of those with more spaces, or with CRLF.
fn loose(bytes: &[u8]) -> Option<Cells> {
    let (mut cells, mut len, mut joins) = ([0; 9], 0, 0);
    let mut previous = b' ';
    // The bound keeps a long line from being searched again after every read.
    for (at, &byte) in bytes.iter().enumerate().take(80) {
        match byte {
            b'\n' if len == 9 && (joins == 0 || joins == 8) => {
                let [first @ .., last] = cells;
                return Some((u64::from_le_bytes(first), last, at + 1));
            }
            b'\r' if bytes.get(at + 1) == Some(&b'\n') => {}
            b' ' => {}
            _ => {
                *cells.get_mut(len)? = byte;
                (len, joins) = (len + 1, joins + usize::from(previous != b' '));
            }
        }
        previous = byte;
    }
    None
}

#[inline(always)]
pub fn position(cells: u64, last: u8) -> Option<Position3x3> {
    let (position, mark, has_each_tile) = cell_bytes::position(cells, last, b'1');
    (matches!(mark, b'x' | b'X' | b'0') & has_each_tile).then_some(position)
}
