//! What the engine asks of whichever back end it chose.

use alloc::boxed::Box;
use core::ops::RangeInclusive;

use super::error::EngineError;
use crate::query::distances::Distances;
use crate::value::{Metric, Puzzle, PuzzleSolution};

pub type Answer = Result<Option<PuzzleSolution>, EngineError>;

pub type Boards<'a> = Box<dyn Iterator<Item = Result<Puzzle, EngineError>> + Send + 'a>;

/// A way to solve boards of one goal's size. Hints, grading and the other solutions come from its
/// [`Distances`].
pub trait Backend<'a>: Distances<Board = Puzzle, Error = EngineError> + Send + 'a {
    fn solve(&self, board: &Puzzle) -> Answer;

    /// The least and the most that the distance can be, without an exact search.
    fn bounds(&self, board: &Puzzle) -> Result<Option<RangeInclusive<u32>>, EngineError> {
        Ok(self.distance(board)?.map(|distance| distance..=distance))
    }

    /// How many boards its searches have expanded, if it has made any.
    fn nodes(&self) -> Option<u64> {
        None
    }

    fn finds_shortest(&self) -> bool {
        true
    }

    /// The number of boards at each distance.
    fn histogram(&self) -> Result<&[u32], EngineError> {
        Err(self.without_table())
    }

    /// Every board at some distances: in the order of a seed, or else by rank.
    fn boards(&self, _: RangeInclusive<u8>, _seed: Option<u64>) -> Result<Boards<'a>, EngineError>;

    /// The error for a question that needs a complete table.
    fn without_table(&self) -> EngineError {
        match EngineError::without_table(&self.goal()) {
            EngineError::NeedsTable { goal } if self.metric() == Metric::Multi => {
                EngineError::NoMultiTable { size: goal.shape().size() }
            }
            error => error,
        }
    }
}
