//! The complete tables, as back ends.

use alloc::boxed::Box;
use core::ops::RangeInclusive;

use super::backend::{Backend, Boards};
use super::error::EngineError;
#[cfg(all(feature = "std", feature = "table-file"))]
use crate::direct::grid_solver::GridSolver;
use crate::direct::solver::Solver;
use crate::query::distances::{Census, Distances};
use crate::value::{Board, Grid, Metric, MoveSet, Puzzle, PuzzleSolution, TieOrder};

/// A solver for small boards, made to take puzzles.
pub struct Lookup<S>(pub S);

impl<S: Census> Distances for Lookup<S>
where
    EngineError: From<S::Error>,
{
    type Board = Puzzle;
    type Error = EngineError;

    fn goal(&self) -> Puzzle {
        Grid(self.0.goal()).into()
    }

    fn order(&self) -> TieOrder {
        self.0.order()
    }

    fn metric(&self) -> Metric {
        self.0.metric()
    }

    fn distance(&self, board: &Puzzle) -> Result<Option<u32>, EngineError> {
        Ok(self.0.distance(&grid(board)?.0)?)
    }

    fn nearer_moves(
        &self,
        board: &Puzzle,
        distance: u32,
        moves: MoveSet,
    ) -> Result<MoveSet, EngineError> {
        Ok(self.0.nearer_moves(&grid(board)?.0, distance, moves)?)
    }

    fn distance_if_not_nearer(&self, board: &Puzzle, before: u32) -> Result<u32, EngineError> {
        Ok(self.0.distance_if_not_nearer(&grid(board)?.0, before)?)
    }

    fn dead_end(&self) -> Result<(), EngineError> {
        Ok(self.0.dead_end()?)
    }
}

impl<'a> Backend<'a> for Lookup<Solver> {
    fn solve(&self, board: &Puzzle) -> Result<Option<PuzzleSolution>, EngineError> {
        Ok(Board::try_from(board).ok().and_then(|board| self.0.solve(board)).map(Into::into))
    }

    fn histogram(&self) -> Result<&[u32], EngineError> {
        Ok(self.0.histogram())
    }

    fn boards(
        &self,
        distances: RangeInclusive<u8>,
        seed: Option<u64>,
    ) -> Result<Boards<'a>, EngineError> {
        Ok(Box::new(self.0.scan(seed, distances).map(|board| Ok(board.into()))))
    }
}

#[cfg(all(feature = "std", feature = "table-file"))]
impl<'a> Backend<'a> for Lookup<GridSolver<'a>> {
    fn solve(&self, board: &Puzzle) -> Result<Option<PuzzleSolution>, EngineError> {
        Ok(self.0.solve(grid(board)?)?.map(PuzzleSolution::from_iter))
    }

    fn histogram(&self) -> Result<&[u32], EngineError> {
        Ok(self.0.histogram())
    }

    fn boards(
        &self,
        distances: RangeInclusive<u8>,
        seed: Option<u64>,
    ) -> Result<Boards<'a>, EngineError> {
        Ok(Box::new(self.0.scan(seed, distances).map(|board| Ok(board?.into()))))
    }
}

pub fn grid(board: &Puzzle) -> Result<Grid, EngineError> {
    board.try_into().map_err(|_| EngineError::without_table(board))
}
