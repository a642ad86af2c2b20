//! Every shortest solution, by depth-first search along the moves that lead nearer.

use super::distances::Distances;
use crate::rules::Move;
use crate::value::{MoveSet, Sliding};

/// A search through the shortest solutions, in tie order.
#[derive(Clone)]
pub struct Solutions<B, S> {
    at: B,
    /// `None` if there is no solution.
    distance: Option<usize>,
    has_started: bool,
    len: usize,
    /// By depth, the nearer moves that are not yet done with. The first of them has been made.
    open_moves: S,
}

impl<B: Sliding, S: AsMut<[MoveSet]>> Solutions<B, S> {
    /// `room` is an array or a vector, with a place for each of `distance` moves.
    pub fn new(start: B, distance: Option<u32>, room: S) -> Self {
        let distance = distance.map(|distance| distance as usize);
        Solutions { at: start, distance, has_started: false, len: 0, open_moves: room }
    }

    pub fn next<T: Distances<Board = B> + ?Sized>(
        &mut self,
        base: &T,
    ) -> Result<Option<impl Iterator<Item = Move>>, T::Error> {
        let Some(open) = self.distance.and_then(|len| self.open_moves.as_mut().get_mut(..len))
        else {
            return Ok(None);
        };
        let order = base.order();
        let first = move |moves: &MoveSet| moves.first(order);
        let mut retreating = core::mem::replace(&mut self.has_started, true);
        loop {
            if retreating {
                let Some(depth) = self.len.checked_sub(1) else { return Ok(None) };
                self.len = depth;
                if let Some(made) = first(&open[depth]) {
                    self.at.push(made.opposite());
                    open[depth].remove(made);
                }
            } else if self.len == open.len() {
                if !self.at.meets(&base.goal()) {
                    base.dead_end()?;
                }
                return Ok(Some(open.iter().filter_map(first).flatten()));
            } else {
                let left = (open.len() - self.len) as u32;
                open[self.len] = base.nearer_moves(&self.at, left, MoveSet::ALL)?;
            }
            let next = first(&open[self.len]);
            retreating = next.is_none();
            if let Some(push) = next {
                self.at.push(push);
                self.len += 1;
            }
        }
    }
}
