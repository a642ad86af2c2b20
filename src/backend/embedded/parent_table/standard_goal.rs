//! One table, for the standard goal, whose only stops are one move from it.

use crate::backend::embedded::PARENTS;
use crate::layout::parents::{self, LEN};
use crate::rules::{Move, Position3x3};
use crate::value::Solution;

const GOAL: Position3x3 = Position3x3::sorted(8);

/// It holds a reference, so that a solver that has none does not link the table.
#[derive(Clone, Copy)]
pub struct ParentTable(&'static [u8; LEN]);

impl ParentTable {
    pub const STANDARD: ParentTable = ParentTable(&PARENTS);

    pub const GREATEST_REACH: usize = Solution::MAX_LEN / 2;

    #[inline(always)]
    pub const fn to(goal: Position3x3) -> Option<ParentTable> {
        if goal.is(GOAL) { Some(ParentTable::STANDARD) } else { None }
    }

    #[inline(always)]
    pub const fn goal(self) -> Position3x3 {
        GOAL
    }

    #[inline(always)]
    pub const fn moves(self) -> &'static [u8] {
        self.0
    }

    /// The most strides from an edge board to a stop.
    #[inline(always)]
    pub const fn reach(self) -> usize {
        ParentTable::GREATEST_REACH
    }

    /// Testing the tiles ends a walk a lookup sooner than waiting for the bits would.
    #[inline(always)]
    pub const fn is_stop(self, tiles: u32, edge: u8, _bits: u8) -> bool {
        // No board has all its tiles equal, so zero matches nothing.
        const TILES: [u32; 4] = [0, GOAL.slide(Move::Left).tiles, 0, GOAL.slide(Move::Up).tiles];
        tiles == TILES[edge as usize & 3]
    }

    /// A stop's moves, under a set bit that marks their end.
    #[inline(always)]
    pub const fn tail(self, _half_rank: usize, edge: u8) -> u64 {
        0b100 | parents::last_move(edge) as u64
    }
}
