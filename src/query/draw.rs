//! Uniform scrambles, which need no back end. Like the [shuffle](super::shuffle), they may never change.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::iter;

use super::boards::Sequence;
use crate::rules::rng::{Rng, mix};
use crate::value::{Grid, Puzzle};

/// Boards that can reach `goal`, or else that cannot, drawn uniformly and without repeats. Up to
/// 12 cells, the solvable ones are those that a table gives.
pub fn uniform(
    goal: &Puzzle,
    solvable: bool,
    seed: u64,
) -> Box<dyn Iterator<Item = Puzzle> + Send> {
    if let Ok(Grid(goal)) = goal.try_into() {
        let (sequence, parity) = (Sequence::new(goal.shape, Some(seed)), goal.parity() == solvable);
        let board = move |turn| sequence.at(turn, goal.shape, parity, u32::MAX);
        return Box::new(
            (0..sequence.turns(goal.shape)).filter_map(board).map(|at| Grid(at).into()),
        );
    }
    let (goal, mut rng, mut drawn) = (goal.clone(), Rng::new(seed), Drawn::default());
    let boards = iter::repeat_with(move || {
        let mut cells: Vec<u16> = (0..goal.size().cell_count() as u16).collect();
        for last in (1..cells.len()).rev() {
            cells.swap(last, rng.below(last + 1));
        }
        let board = |cells: &[u16]| Puzzle::new(goal.size(), cells).expect("swaps keep each tile");
        if board(&cells).can_reach(&goal) != solvable {
            // Trading two tiles pairs each board with one of the other half.
            cells
                .iter_mut()
                .filter(|tile| matches!(tile, 1 | 2))
                .for_each(|tile| *tile = 3 - *tile);
        }
        board(&cells)
    });
    Box::new(boards.filter(move |board| drawn.is_new(board)))
}

/// The boards given out so far, as a 64-bit hash each, since a board can take 127 KiB.
#[derive(Default)]
pub struct Drawn(BTreeSet<u64>);

impl Drawn {
    #[cfg(feature = "search")]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_new(&mut self, board: &Puzzle) -> bool {
        self.0.insert(board.cells().fold(0, |hash, tile| mix(hash ^ u64::from(tile))))
    }
}
