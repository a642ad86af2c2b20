//! The distance of every board in the multi-tile metric, by a search back from the goal.

extern crate alloc;

use alloc::vec;
use alloc::vec::Vec;

use crate::layout::pushes::{self, Entry};
use crate::rules::{Move, Position};

const UNSEEN: u32 = 3;

pub struct PushTable {
    pub entries: Vec<Entry>,
    /// The number of boards at each distance.
    pub histogram: Vec<u32>,
}

impl PushTable {
    pub fn to(goal: Position) -> PushTable {
        let entries = vec![[u8::MAX; 3]; Position::half_ranks(goal.shape) as usize];
        let mut table = PushTable { entries, histogram: Vec::new() };
        let mut level = vec![goal];
        table.enter(goal);
        while !level.is_empty() {
            table.histogram.push(level.len() as u32);
            let mut next = Vec::new();
            for board in level {
                for direction in Move::ALL {
                    let mut pushed = board;
                    while let Some(further) = pushed.slide(direction) {
                        pushed = further;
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
        let is_new = pushes::residue(pushes::residues(*entry), board) == UNSEEN;
        if is_new {
            let residue = self.histogram.len() as u32 % 3;
            entry[usize::from(board.blank / 4)] ^=
                ((UNSEEN ^ residue) as u8) << (2 * (board.blank % 4));
        }
        is_new
    }
}
