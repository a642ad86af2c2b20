//! A table for each home of the blank, with a stop a few strides from every board. Renaming tiles
//! makes any goal one of these nine.

use crate::layout::parents::{self, LEN, PADDED_LEN, REACH, ROW_LEN, ROWS, TAIL_LEN, TARGET};
use crate::rules::Position3x3;

#[derive(Clone, Copy)]
pub struct ParentTable {
    goal: Position3x3,
    /// The start of the table, which takes in the moves and the rows.
    front: &'static [u8; PADDED_LEN],
    tails: &'static [u8],
}

impl ParentTable {
    pub const STANDARD: ParentTable = ParentTable::to(Position3x3::sorted(8)).unwrap();

    pub const GREATEST_REACH: usize = REACH[0];

    /// In a constant, this leaves a reference to one table only.
    #[inline(always)]
    pub const fn to(goal: Position3x3) -> Option<ParentTable> {
        macro_rules! table {
            ($name:literal) => {{
                static HOME: [u8; include_bytes!(generated!($name)).len()] =
                    *include_bytes!(generated!($name));
                &HOME
            }};
        }
        // A list, because a `match` would be a jump that a new goal for each call mispredicts.
        const HOMES: [&[u8]; 9] = [
            table!("home0.bin"),
            table!("home1.bin"),
            table!("home2.bin"),
            table!("home3.bin"),
            table!("home4.bin"),
            table!("home5.bin"),
            table!("home6.bin"),
            table!("home7.bin"),
            table!("home8.bin"),
        ];
        let table = HOMES[home(goal)];
        match (table.first_chunk(), table.split_at_checked(LEN + 2 * ROWS)) {
            (Some(front), Some((_, tails))) => Some(ParentTable { goal, front, tails }),
            _ => None,
        }
    }

    #[inline(always)]
    pub const fn goal(self) -> Position3x3 {
        self.goal
    }

    #[inline(always)]
    pub const fn moves(self) -> &'static [u8] {
        self.front
    }

    /// The most strides from an edge board to a stop.
    #[inline(always)]
    pub const fn reach(self) -> usize {
        REACH[home(self.goal)]
    }

    #[inline(always)]
    pub const fn is_stop(self, _tiles: u32, edge: u8, bits: u8) -> bool {
        bits & TARGET == edge
    }

    /// A stop's moves, under a set bit that marks their end. Any other board gets some tail too.
    #[inline(always)]
    pub const fn tail(self, half_rank: usize, edge: u8) -> u64 {
        let index = parents::edge_index(half_rank, edge);
        let first_slot = u16::from_le_bytes(bytes_at(self.front, LEN + 2 * (index / ROW_LEN)));
        let word = bytes_at(self.tails, TAIL_LEN * (first_slot as usize + index % ROW_LEN));
        u64::from_le_bytes(word) & u64::MAX >> (64 - 8 * TAIL_LEN)
    }
}

/// The goal's blank, in a form that needs no bounds check.
#[inline(always)]
const fn home(goal: Position3x3) -> usize {
    if goal.blank < 8 { goal.blank as usize } else { 8 }
}

/// As [`byte_at`](crate::backend::embedded::byte_at), for several bytes.
#[inline(always)]
const fn bytes_at<const N: usize>(table: &[u8], index: usize) -> [u8; N] {
    if index + N <= table.len()
        && let Some((_, rest)) = table.split_at_checked(index)
        && let Some(bytes) = rest.first_chunk()
    {
        return *bytes;
    }
    [0; N]
}
