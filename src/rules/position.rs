//! A board of any shape, packed for moving and ranking.

use super::lehmer::{self, FACTORIALS};
use super::moves::Move;
use super::shape::Shape;

/// The tiles in reading order with the blank left out, and the blank's cell.
///
/// ```text
/// 2 3 4
/// 1 5 x      tiles: 0x7564_0321 (a nibble a tile, less one, first tile lowest)      blank: 5
/// 7 6 8
/// ```
///
/// A horizontal move leaves `tiles` as it is, and a vertical move rotates one row's worth of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub tiles: u64,
    pub blank: u8,
    pub shape: Shape,
}

impl Position {
    /// The tiles in ascending order, around a blank at `blank`.
    pub const fn sorted(shape: Shape, blank: u8) -> Position {
        Position { tiles: lehmer::unrank(0, shape.cell_count() - 1).0, blank, shape }
    }

    /// The tile at `cell`, or 0 for the blank.
    #[inline(always)]
    pub const fn cell(self, cell: u8) -> u8 {
        let numbered = self.tiles + lehmer::ONES;
        (lehmer::insert(numbered, self.blank, 0) >> (4 * cell)) as u8 & 15
    }

    #[inline(always)]
    pub const fn slide(self, direction: Move) -> Option<Position> {
        let Some(blank) = self.shape.neighbour(self.blank, direction) else { return None };
        let tiles = match direction {
            Move::Up => self.carry_tile(blank, self.blank - 1),
            Move::Down => self.carry_tile(blank - 1, self.blank),
            Move::Left | Move::Right => self.tiles,
        };
        Some(Position { tiles, blank, shape: self.shape })
    }

    #[inline(always)]
    const fn carry_tile(self, from: u8, to: u8) -> u64 {
        lehmer::insert(lehmer::remove(self.tiles, from), to, self.tiles >> (4 * from) & 15)
    }

    /// The move that slides `tile`, if it is next to the blank.
    pub const fn move_of_tile(self, tile: u8) -> Option<Move> {
        let mut bits = 0;
        while bits < 4 {
            let direction = Move::from_bits(bits);
            if matches!(self.shape.neighbour(self.blank, direction), Some(cell) if self.cell(cell) == tile)
            {
                return Some(direction);
            }
            bits += 1;
        }
        None
    }

    #[inline(always)]
    pub const fn inversions(self) -> u32 {
        lehmer::rank(self.tiles, self.shape.cell_count() - 1).inversions
    }

    /// What no move changes: two positions reach each other just when they agree in it.
    #[inline(always)]
    pub const fn parity(self) -> bool {
        (self.inversions() % 2 == 1) ^ self.shape.size().row_parity(self.blank as usize)
    }

    /// Half the rank of the tiles. Ranks `2n` and `2n + 1` differ by a swap, so among positions
    /// of one parity this and the blank's cell make a dense index.
    #[inline(always)]
    pub const fn half_rank(self) -> u32 {
        lehmer::rank(self.tiles, self.shape.cell_count() - 1).rank / 2
    }

    /// How many values [`Position::half_rank`] takes.
    #[inline(always)]
    pub const fn half_ranks(shape: Shape) -> u32 {
        FACTORIALS[shape.cell_count() - 1] / 2
    }

    /// How many positions can reach any one goal.
    #[inline(always)]
    pub const fn solvable_count(shape: Shape) -> u32 {
        Position::half_ranks(shape) * shape.cell_count() as u32
    }

    /// The rank among all arrangements, with the blank counted as the highest tile.
    #[inline(always)]
    pub const fn rank(self) -> u32 {
        let cells = self.shape.cell_count();
        lehmer::rank(lehmer::insert(self.tiles, self.blank, cells as u64 - 1), cells).rank
    }

    #[inline(always)]
    pub const fn from_rank(shape: Shape, rank: u32) -> Option<Position> {
        if rank < FACTORIALS[shape.cell_count()] {
            Some(Position::unrank(shape, rank).0)
        } else {
            None
        }
    }

    /// The position of a rank that is in range, and its [`Position::parity`].
    #[inline(always)]
    pub const fn unrank(shape: Shape, rank: u32) -> (Position, bool) {
        let cells = shape.cell_count();
        let (items, is_odd) = lehmer::unrank(rank, cells);
        let blank = lehmer::find(items, cells as u64 - 1);
        // The blank, as the highest item, was out of order with every cell after it.
        let parity = is_odd
            ^ (cells - blank as usize).is_multiple_of(2)
            ^ shape.size().row_parity(blank as usize);
        (Position { tiles: lehmer::remove(items, blank), blank, shape }, parity)
    }

    /// This position after the renaming of tiles that turns `from` into `to`.
    pub const fn renamed(self, from: Position, to: Position) -> Position {
        let bits = 4 * (self.shape.cell_count() as u32 - 1);
        let mut names = 0;
        let mut tiles = 0;
        let mut at = 0;
        while at < bits {
            names |= (to.tiles >> at & 15) << (4 * (from.tiles >> at & 15));
            at += 4;
        }
        while at > 0 {
            at -= 4;
            tiles |= (names >> (4 * (self.tiles >> at & 15)) & 15) << at;
        }
        Position { tiles, ..self }
    }
}

/// The two orders of the tiles that share a half rank, from which to build its positions.
#[derive(Clone, Copy)]
pub struct TileOrders {
    even: u64,
    odd: u64,
    shape: Shape,
}

impl TileOrders {
    #[inline(always)]
    pub const fn new(shape: Shape, half_rank: u32) -> TileOrders {
        let last = shape.cell_count() as u8 - 2;
        let (first, is_odd) = lehmer::unrank(2 * half_rank, last as usize + 1);
        let second = lehmer::insert(lehmer::remove(first, last), last - 1, first >> (4 * last));
        let (even, odd) = if is_odd { (second, first) } else { (first, second) };
        TileOrders { even, odd, shape }
    }

    /// The one position with this blank and this [`Position::parity`].
    #[inline(always)]
    pub const fn position(self, blank: u8, parity: bool) -> Position {
        let tiles = if parity ^ self.shape.size().row_parity(blank as usize) {
            self.odd
        } else {
            self.even
        };
        Position { tiles, blank, shape: self.shape }
    }
}
