//! The distance of every board, by a search back from the goal.

extern crate alloc;

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use crate::layout::residues::{Entry, half_rank, residue, residues};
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
        ResidueTable::by_levels(goal, most_tiles, drop)
    }

    /// [`ResidueTable::to`], which gives `each` the boards at each distance in turn.
    pub fn by_levels(
        goal: Position,
        most_tiles: usize,
        mut each: impl FnMut(Vec<Position>),
    ) -> ResidueTable {
        let entries = vec![[u8::MAX; 3]; Position::half_ranks(goal.shape) as usize];
        let mut table = ResidueTable { entries, histogram: Vec::new() };
        let mut level = vec![goal];
        table.enter(goal, half_rank(goal));
        while !level.is_empty() {
            table.histogram.push(level.len() as u32);
            let mut next = Vec::new();
            for &board in &level {
                table.enter_neighbours(board, most_tiles, &mut next);
            }
            each(mem::replace(&mut level, next));
        }
        table
    }

    /// Dependents run this unoptimised, so it ranks as seldom as it can, and has plain loops.
    fn enter_neighbours(&mut self, board: Position, most_tiles: usize, new: &mut Vec<Position>) {
        let own_rank = half_rank(board);
        for direction in Move::ALL {
            let mut at = board;
            let mut tiles = 0;
            while tiles < most_tiles
                && let Some(pushed) = at.slide(direction)
            {
                let rank = if direction.is_vertical() { half_rank(pushed) } else { own_rank };
                if self.enter(pushed, rank) {
                    new.push(pushed);
                }
                at = pushed;
                tiles += 1;
            }
        }
    }

    /// Gives a board the next distance, unless it has one, and says whether it did.
    fn enter(&mut self, board: Position, half_rank: usize) -> bool {
        let entry = &mut self.entries[half_rank];
        let is_new = residue(residues(*entry), board) == UNSEEN;
        if is_new {
            let residue = self.histogram.len() as u32 % 3;
            entry[usize::from(board.blank / 4)] ^=
                ((UNSEEN ^ residue) as u8) << (2 * (board.blank % 4));
        }
        is_new
    }
}
