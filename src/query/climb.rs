//! Scrambles at exact distances, where there is no complete table to draw from.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::distances::Distances;
use super::draw::{Drawn, Rng};
use super::shuffle::mix;
use crate::rules::{Move, Size};
use crate::value::{MoveSet, Puzzle, Sliding};

/// The part of a range from which walks draw boards. It is empty if no board is so far.
///
/// A board's distance must be proved by search, and each few moves make that several times slower.
/// So a range stops at 60 on 4×4, and at 40 on other sizes, unless it starts beyond that.
pub fn walked_distances(size: Size, distances: RangeInclusive<u8>) -> RangeInclusive<u8> {
    /// No 4×4 board needs more moves (Brüngger, Marzetta, Fukuda and Nievergelt, 1999).
    const FARTHEST_4X4: u8 = 80;
    let (first, last) = distances.into_inner();
    match size {
        Size::FIFTEEN_PUZZLE => first..=last.min(first.clamp(60, FARTHEST_4X4)),
        _ => first..=last.min(first.max(40)),
    }
}

/// Random walks away from the goal. They favour some boards over others.
pub struct Climb {
    distances: RangeInclusive<u32>,
    rng: Rng,
    drawn: Drawn,
}

impl Climb {
    /// How many moves of one walk may lead back towards the goal before the distance is taken to have no boards.
    const PATIENCE: usize = 1000;

    pub fn new(size: Size, distances: RangeInclusive<u8>, seed: u64) -> Climb {
        let (first, last) = walked_distances(size, distances).into_inner();
        Climb {
            distances: first.into()..=last.into(),
            // Otherwise a seed's boards at consecutive distances would be neighbours.
            rng: Rng::new(mix(seed) ^ u64::from(first)),
            drawn: Drawn::default(),
        }
    }

    /// A new board, or `None` once so many walks have ended at old ones that none can be left.
    pub fn next<T>(&mut self, base: &T) -> Result<Option<Puzzle>, T::Error>
    where
        T: Distances<Board = Puzzle> + ?Sized,
    {
        for _ in 0..Climb::PATIENCE + 32 * self.drawn.len() {
            match self.walk(base)? {
                Some(board) if !self.drawn.is_new(&board) => {}
                outcome => return Ok(outcome),
            }
        }
        Ok(None)
    }

    fn walk<T>(&mut self, base: &T) -> Result<Option<Puzzle>, T::Error>
    where
        T: Distances<Board = Puzzle> + ?Sized,
    {
        let spread = self.distances.clone().count();
        let Some(target) = self.distances.clone().nth(self.rng.below(spread)) else {
            return Ok(None);
        };
        let (mut board, mut distance, mut back, mut descents) = (base.goal(), 0, None, 0);
        while distance < target {
            if descents == Climb::PATIENCE {
                return Ok(None);
            }
            let (direction, is_farther) = self.step(base, &board, distance, back)?;
            board.make(direction);
            back = Some(direction.opposite());
            distance = if is_farther { distance + 1 } else { distance - 1 };
            descents += usize::from(!is_farther);
        }
        Ok(Some(board))
    }

    /// A random move other than `back`, and whether it leads away from the goal. It does if any can.
    /// Most peaks are low, and leaving one by another side soon finds a higher one.
    fn step<T>(
        &mut self,
        base: &T,
        board: &Puzzle,
        distance: u32,
        back: Option<Move>,
    ) -> Result<(Move, bool), T::Error>
    where
        T: Distances<Board = Puzzle> + ?Sized,
    {
        let mut untried: Vec<Move> =
            board.legal_moves().filter(|&legal| Some(legal) != back).collect();
        loop {
            let direction = untried.remove(self.rng.below(untried.len()));
            let is_farther = distance == 0
                || base.nearer_moves(board, distance, MoveSet::only(direction))? == MoveSet::EMPTY;
            if is_farther || untried.is_empty() {
                return Ok((direction, is_farther));
            }
        }
    }
}
