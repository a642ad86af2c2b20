//! The reverse breadth-first search behind every complete table.
//!
//! The boards of one half rank differ only in where the blank is, so they share a word with a bit
//! for each cell. A horizontal move is then a shift, and only vertical moves need a new rank.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::vec::Vec;

use crate::rules::{Move, Position, TileOrders};

/// A word's low half marks the boards found so far, and its high half those not yet expanded.
const PENDING: u32 = 16;

/// A search in progress. Call [`BreadthFirst::expand`] on every half rank for distance 0, then for
/// distance 1, and so on until it finds nothing. Within one distance, calls may come in any order
/// and from any thread: they read boards of one colour, and only add boards of the other.
pub struct BreadthFirst {
    goal: Position,
    parity: bool,
    words: Vec<AtomicU32>,
    /// The cells on which the blank stands at even and at odd distances.
    colours: [u32; 2],
    /// The cells from which each move is legal.
    legal: [u32; 4],
}

impl BreadthFirst {
    pub fn new(goal: Position) -> BreadthFirst {
        BreadthFirst::in_buffer(goal, Vec::new())
    }

    /// `words` is an empty vector, in which the caller may have made room for each half rank.
    pub fn in_buffer(goal: Position, mut words: Vec<AtomicU32>) -> BreadthFirst {
        let shape = goal.shape;
        words.resize_with(Position::half_ranks(shape) as usize, AtomicU32::default);
        let cells_where = |holds: &dyn Fn(u8) -> bool| -> u32 {
            (0..shape.cell_count() as u8).filter(|&cell| holds(cell)).map(|cell| 1 << cell).sum()
        };
        let search = BreadthFirst {
            goal,
            parity: goal.parity(),
            words,
            colours: [false, true].map(|odd| {
                cells_where(&|cell| shape.is_dark(cell) ^ shape.is_dark(goal.blank) == odd)
            }),
            legal: Move::ALL.map(|step| cells_where(&|cell| shape.neighbour(cell, step).is_some())),
        };
        search.find(goal.half_rank(), 1 << goal.blank);
        search
    }

    /// Finds the neighbours of the boards of `half_rank` that lie at `distance`, and returns those
    /// boards as a bit for each one's blank.
    #[inline(always)]
    pub fn expand(&self, half_rank: u32, distance: u8) -> u32 {
        let word = &self.words[half_rank as usize];
        let blanks = word.load(Relaxed) >> PENDING & self.colours[distance as usize & 1];
        if blanks != 0 {
            word.fetch_and(!(blanks << PENDING), Relaxed);
            self.find_neighbours(half_rank, blanks);
        }
        blanks
    }

    fn find_neighbours(&self, half_rank: u32, blanks: u32) {
        let [up, down, left, right] = self.legal;
        self.find(half_rank, (blanks & left) >> 1 | (blanks & right) << 1);
        let orders = TileOrders::new(self.goal.shape, half_rank);
        self.find_vertical(orders, blanks & up, Move::Up);
        self.find_vertical(orders, blanks & down, Move::Down);
    }

    #[inline(always)]
    fn find_vertical(&self, orders: TileOrders, mut blanks: u32, direction: Move) {
        while blanks != 0 {
            if let Some(next) =
                orders.position(blanks.trailing_zeros() as u8, self.parity).slide(direction)
            {
                self.find(next.half_rank(), 1 << next.blank);
            }
            blanks &= blanks - 1;
        }
    }

    #[inline(always)]
    fn find(&self, half_rank: u32, blanks: u32) {
        let word = &self.words[half_rank as usize];
        let new = blanks & !word.load(Relaxed);
        if new != 0 {
            word.fetch_or(new << PENDING | new, Relaxed);
        }
    }
}
