//! A board that the search has reached.

use super::view::Tiles;
use crate::layout::frame::MAX_DISTANCE;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Node {
    pub tiles: Tiles,
    /// By view: how many more moves may raise its estimate. Each spends two moves of the bound.
    pub slack: [u8; 2],
    /// The automaton's, less any move that would leave the board.
    pub state: u16,
    pub blank: u8,
    pub depth: u8,
    pub path: Path,
}

pub const MOVES_PER_WORD: usize = 16;

/// Each move's place in the tie order, in two bits.
#[derive(Clone, Copy, Default)]
pub struct Path(pub [u32; (MAX_DISTANCE as usize).div_ceil(MOVES_PER_WORD)]);

impl Path {
    /// Sets a move that has not been set before.
    #[inline(always)]
    pub fn set(&mut self, at: usize, place: usize) {
        self.0[at / MOVES_PER_WORD] |= (place as u32) << (at % MOVES_PER_WORD * 2);
    }

    pub fn get(&self, at: usize) -> usize {
        (self.0[at / MOVES_PER_WORD] >> (at % MOVES_PER_WORD * 2)) as usize % 4
    }
}
