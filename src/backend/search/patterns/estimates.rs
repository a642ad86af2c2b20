//! What the databases say of each board in a beam.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::store::Store;
use super::view::{Tiles, Views};
use crate::backend::search::meter::Halt;
use crate::value::Puzzle;

pub struct Estimates<'a> {
    views: Views<'a>,
    /// For each board of the present depth, and of the next.
    layer: Vec<Tiles>,
    next: Vec<Tiles>,
}

impl<'a> Estimates<'a> {
    /// For a beam that starts with one board, which can reach the goal.
    pub fn new(board: &Puzzle, goal: &Puzzle, store: &'a dyn Store) -> Result<Estimates<'a>, Halt> {
        let views = Views::new(goal, store);
        let (tiles, _) = views.see(board)?;
        Ok(Estimates { views, layer: vec![tiles], next: Vec::new() })
    }

    /// Adds a board to the next depth: its `parent`, after the tile on `from` slides to the blank on
    /// `to`. It gives the change in the sum of both views' estimates.
    pub fn follow(&mut self, parent: usize, from: u8, to: u8) -> Result<i64, Halt> {
        let mut tiles = self.layer[parent];
        let mut change = 0;
        for view in 0..2 {
            let owner = tiles.owner(view, from);
            let pattern = &self.views.patterns[owner];
            let slid = tiles.placements[owner].slide(pattern.cell(from), pattern.cell(to));
            let (placement, is_raised) =
                pattern.settle(slid, pattern.cell(from), self.views.store)?;
            tiles.placements[owner] = placement;
            change += if is_raised { 1 } else { -1 };
        }
        tiles.move_owners(from, to);
        self.next.push(tiles);
        Ok(change)
    }

    pub fn deepen(&mut self) {
        mem::swap(&mut self.layer, &mut self.next);
        self.next.clear();
    }
}
