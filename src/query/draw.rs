//! Scrambles that need no back end. Like the [shuffle](super::shuffle), they may never change.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::iter;

use super::boards::Sequence;
use super::walk;
use crate::rules::rng::{Rng, mix};
use crate::value::{Grid, Metric, Puzzle, TileName};

pub type Draws = Box<dyn Iterator<Item = Puzzle> + Send>;

/// Boards that can reach `goal`, or else that cannot, drawn uniformly and without repeats. Up to
/// 12 cells, the solvable ones are those that a table gives.
pub fn uniform(goal: &Puzzle, solvable: bool, seed: u64) -> Draws {
    #[cfg(feature = "search")]
    if goal.has_names() {
        return in_names(goal, solvable, seed);
    }
    if let Ok(Grid(goal)) = goal.try_into() {
        let sequence = Sequence::new(goal.shape, Some(seed));
        let parity = goal.parity() == solvable;
        let board = move |turn| sequence.at(turn, goal.shape, parity, u32::MAX);
        return Box::new(
            (0..sequence.turns(goal.shape)).filter_map(board).map(|at| Grid(at).into()),
        );
    }
    let goal = goal.clone();
    let mut rng = Rng::new(seed);
    without_repeats(iter::repeat_with(move || {
        let mut cells: Vec<u16> = (0..goal.size().cell_count() as u16).collect();
        shuffle(&mut cells, &mut rng);
        let board = |cells: &[u16]| Puzzle::of_valid(goal.size(), cells);
        if board(&cells).can_reach(&goal) != solvable {
            // Trading two tiles pairs each board with one of the other half.
            cells
                .iter_mut()
                .filter(|tile| matches!(tile, 1 | 2))
                .for_each(|tile| *tile = 3 - *tile);
        }
        board(&cells)
    }))
}

/// The boards that can reach one board that meets the goal. Equal or free tiles may let the other
/// half meet it too, and then none is unsolvable.
#[cfg(feature = "search")]
fn in_names(goal: &Puzzle, solvable: bool, seed: u64) -> Draws {
    let goal = goal.clone();
    let sample = goal.sample();
    let boards = uniform(&sample.without_names(), solvable, seed);
    let boards = boards.map(move |board| sample.lend_names(board));
    without_repeats(boards.take_while(move |board| board.can_reach(&goal) == solvable))
}

/// The ends of random walks from the goal, without repeats.
pub fn walks(goal: &Puzzle, metric: Metric, length: u32, seed: u64) -> Draws {
    let goal = goal.clone();
    let mut rng = Rng::new(seed);
    // On 2×2 a walk goes round a ring of 12 boards, and a thousand walks are tried for a new one.
    let length = if goal.size().cell_count() == 4 { length % 12 } else { length };
    without_repeats(iter::repeat_with(move || {
        let mut board = meeting(&goal, &mut rng);
        match metric {
            Metric::Single => walk::moves(&mut board, length, &mut rng),
            Metric::Multi => walk::pushes(&mut board, length, &mut rng),
        }
        board
    }))
}

/// A board that meets the goal, with its free tiles shuffled. A whole goal draws no random number.
#[cfg(feature = "search")]
pub fn meeting(goal: &Puzzle, rng: &mut Rng) -> Puzzle {
    let sample = goal.sample();
    let is_free = |&(_, name): &(usize, TileName<'_>)| name == TileName::Free;
    let free: Vec<usize> = goal.names().enumerate().filter(is_free).map(|(cell, _)| cell).collect();
    if free.is_empty() {
        return sample;
    }
    let numbered = sample.without_names();
    let mut cells: Vec<u16> = numbered.cells().collect();
    let mut tiles: Vec<u16> = free.iter().map(|&cell| cells[cell]).collect();
    loop {
        shuffle(&mut tiles, rng);
        free.iter().zip(&tiles).for_each(|(&cell, &tile)| cells[cell] = tile);
        let board = Puzzle::of_valid(goal.size(), &cells);
        if board.can_reach(&numbered) {
            return sample.lend_names(board);
        }
    }
}

#[cfg(not(feature = "search"))]
fn meeting(goal: &Puzzle, _: &mut Rng) -> Puzzle {
    goal.clone()
}

fn shuffle(tiles: &mut [u16], rng: &mut Rng) {
    for last in (1..tiles.len()).rev() {
        tiles.swap(last, rng.below(last + 1));
    }
}

fn without_repeats(mut boards: impl Iterator<Item = Puzzle> + Send + 'static) -> Draws {
    let mut drawn = Drawn::default();
    Box::new(iter::from_fn(move || {
        boards.by_ref().take(drawn.patience()).find(|board| drawn.is_new(board))
    }))
}

/// The boards given out so far, as a 64-bit hash each, since a board can take 127 KiB.
#[derive(Default)]
pub struct Drawn(BTreeSet<u64>);

impl Drawn {
    /// After so many repeats in a row, no new board can be left.
    pub fn patience(&self) -> usize {
        1000 + 32 * self.0.len()
    }

    pub fn is_new(&mut self, board: &Puzzle) -> bool {
        let hash = |name| match name {
            TileName::Blank => 0,
            TileName::Number(number) => 1 + u64::from(number),
            TileName::Word(word) => word.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte))),
            TileName::Free => u64::MAX,
        };
        self.0.insert(board.names().fold(0, |whole, name| mix(whole ^ hash(name))))
    }
}
