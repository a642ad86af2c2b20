//! Every question beyond a plain solve, written once for all shapes and tables.

pub mod boards;
pub mod check;
pub mod hint;
mod shuffle;
pub mod solutions;

use core::ops::RangeInclusive;

use crate::rules::position::Position;
use crate::rules::shape::Shape;
use crate::value::move_set::MoveSet;
use crate::value::tie_order::TieOrder;

/// What the questions need to know of a puzzle that is solved for one goal.
pub trait Tablebase {
    type Error;

    fn goal(&self) -> Position;

    /// The goal's shape. Where it is a constant, saying so lets ranking unroll.
    fn shape(&self) -> Shape;

    fn order(&self) -> TieOrder;

    fn histogram(&self) -> &[u32];

    fn distance(&self, position: Position) -> Result<Option<u8>, Self::Error>;

    /// The moves that lead a solvable position nearer to the goal.
    fn nearer_moves(&self, position: Position) -> Result<MoveSet, Self::Error>;

    /// The outcome when nearer moves do not lead to the goal, which a sound table rules out.
    fn dead_end(&self) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Whether a solvable position is at one of `distances`.
    fn lies_within(
        &self,
        position: Position,
        distances: &RangeInclusive<u8>,
    ) -> Result<bool, Self::Error> {
        Ok(self.distance(position)?.is_some_and(|distance| distances.contains(&distance)))
    }
}
