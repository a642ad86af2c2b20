//! Every shortest solution, by depth-first search along the moves that lead nearer.

use super::Tablebase;
use crate::rules::moves::Move;
use crate::rules::position::Position;
use crate::value::move_set::MoveSet;

/// A search through the shortest solutions, in tie order, of up to `MAX` moves.
#[derive(Clone)]
pub struct Solutions<const MAX: usize> {
    start: Position,
    at: Position,
    /// `None` until the first call finds it.
    distance: Option<usize>,
    len: usize,
    path: [Move; MAX],
    /// At each depth of `path`, the nearer moves that are still to be tried.
    untried: [MoveSet; MAX],
}

impl<const MAX: usize> Solutions<MAX> {
    pub fn new(start: Position) -> Self {
        Solutions {
            start,
            at: start,
            distance: None,
            len: 0,
            path: [Move::Up; MAX],
            untried: [MoveSet::EMPTY; MAX],
        }
    }

    pub fn next<T: Tablebase>(&mut self, base: &T) -> Result<Option<&[Move]>, T::Error> {
        let mut retreating = self.distance.is_some();
        let distance = match self.distance {
            Some(distance) => distance,
            None => match base.distance(self.start)? {
                Some(distance) => *self.distance.insert(MAX.min(distance.into())),
                None => return Ok(None),
            },
        };
        loop {
            if retreating {
                let Some(depth) = self.len.checked_sub(1) else { return Ok(None) };
                self.len = depth;
                self.slide(self.path[depth].opposite());
            } else if self.len == distance {
                if self.at != base.goal() {
                    base.dead_end()?;
                }
                return Ok(Some(&self.path[..distance]));
            } else {
                self.untried[self.len] = base.nearer_moves(self.at)?;
            }
            let next = self.untried[self.len].take_first(base.order());
            retreating = next.is_none();
            if let Some(direction) = next {
                self.slide(direction);
                self.path[self.len] = direction;
                self.len += 1;
            }
        }
    }

    pub fn count<T: Tablebase>(mut self, base: &T) -> Result<u64, T::Error> {
        let mut count = 0;
        while self.next(base)?.is_some() {
            count += 1;
        }
        Ok(count)
    }

    fn slide(&mut self, direction: Move) {
        self.at = self.at.slide(direction).unwrap_or(self.at);
    }
}
