//! The boards of a long line, in less room than their text.

use std::collections::VecDeque;
use std::vec::Vec;

use crate::rules::{Shape, Size};
use crate::value::{Grid, Puzzle};

#[derive(Default)]
pub struct Packed {
    pub len: usize,
    /// Each board's sides, and then the halves of its rank or, if it is too large for one, its cells.
    words: VecDeque<u16>,
}

impl Packed {
    pub fn of(board: &Puzzle) -> Packed {
        let mut packed = Packed::default();
        packed.push(board);
        packed
    }

    pub fn push(&mut self, board: &Puzzle) {
        self.len += 1;
        self.words.push_back((board.size().rows() << 8 | board.size().columns()) as u16);
        match Grid::try_from(board).map(|grid| grid.rank()) {
            Ok(rank) => self.words.extend([(rank >> 16) as u16, rank as u16]),
            Err(_) => self.words.extend(board.cells()),
        }
    }

    pub fn pop(&mut self) -> Option<Puzzle> {
        let [rows, columns] = self.words.pop_front()?.to_be_bytes().map(usize::from);
        let size = Size::new(rows, columns).ok()?;
        self.len -= 1;
        let Ok(shape) = Shape::try_from(size) else {
            let cells: Vec<u16> = self.words.drain(..size.cell_count()).collect();
            return Puzzle::new(size, &cells).ok();
        };
        let rank = self.words.drain(..2).fold(0, |rank, half| rank << 16 | u32::from(half));
        Grid::from_rank(shape, rank).map(Puzzle::from)
    }
}
