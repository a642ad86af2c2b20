//! A whole goal of different names, which any back end serves once the names are numbers.

use alloc::boxed::Box;
use core::ops::RangeInclusive;

use super::backend::{Answer, Backend, Boards};
use super::error::EngineError;
use crate::query::distances::Distances;
use crate::value::{Metric, MoveSet, Puzzle, TieOrder};

/// A board and a goal that hold the same different names also number them alike, so the names can
/// simply be left off.
pub struct Renamed<'a> {
    pub numbered: Box<dyn Backend<'a> + 'a>,
    pub goal: Puzzle,
}

impl Distances for Renamed<'_> {
    type Board = Puzzle;
    type Error = EngineError;

    fn goal(&self) -> Puzzle {
        self.goal.clone()
    }

    fn order(&self) -> TieOrder {
        self.numbered.order()
    }

    fn metric(&self) -> Metric {
        self.numbered.metric()
    }

    fn distance(&self, board: &Puzzle) -> Result<Option<u32>, EngineError> {
        self.numbered.distance(&board.without_names())
    }

    fn distance_up_to(&self, board: &Puzzle, moves: u32) -> Result<Option<u32>, EngineError> {
        self.numbered.distance_up_to(&board.without_names(), moves)
    }

    fn gave_up(&self, error: &EngineError) -> bool {
        self.numbered.gave_up(error)
    }

    fn nearer_moves(
        &self,
        board: &Puzzle,
        distance: u32,
        moves: MoveSet,
    ) -> Result<MoveSet, EngineError> {
        self.numbered.nearer_moves(&board.without_names(), distance, moves)
    }

    fn distance_if_not_nearer(&self, board: &Puzzle, before: u32) -> Result<u32, EngineError> {
        self.numbered.distance_if_not_nearer(&board.without_names(), before)
    }

    fn dead_end(&self) -> Result<(), EngineError> {
        self.numbered.dead_end()
    }
}

impl<'a> Backend<'a> for Renamed<'a> {
    fn solve(&self, board: &Puzzle) -> Answer {
        self.numbered.solve(&board.without_names())
    }

    fn bounds(&self, board: &Puzzle) -> Result<Option<RangeInclusive<u32>>, EngineError> {
        self.numbered.bounds(&board.without_names())
    }

    fn nodes(&self) -> Option<u64> {
        self.numbered.nodes()
    }

    fn finds_shortest(&self) -> bool {
        self.numbered.finds_shortest()
    }

    fn histogram(&self) -> Result<&[u32], EngineError> {
        self.numbered.histogram()
    }

    fn boards(
        &self,
        distances: RangeInclusive<u8>,
        seed: Option<u64>,
    ) -> Result<Boards<'a>, EngineError> {
        let goal = self.goal.clone();
        let boards = self.numbered.boards(distances, seed)?;
        Ok(Box::new(boards.map(move |board| Ok(goal.lend_names(board?)))))
    }
}
