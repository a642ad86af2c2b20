//! The eight ways to lay the [stages](crate::layout::stages) on a board.
//!
//! A flipped view fills a line on which the blank ends. So it aims at a goal whose blank has
//! stepped off that line, and pays a move to step back. With both flips:
//!
//! ```text
//! . . . C       1  2  3  4
//! . . . C       5  6  7  8
//! . . . C       9 10  x 11
//! B B A A      13 14 15 12
//! ```

use crate::layout::stages::{NOWHERE, STAGES};
use crate::layout::symmetry::Symmetry;
use crate::rules::{Move, Position4x4};
use crate::value::Solution;

/// More moves than any bound, which takes a view out of the running.
const NEVER: u8 = 200;

pub static VIEWS: [View; 8] = {
    let mut views = [View::new(Symmetry::nth(0)); 8];
    let mut at = 1;
    while at < views.len() {
        views[at] = View::new(Symmetry::nth(at));
        at += 1;
    }
    views
};

#[derive(Clone, Copy)]
pub struct View {
    pub goal: Position4x4,
    /// By stage, the nibbles of its homes and of all earlier ones.
    masks: [u64; 3],
    /// From the tables' frame to the board's.
    pub symmetry: Symmetry,
    /// By stage, the most moves that can follow it. The 8-puzzle is a fourth stage.
    moves_after: [u8; 4],
}

impl View {
    const fn new(symmetry: Symmetry) -> View {
        // The stages' row is filled first, so the blank leaves that line first.
        let off_row = symmetry.of_move(Move::Down);
        let off_column = symmetry.of_move(Move::Right);
        let (goal, row_step) = step(Position4x4::SORTED, off_row);
        let (goal, column_step) = step(goal, off_column);

        let (mut masks, mut homes) = ([0; 3], 0);
        let mut at = 0;
        while at < 9 {
            let home = STAGES[at / 3].homes[at % 3];
            if home != NOWHERE {
                homes |= 15 << (4 * symmetry.of_cell_4x4(home));
            }
            masks[at / 3] = homes;
            at += 1;
        }

        // Until the row is full, either column may follow, and one of the two needs no step.
        let eight = Solution::MAX_LEN as u8;
        let after_row = STAGES[2].longest + eight + row_step;
        let steps = row_step + column_step;
        // Unless the order of two steps parts them, a view and its transpose leave one 8-puzzle.
        let after_eight = if steps < 2 && !off_row.is_vertical() { NEVER } else { steps };
        let moves_after = [STAGES[1].longest + after_row, after_row, eight + steps, after_eight];
        View { goal, masks, symmetry, moves_after }
    }

    /// The first stage whose tiles are not all home, and the most moves that can follow it.
    #[inline]
    pub fn stage(&self, position: Position4x4) -> (usize, u8) {
        let misplaced = position.0 ^ self.goal.0;
        let stage = self.masks.iter().filter(|&&mask| misplaced & mask == 0).count();
        (stage, self.moves_after[stage & 3])
    }
}

/// The goal after the move, and 1. If the blank is at that side already, the same goal and 0.
const fn step(goal: Position4x4, direction: Move) -> (Position4x4, u8) {
    match goal.slide(direction) {
        Some(stepped) => (stepped, 1),
        None => (goal, 0),
    }
}
