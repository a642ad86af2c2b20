//! The distance of every board, by a search back from the goal.

extern crate alloc;

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use crate::layout::residues::{Entry, residue, residues};
use crate::rules::{Move, Position};

const UNSEEN: u32 = 3;

pub struct ResidueTable {
    pub entries: Vec<Entry>,
    /// The number of boards at each distance.
    pub histogram: Vec<u32>,
}

impl ResidueTable {
    /// A move slides up to `most_tiles`.
    pub fn to(goal: Position, most_tiles: usize) -> ResidueTable {
        let entries = vec![[u8::MAX; 3]; Position::half_ranks(goal.shape) as usize];
        let mut table = ResidueTable { entries, histogram: Vec::new() };
        let mut level = vec![goal];
        table.enter(goal);
        while !level.is_empty() {
            table.histogram.push(level.len() as u32);
            let mut next = Vec::new();
            for board in level {
                for direction in Move::ALL {
                    let line = iter::successors(board.slide(direction), |at| at.slide(direction));
                    for pushed in line.take(most_tiles) {
                        if table.enter(pushed) {
                            next.push(pushed);
                        }
                    }
                }
            }
            level = next;
        }
        table
    }

    /// Gives a board the next distance, unless it has one, and says whether it did.
    fn enter(&mut self, board: Position) -> bool {
        let entry = &mut self.entries[board.half_rank() as usize];
        let is_new = residue(residues(*entry), board) == UNSEEN;
        if is_new {
            let residue = self.histogram.len() as u32 % 3;
            entry[usize::from(board.blank / 4)] ^=
                ((UNSEEN ^ residue) as u8) << (2 * (board.blank % 4));
        }
        is_new
    }
}
