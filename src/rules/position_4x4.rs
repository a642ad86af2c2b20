//! The 15-puzzle in one word.

use super::lehmer;
use super::moves::Move;
use super::size::Size;

/// The blank's item. It is the highest, as it is in a rank.
pub const BLANK: u8 = 15;

/// A nibble for each cell, the first lowest. Each holds an *item*: its tile less one, or [`BLANK`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position4x4(pub u64);

impl Position4x4 {
    /// Each item is on the cell of its number.
    pub const SORTED: Position4x4 = Position4x4(lehmer::ASCENDING);

    #[inline]
    pub const fn item(self, cell: u8) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 15
    }

    // A copy at each use would take a 32-bit chip over its budget of flash.
    #[inline(never)]
    pub const fn cell_of(self, item: u8) -> u8 {
        /// The first marked nibble holds the item: subtracting ones borrows first from a zero.
        #[inline(always)]
        const fn marks(items: u32, item: u8) -> u64 {
            let differences = items ^ (item as u32 * 0x1111_1111);
            (differences.wrapping_sub(0x1111_1111) & !differences & 0x8888_8888) as u64
        }
        // By halves, as a Cortex-M0's 64-bit product would take its stack over the budget.
        let both = marks((self.0 >> 32) as u32, item) << 32 | marks(self.0 as u32, item);
        (both.trailing_zeros() / 4) as u8
    }

    #[inline]
    pub const fn swap(self, first: u8, second: u8) -> Position4x4 {
        let change = (self.item(first) ^ self.item(second)) as u64;
        Position4x4(self.0 ^ change << (4 * first) ^ change << (4 * second))
    }

    #[inline]
    pub const fn slide(self, direction: Move) -> Option<Position4x4> {
        let blank = self.cell_of(BLANK);
        match Size::FIFTEEN_PUZZLE.neighbour(blank as usize, direction) {
            Some(cell) => Some(self.swap(blank, cell as u8)),
            None => None,
        }
    }

    /// Whether moves can sort it. Each move is one swap, and changes the colour of the blank's
    /// cell, so the items' parity must be that of the blank's distance from its home.
    #[inline]
    pub const fn is_solvable(self) -> bool {
        // Bit `n` is the parity of how many of the items so far are greater than `n`.
        let mut greater = 0_u32;
        let mut parity = 0;
        let mut rest = self.0;
        let mut cell = 0;
        while cell < 16 {
            let item = rest as u8 & 15;
            parity ^= greater >> item;
            greater ^= (1 << item) - 1;
            if item == BLANK {
                parity ^= cell / 4 + cell % 4;
            }
            rest >>= 4;
            cell += 1;
        }
        parity & 1 == 0
    }
}
