//! What the questions need of a back end, in two steps: distances, and then a count of all boards.

use core::ops::RangeInclusive;

use crate::rules::{Position, Shape};
use crate::value::{Metric, MoveSet, Sliding, TieOrder};

/// A back end that can tell how far boards are from one goal. An answer may cost a search, so the
/// questions pass on what they know already, and ask no more than they need.
pub trait Distances {
    type Board: Sliding;
    type Error;

    fn goal(&self) -> Self::Board;

    fn order(&self) -> TieOrder;

    fn metric(&self) -> Metric {
        Metric::Single
    }

    /// The moves of the metric, legal or not.
    fn moves(&self) -> MoveSet {
        if self.metric() == Metric::Single { MoveSet::SINGLES } else { MoveSet::ALL }
    }

    /// `None` if the board cannot reach the goal.
    fn distance(&self, board: &Self::Board) -> Result<Option<u32>, Self::Error>;

    /// [`Distances::distance`], for a board that is known to have a solution of so many moves.
    #[cfg(feature = "alloc")]
    fn distance_up_to(&self, board: &Self::Board, _moves: u32) -> Result<Option<u32>, Self::Error> {
        self.distance(board)
    }

    /// Whether an error means only that the answer was out of reach.
    #[cfg(feature = "alloc")]
    fn gave_up(&self, _: &Self::Error) -> bool {
        false
    }

    /// Those of `moves` that lead nearer from a board at `distance`.
    fn nearer_moves(
        &self,
        board: &Self::Board,
        distance: u32,
        moves: MoveSet,
    ) -> Result<MoveSet, Self::Error>;

    /// The distance of a board, after a move that did not lead nearer from one at `before`. A move of
    /// one tile always changes the distance, but a push may not.
    fn distance_if_not_nearer(&self, _: &Self::Board, before: u32) -> Result<u32, Self::Error> {
        Ok(before + 1)
    }

    /// The outcome when nearer moves do not lead to the goal, which a sound table rules out.
    fn dead_end(&self) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// A back end that has a complete table, and so can count and list boards.
pub trait Census: Distances<Board = Position> {
    /// The goal's shape. Where it is a constant, saying so lets ranking unroll.
    fn shape(&self) -> Shape;

    fn histogram(&self) -> &[u32];

    /// Whether a solvable position is at one of `distances`.
    fn lies_within(
        &self,
        position: Position,
        distances: &RangeInclusive<u8>,
    ) -> Result<bool, Self::Error> {
        Ok(self.distance(&position)?.is_some_and(|distance| distances.contains(&(distance as u8))))
    }
}
