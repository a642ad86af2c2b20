//! Scrambles at exact distances, where there is no complete table to draw from.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::distances::Distances;
use super::draw::Drawn;
use crate::rules::rng::{Rng, mix};
use crate::rules::{Move, Size};
use crate::value::{Metric, MoveSet, Push, Puzzle, Sliding, TieOrder};

/// The part of a range from which walks draw boards. It is empty if no board is so far.
///
/// A board's distance must be proved by search, and each few moves make that several times slower.
/// So a range stops short, unless it starts beyond that.
pub fn walked_distances(
    size: Size,
    metric: Metric,
    distances: RangeInclusive<u8>,
) -> RangeInclusive<u8> {
    let (usual_end, farthest) = match (size, metric) {
        // Brüngger, Marzetta, Fukuda and Nievergelt, 1999.
        (Size::FIFTEEN_PUZZLE, Metric::Single) => (60, 80),
        // Norskog and Davidson, 2010.
        (Size::FIFTEEN_PUZZLE, Metric::Multi) => (32, 43),
        _ => (40, u8::MAX),
    };
    let (first, last) = distances.into_inner();
    first..=last.min(first.clamp(usual_end, farthest))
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

    pub fn new(size: Size, metric: Metric, distances: RangeInclusive<u8>, seed: u64) -> Climb {
        let (first, last) = walked_distances(size, metric, distances).into_inner();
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
        let (mut board, mut distance, mut last, mut descents) = (base.goal(), 0, None, 0);
        while distance < target {
            if descents == Climb::PATIENCE {
                return Ok(None);
            }
            let (push, after) = self.step(base, &board, distance, last)?;
            board.push(push);
            descents += usize::from(after <= distance);
            (distance, last) = (after, Some(push.direction));
        }
        Ok(Some(board))
    }

    /// A random move that does not undo or lengthen the `last`, and the distance after it. It leads away
    /// from the goal if any can. Most peaks are low, and leaving one by another side soon finds a higher.
    fn step<T>(
        &mut self,
        base: &T,
        board: &Puzzle,
        distance: u32,
        last: Option<Move>,
    ) -> Result<(Push, u32), T::Error>
    where
        T: Distances<Board = Puzzle> + ?Sized,
    {
        let is_new = |push: &Push| {
            let lengthens = base.metric() == Metric::Multi && Some(push.direction) == last;
            !lengthens && Some(push.direction.opposite()) != last
        };
        let pushes = base.moves().pushes(TieOrder::STANDARD).filter(is_new);
        let mut untried: Vec<_> =
            pushes.filter_map(|push| Some((push, board.pushed(push)?))).collect();
        loop {
            let (push, pushed) = untried.remove(self.rng.below(untried.len()));
            let is_nearer = distance > 0
                && base.nearer_moves(board, distance, MoveSet::only(push))?.contains(push);
            let after = if is_nearer {
                distance - 1
            } else {
                base.distance_if_not_nearer(&pushed, distance)?
            };
            if after > distance || untried.is_empty() {
                return Ok((push, after));
            }
        }
    }
}
