//! The layout of the 15-puzzle's parent-move tables, which fill the top row and the left column.
//!
//! ```text
//! A A B B      Each stage takes its tiles home in the fewest moves, and moves no earlier tile.
//! C . . .      What is left is an 8-puzzle.
//! C . . .
//! C . . .
//! ```
//!
//! A stage has two bits for each placing of the blank and its tiles: the first [`Move`] that leads
//! nearer. The three stages follow each other, four entries to a byte, the first lowest.
//!
//! The last stage's three rows are their own mirror image, so it leaves out the placings whose blank
//! is in the bottom row. They would be the last entries.

use crate::rules::Move;

/// The placings of all three stages.
pub const ENTRIES: usize = 16 * 15 * 14 + 14 * 13 * 12 + 12 * 11 * 10 * 9;

/// The bytes that are stored.
pub const LEN: usize = (ENTRIES - 4 * 11 * 10 * 9) / 4;

pub const STAGES: [Stage; 3] = [
    Stage { homes: [0, 1, NOWHERE], first_entry: 0, longest: 29 },
    Stage { homes: [2, 3, NOWHERE], first_entry: 16 * 15 * 14, longest: 32 },
    Stage { homes: [4, 8, 12], first_entry: 16 * 15 * 14 + 14 * 13 * 12, longest: 32 },
];

/// The cell of the third tile, in a stage that has only two.
pub const NOWHERE: u8 = 16;

#[derive(Clone, Copy)]
pub struct Stage {
    /// Every cell before the first of these belongs to an earlier stage.
    pub homes: [u8; 3],
    /// The most moves that any placing needs.
    pub longest: u8,
    first_entry: u16,
}

/// The cells of the blank and of a stage's tiles.
#[derive(Clone, Copy)]
pub struct Placing {
    pub blank: u8,
    pub tiles: [u8; 3],
}

impl Stage {
    /// The placing's entry: a digit for each cell, which counts the free cells before it.
    #[inline(always)]
    pub const fn entry(self, placing: Placing) -> usize {
        let Placing { blank, tiles: [a, b, c] } = placing;
        let fixed = self.homes[0] as usize;
        let free = 16 - self.homes[0] as usize;
        let mut entry = blank as usize - fixed;
        entry = entry * (free - 1) + a as usize - fixed - (blank < a) as usize;
        entry = entry * (free - 2) + b as usize - fixed - (blank < b) as usize - (a < b) as usize;
        if c != NOWHERE {
            let taken = (blank < c) as usize + (a < c) as usize + (b < c) as usize;
            entry = entry * (free - 3) + c as usize - fixed - taken;
        }
        self.first_entry as usize + entry
    }
}

impl Placing {
    /// For a placing that is left out, its mirror image, in which up is down.
    #[inline(always)]
    pub const fn stored_mirror(self) -> Option<Placing> {
        /// Trades rows 1 and 3.
        #[inline(always)]
        const fn mirror(cell: u8) -> u8 {
            cell ^ (cell & 4) << 1
        }
        let Placing { blank, tiles: [a, b, c] } = self;
        if c == NOWHERE || blank < 12 {
            return None;
        }
        Some(Placing { blank: mirror(blank), tiles: [mirror(c), mirror(b), mirror(a)] })
    }

    /// Makes a move that keeps the blank on the board.
    #[inline(always)]
    pub const fn slide(self, direction: Move) -> Placing {
        let Placing { blank: from, tiles: [a, b, c] } = self;
        let to = from.wrapping_add_signed([-4, 4, -1, 1][direction as usize]);
        let tiles = [
            if a == to { from } else { a },
            if b == to { from } else { b },
            if c == to { from } else { c },
        ];
        Placing { blank: to, tiles }
    }
}

/// Where an entry is: a byte, and the shift that brings its move down.
#[inline(always)]
pub const fn locate(entry: usize) -> (usize, usize) {
    (entry / 4, 2 * (entry % 4))
}
