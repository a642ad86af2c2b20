//! The complete tables in memory, as a back end.

use alloc::boxed::Box;
use core::convert::Infallible;
use core::ops::RangeInclusive;

use super::backend::{Answer, Backend, Boards};
use super::error::EngineError;
use super::lookup::{Lookup, grid};
#[cfg(all(fast, feature = "multi-tile", not(target_family = "wasm")))]
use crate::backend::embedded::push_walk;
use crate::backend::residues::walk::{LONGEST_PUSH, Walker};
use crate::query::boards::{Scan, Sequence};
use crate::query::distances::{Census, Distances};
use crate::query::until_error::UntilError;
use crate::rules::{Move, Position, Shape};
use crate::value::{Grid, Metric, MoveSet, Puzzle, PuzzleSolution, TieOrder};

/// No board of up to nine cells needs more than 36 moves of either metric.
const MOST_MOVES: usize = 36 * LONGEST_PUSH as usize;

impl Distances for Walker<'_> {
    type Board = Position;
    type Error = Infallible;

    fn goal(&self) -> Position {
        self.goal
    }

    fn order(&self) -> TieOrder {
        self.order
    }

    fn metric(&self) -> Metric {
        self.metric
    }

    fn distance(&self, board: &Position) -> Result<Option<u32>, Infallible> {
        let mut pushes = 0;
        Ok(self.solve(*board, |_| pushes += 1).then_some(pushes))
    }

    fn nearer_moves(
        &self,
        board: &Position,
        _: u32,
        moves: MoveSet,
    ) -> Result<MoveSet, Infallible> {
        Ok(self.nearer_moves(*board, moves.and(self.moves())))
    }

    fn distance_if_not_nearer(&self, board: &Position, before: u32) -> Result<u32, Infallible> {
        let is_level = self.metric == Metric::Multi && self.distance(board)? == Some(before);
        Ok(before + u32::from(!is_level))
    }
}

impl Census for Walker<'_> {
    fn shape(&self) -> Shape {
        self.goal.shape
    }

    fn histogram(&self) -> &[u32] {
        self.table.histogram
    }
}

impl<'a> Backend<'a> for Lookup<Walker<'a>> {
    fn solve(&self, board: &Puzzle) -> Answer {
        #[cfg(all(fast, feature = "multi-tile", not(target_family = "wasm")))]
        if let Walker { goal, order, metric: Metric::Multi, .. } = self.0
            && (goal.shape, goal.blank) == (Shape::EIGHT_PUZZLE, push_walk::HOME)
            && order.is_standard()
        {
            let [board, goal] = [grid(board)?.0, goal].map(crate::rules::Position3x3::narrow);
            return Ok(push_walk::solve(board, goal));
        }
        let (mut moves, mut len) = ([Move::Up; MOST_MOVES], 0);
        let is_solvable = self.0.solve(grid(board)?.0, |push| {
            // Writing the longest push every time saves a branch that cannot be predicted.
            moves[len..][..LONGEST_PUSH.into()].fill(push.direction);
            len += usize::from(push.tiles);
        });
        Ok(is_solvable.then(|| PuzzleSolution::of(&moves[..len])))
    }

    fn histogram(&self) -> Result<&[u32], EngineError> {
        Ok(self.0.table.histogram)
    }

    fn boards(
        &self,
        distances: RangeInclusive<u8>,
        seed: Option<u64>,
    ) -> Result<Boards<'a>, EngineError> {
        let walker = self.0;
        let mut scan = Scan::new(&walker, Sequence::new(walker.shape(), seed), distances);
        Ok(Box::new(UntilError::new(move || {
            Ok(scan.next(&walker)?.map(|board| Grid(board).into()))
        })))
    }
}
