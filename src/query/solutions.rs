//! Every shortest solution, by depth-first search along the moves that lead nearer.

use super::distances::Distances;
use crate::rules::Move;
use crate::value::{MoveSet, Sliding};

/// The move made at one depth, and the nearer moves that are still to be tried there.
#[derive(Clone, Copy)]
pub struct Step(Move, MoveSet);

impl Step {
    pub const UNTRIED: Step = Step(Move::Up, MoveSet::EMPTY);
}

/// A search through the shortest solutions, in tie order. `S` is an array or a vector of steps.
#[derive(Clone)]
pub struct Solutions<B, S> {
    at: B,
    /// `None` if there is no solution.
    distance: Option<usize>,
    has_started: bool,
    len: usize,
    steps: S,
}

impl<B: Sliding, S: AsMut<[Step]>> Solutions<B, S> {
    /// `steps` has room for `distance` moves.
    pub fn new(start: B, distance: Option<u32>, steps: S) -> Self {
        let distance = distance.map(|distance| distance as usize);
        Solutions { at: start, distance, has_started: false, len: 0, steps }
    }

    pub fn next<T: Distances<Board = B> + ?Sized>(
        &mut self,
        base: &T,
    ) -> Result<Option<impl Iterator<Item = Move>>, T::Error> {
        let Some(steps) = self.distance.and_then(|len| self.steps.as_mut().get_mut(..len)) else {
            return Ok(None);
        };
        let mut retreating = core::mem::replace(&mut self.has_started, true);
        loop {
            if retreating {
                let Some(depth) = self.len.checked_sub(1) else { return Ok(None) };
                self.len = depth;
                self.at.make(steps[depth].0.opposite());
            } else if self.len == steps.len() {
                if self.at != base.goal() {
                    base.dead_end()?;
                }
                return Ok(Some(steps.iter().map(|step| step.0)));
            } else {
                let left = (steps.len() - self.len) as u32;
                steps[self.len].1 = base.nearer_moves(&self.at, left, MoveSet::ALL)?;
            }
            let next = steps[self.len].1.take_first(base.order());
            retreating = next.is_none();
            if let Some(direction) = next {
                self.at.make(direction);
                steps[self.len].0 = direction;
                self.len += 1;
            }
        }
    }
}
