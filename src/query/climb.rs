//! Scrambles at exact distances, where there is no complete table to draw from.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::distances::Distances;
use super::draw::{Dice, Drawn};
use super::shuffle::mix;
use crate::rules::moves::Move;
use crate::value::move_set::MoveSet;
use crate::value::puzzle::Puzzle;
use crate::value::sliding::Sliding;

/// Random walks away from the goal. They favour some boards over others.
pub struct Climb {
    distances: RangeInclusive<u32>,
    dice: Dice,
    drawn: Drawn,
}

impl Climb {
    /// Farther boards are slow to prove, so a range that starts below this stops here.
    const FAR_ENOUGH: u8 = 40;

    /// How many dead ends one walk may meet before the distance is taken to have no boards.
    const PATIENCE: usize = 1000;

    pub fn new(distances: RangeInclusive<u8>, seed: u64) -> Climb {
        let (&first, &last) = (distances.start(), distances.end());
        Climb {
            distances: first.into()..=last.min(first.max(Climb::FAR_ENOUGH)).into(),
            // Otherwise a seed's boards at consecutive distances would be neighbours.
            dice: Dice::new(mix(seed) ^ u64::from(first)),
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
        let Some(target) = self.distances.clone().nth(self.dice.below(spread)) else {
            return Ok(None);
        };
        let (mut board, mut path, mut dead_ends) = (base.goal(), Vec::<Move>::new(), 0);
        while path.len() < target as usize {
            if let Some(direction) = self.farther_move(base, &board, &path)? {
                board.make(direction);
                path.push(direction);
            } else if dead_ends < Climb::PATIENCE {
                dead_ends += 1;
                let kept = path.len().saturating_sub(1 + self.dice.below(4 + dead_ends / 4));
                path.drain(kept..).rev().for_each(|direction| _ = board.make(direction.opposite()));
            } else {
                return Ok(None);
            }
        }
        Ok(Some(board))
    }

    /// A random move away from the goal, for a board that is as far from it as `path` is long.
    fn farther_move<T>(
        &mut self,
        base: &T,
        board: &Puzzle,
        path: &[Move],
    ) -> Result<Option<Move>, T::Error>
    where
        T: Distances<Board = Puzzle> + ?Sized,
    {
        let back = path.last().map(|last| last.opposite());
        let mut untried: Vec<Move> =
            board.legal_moves().filter(|&legal| Some(legal) != back).collect();
        while !untried.is_empty() {
            let direction = untried.remove(self.dice.below(untried.len()));
            if path.is_empty()
                || base.nearer_moves(board, path.len() as u32, MoveSet::only(direction))?
                    == MoveSet::EMPTY
            {
                return Ok(Some(direction));
            }
        }
        Ok(None)
    }
}
