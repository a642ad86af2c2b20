//! Scrambles at exact distances, where there is no complete table to draw from.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::distances::Distances;
use super::draw::{self, Drawn};
use crate::backend::search::farthest;
use crate::rules::rng::{Rng, mix};
use crate::rules::{Move, Size};
use crate::value::{Metric, MoveSet, Push, Puzzle, Sliding, TieOrder};

/// How to draw from a range of distances, where no table has them.
pub enum Plan {
    /// Uniformly, from the boards that are proved to be at least so far.
    Uniform { nearest: u8 },
    /// By a [`Climb`] to these distances. There are none if no board is so far.
    Climb(RangeInclusive<u8>),
}

impl Plan {
    /// A climb must prove each distance by search, and each few moves make that several times
    /// slower. So its range stops short, unless it starts beyond that.
    pub fn new(goal: &Puzzle, metric: Metric, distances: RangeInclusive<u8>) -> Plan {
        let (first, last) = distances.into_inner();
        let is_open = first < last && last == u8::MAX;
        if is_open && (first == 0 || is_above_fifteen(goal) || !goal.is_whole()) {
            return Plan::Uniform { nearest: first };
        }
        let usual_end = match (goal.size(), metric) {
            (Size::FIFTEEN_PUZZLE, Metric::Single) => 60,
            (Size::FIFTEEN_PUZZLE, Metric::Multi) => 32,
            (_, Metric::Single) => 40,
            (_, Metric::Multi) => 12,
        };
        let farthest =
            farthest(goal.size(), goal.blank(), metric).map_or(u8::MAX, |most| most as u8);
        Plan::Climb(first..=last.min(first.clamp(usual_end, farthest)))
    }
}

pub fn is_above_fifteen(goal: &Puzzle) -> bool {
    goal.size().cell_count() > Size::FIFTEEN_PUZZLE.cell_count()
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

    pub fn new(distances: RangeInclusive<u8>, seed: u64) -> Climb {
        let (first, last) = distances.into_inner();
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
        for _ in 0..self.drawn.patience() {
            let spread = self.distances.clone().count();
            let Some(target) = self.distances.clone().nth(self.rng.below(spread)) else { break };
            match self.walk(base, target)? {
                Some(board) if self.drawn.is_new(&board) => return Ok(Some(board)),
                Some(_) => {}
                None => self.distances = *self.distances.start()..=target - 1,
            }
        }
        Ok(None)
    }

    /// A board at the distance `target`, unless none seems to be so far.
    fn walk<T>(&mut self, base: &T, target: u32) -> Result<Option<Puzzle>, T::Error>
    where
        T: Distances<Board = Puzzle> + ?Sized,
    {
        let mut board = draw::meeting(&base.goal(), &mut self.rng);
        let mut distance = 0;
        let mut last = None;
        let mut descents = 0;
        while distance < target {
            if descents == Climb::PATIENCE {
                return Ok(None);
            }
            let (push, after) = self.step(base, &board, distance, last)?;
            board.push(push);
            descents += usize::from(after <= distance);
            distance = after;
            last = Some(push.direction);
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
