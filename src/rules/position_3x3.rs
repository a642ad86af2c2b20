//! The 3×3 twin of [`Position`]: 32-bit, with no division, loop or panic, for the walks.

use super::moves::Move;
use super::position::Position;
use super::shape::Shape;

/// How many values [`Position3x3::half_rank`] takes: 8! / 2.
pub const HALF_RANKS: usize = 20_160;

/// A [`Position`] on the 3×3 board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position3x3 {
    pub tiles: u32,
    pub blank: u8,
}

impl Position3x3 {
    /// The tiles in ascending order, around a blank at `blank`.
    #[inline(always)]
    pub const fn sorted(blank: u8) -> Position3x3 {
        Position3x3 { tiles: 0x7654_3210, blank }
    }

    /// Narrows a position that is known to be 3×3.
    #[inline(always)]
    pub const fn narrow(position: Position) -> Position3x3 {
        Position3x3 { tiles: position.tiles as u32, blank: position.blank }
    }

    #[inline(always)]
    pub const fn widen(self) -> Position {
        Position { tiles: self.tiles as u64, blank: self.blank, shape: Shape::EIGHT_PUZZLE }
    }

    /// `==`, for a `const fn`.
    #[inline(always)]
    pub const fn is(self, other: Position3x3) -> bool {
        self.tiles == other.tiles && self.blank == other.blank
    }

    #[inline(always)]
    pub const fn is_sorted(self) -> bool {
        self.is(Position3x3::sorted(self.blank))
    }

    #[inline(always)]
    pub const fn is_on_edge(self) -> bool {
        self.blank & 1 == 1
    }

    #[inline(always)]
    pub const fn can_slide(self, direction: Move) -> bool {
        // A bit for each cell from which the move stays on the board.
        const LEGAL: [u16; 4] = [0b111_111_000, 0b000_111_111, 0b110_110_110, 0b011_011_011];
        LEGAL[direction as usize] >> self.blank & 1 == 1
    }

    /// Makes a move for which [`Position3x3::can_slide`] holds. The walks cannot predict the
    /// direction, so this selects by it and does not branch.
    #[inline(always)]
    pub const fn slide(self, direction: Move) -> Position3x3 {
        const OFFSETS: [i8; 4] = [-3, 3, -1, 1];
        let blank = self.blank.wrapping_add_signed(OFFSETS[direction as usize]);
        let first = if blank < self.blank { blank } else { self.blank };
        let window = (0xFFF * direction.is_vertical() as u32) << (4 * (first & 7));
        let three = self.tiles & window;
        let turn = 8 - 4 * (direction as u32 & 1);
        let rotated = (three << turn | three >> (12 - turn)) & window;
        Position3x3 { tiles: self.tiles ^ three | rotated, blank }
    }

    /// Nibble `t` is the place of tile `t` in `tiles`: the renaming that would sort this board.
    #[inline]
    pub const fn places(self) -> u32 {
        let mut places = 0;
        let mut place = 0;
        while place < 8 {
            places |= place << (4 * (self.tiles >> (4 * place) & 7));
            place += 1;
        }
        places
    }

    /// This board under the names that sort `goal`. Its solutions stay the same.
    #[inline]
    pub const fn renamed_for(self, goal: Position3x3) -> Position3x3 {
        if goal.is_sorted() {
            return self;
        }
        let names = goal.places();
        let mut tiles = 0;
        let mut place = 0;
        while place < 8 {
            tiles |= (names >> (4 * (self.tiles >> (4 * place) & 7)) & 7) << (4 * place);
            place += 1;
        }
        Position3x3 { tiles, ..self }
    }

    /// The Lehmer code: nibble `n` counts the tiles after the `n`th that are smaller than it.
    #[inline(always)]
    const fn lehmer_code(self) -> u32 {
        /// Compares every tile with the one `gap` places on, all at once. Tiles are below 8, so a
        /// nibble's top bit survives the subtraction just where the earlier tile is the larger.
        #[inline(always)]
        const fn inversions(tiles: u32, gap: u32) -> u32 {
            ((tiles | 0x8888_8888) - (tiles >> (4 * gap))) & (0x8888_8888 >> (4 * gap))
        }
        let tiles = self.tiles;
        let near = inversions(tiles, 1)
            + inversions(tiles, 2)
            + (inversions(tiles, 3) + inversions(tiles, 4));
        let far = inversions(tiles, 5) + inversions(tiles, 6) + inversions(tiles, 7);
        (near + far) >> 3
    }

    /// As [`Position::half_rank`].
    #[inline(always)]
    pub const fn half_rank(self) -> usize {
        let code = self.lehmer_code();
        // A Cortex-M has too few registers to hold the wide weights below.
        if cfg!(target_arch = "arm") {
            let high = (code & 7) * 2520 + (code >> 4 & 7) * 360 + (code >> 8 & 7) * 60;
            return (high + (code >> 12 & 7) * 12 + (code >> 16 & 7) * 3 + (code >> 20 & 7))
                as usize;
        }
        // The digits weigh 2,520, 360, 60, 12, 3 and 1. Each product puts its share in the top
        // half, and so can serve two digits that are 16 bits apart.
        let first_and_fifth = (code & 0x7_0007).wrapping_mul(2520 << 16 | 3);
        let second_and_sixth = (code >> 4 & 0x7_0007).wrapping_mul(360 << 16 | 1);
        let third_and_fourth = (code & 0x700) * (60 << 8) + (code & 0x7000) * (12 << 4);
        ((first_and_fifth + second_and_sixth + third_and_fourth) >> 16) as usize
    }

    /// As [`Position::parity`].
    #[inline(always)]
    pub const fn parity(self) -> bool {
        // The product's top nibble is the sum of the digits' low bits.
        (self.lehmer_code() & 0x1111_1111).wrapping_mul(0x1111_1111) >> 28 & 1 == 1
    }
}
