//! 3×3 lines, written straight into the buffer: `write!` would cost more than the solving.

use anyhow::Result;
use tilebase::{Board, Solution};

use crate::console::Console;

/// The room for a line of [`letters`] or of [`length`].
const SHORT: usize = 32;
/// The room for a line of [`csv`] or of [`json`].
const LONG: usize = 144;

/// Writes a line for each item. Whole arrays are copied faster than slices, so each line is written
/// into more room than it needs, and the next starts where it ends.
#[inline(always)]
pub fn lines<const ROOM: usize, T>(
    items: impl ExactSizeIterator<Item = T>,
    console: &mut Console,
    write: impl Fn(&mut Line<'_, ROOM>, T),
) -> Result<()> {
    let mut end = console.pending.len();
    console.pending.resize(end + items.len() * ROOM, 0);
    for item in items {
        let room = console.pending[end..].first_chunk_mut().expect("each line has its room");
        let mut line = Line { room, len: 0 };
        write(&mut line, item);
        end += line.text(b"\n").len;
    }
    console.pending.truncate(end);
    console.flush_if_full()
}

pub struct Line<'a, const ROOM: usize> {
    room: &'a mut [u8; ROOM],
    len: usize,
}

impl<const ROOM: usize> Line<'_, ROOM> {
    #[inline(always)]
    fn text<const LEN: usize>(&mut self, text: &[u8; LEN]) -> &mut Self {
        self.room[self.len..][..LEN].copy_from_slice(text);
        self.len += LEN;
        self
    }

    #[inline(always)]
    fn board(&mut self, board: Board) -> &mut Self {
        self.text(&cells(board))
    }

    #[inline(always)]
    fn moves(&mut self, solution: Solution) -> &mut Self {
        let room = self.room[self.len..].first_chunk_mut().expect("the letters have their room");
        self.len += solution.write_letters(room).len();
        self
    }

    #[inline(always)]
    fn count(&mut self, moves: usize) -> &mut Self {
        match moves as u8 {
            len @ 0..10 => self.text(&[b'0' + len]),
            len => self.text(&[b'0' + len / 10, b'0' + len % 10]),
        }
    }
}

#[inline(always)]
pub fn cells(board: Board) -> [u8; 9] {
    let mut cells = board.cells().map(|tile| b'0' + tile);
    cells[board.blank()] = b'x';
    cells
}

#[inline(always)]
pub fn letters(line: &mut Line<'_, SHORT>, solution: Option<Solution>) {
    match solution {
        None => line.text(b"unsolvable"),
        Some(solution) => line.moves(solution),
    };
}

#[inline(always)]
pub fn length(line: &mut Line<'_, SHORT>, solution: Option<Solution>) {
    match solution {
        None => line.text(b"-1"),
        Some(solution) => line.count(solution.len()),
    };
}

#[inline(always)]
pub fn csv(line: &mut Line<'_, LONG>, board: Board, goal: &[u8; 9], solution: Option<Solution>) {
    line.board(board).text(b",").text(goal);
    match solution {
        None => line.text(b",false,,"),
        Some(solution) => line.text(b",true,").count(solution.len()).text(b",").moves(solution),
    };
}

/// A twin of `rows::solved`, which a test holds it to.
#[inline(always)]
pub fn json(line: &mut Line<'_, LONG>, board: Board, goal: &[u8; 9], solution: Option<Solution>) {
    line.text(br#"{"board":""#).board(board).text(br#"","goal":""#).text(goal);
    match solution {
        None => line.text(br#"","solvable":false,"length":null,"moves":null,"shortest":null}"#),
        Some(solution) => {
            line.text(br#"","solvable":true,"length":"#).count(solution.len());
            line.text(br#","moves":""#).moves(solution).text(br#"","shortest":true}"#)
        }
    };
}
