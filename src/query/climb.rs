//! Scrambles at exact distances, where there is no complete table to draw from.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::distances::Distances;
use super::draw::{Dice, Drawn};
use super::shuffle::mix;
use crate::rules::Move;
use crate::value::{MoveSet, Puzzle, Sliding};

/// Random walks away from the goal. They favour some boards over others.
pub struct Climb {
    distances: RangeInclusive<u32>,
    dice: Dice,
    drawn: Drawn,
}

impl Climb {
    /// Farther boards are slow to prove, so a range that starts below this stops here.
    const FAR_ENOUGH: u8 = 40;

    /// How many moves of one walk may lead back towards the goal before the distance is taken to have no boards.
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
            let direction = untried.remove(self.dice.below(untried.len()));
            let is_farther = distance == 0
                || base.nearer_moves(board, distance, MoveSet::only(direction))? == MoveSet::EMPTY;
            if is_farther || untried.is_empty() {
                return Ok((direction, is_farther));
            }
        }
    }
}
