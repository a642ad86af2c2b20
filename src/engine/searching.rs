//! The searches, as a back end for every size that has no complete table.

use alloc::boxed::Box;
use core::ops::RangeInclusive;

use super::backend::{Answer, Backend, Boards};
use super::error::EngineError;
use super::searcher::Searcher;
use crate::query::climb::Climb;
use crate::query::distances::Distances;
use crate::query::draw;
use crate::query::until_error::UntilError;
use crate::value::{Metric, MoveSet, Puzzle, Sliding, TieOrder};

impl Distances for Searcher<'_> {
    type Board = Puzzle;
    type Error = EngineError;

    fn goal(&self) -> Puzzle {
        self.goal.clone()
    }

    fn order(&self) -> TieOrder {
        self.settings.order
    }

    fn metric(&self) -> Metric {
        self.settings.metric
    }

    fn distance(&self, board: &Puzzle) -> Result<Option<u32>, EngineError> {
        if board.can_reach(&self.goal) { self.length(board, 0..=u32::MAX) } else { Ok(None) }
    }

    /// The last round of a search is most of its cost, and this needs none.
    fn distance_up_to(&self, board: &Puzzle, moves: u32) -> Result<Option<u32>, EngineError> {
        let shorter = moves.checked_sub(1).map(|most| self.length(board, 0..=most));
        Ok(shorter.transpose()?.flatten().or(Some(moves)))
    }

    fn nearer_moves(
        &self,
        board: &Puzzle,
        distance: u32,
        moves: MoveSet,
    ) -> Result<MoveSet, EngineError> {
        let mut nearer = MoveSet::EMPTY;
        for push in moves.and(self.moves()).pushes(self.order()) {
            let Some(after) = board.pushed(push) else { continue };
            if self.lies_at(&after, distance - 1, distance)? {
                nearer = nearer.with(push);
            }
        }
        Ok(nearer)
    }

    fn distance_if_not_nearer(&self, board: &Puzzle, before: u32) -> Result<u32, EngineError> {
        let is_level = self.metric() == Metric::Multi && self.lies_at(board, before, before)?;
        Ok(before + u32::from(!is_level))
    }

    fn gave_up(&self, error: &EngineError) -> bool {
        matches!(error, EngineError::GaveUp { .. } | EngineError::NotSearched)
    }
}

impl<'a> Backend<'a> for Searcher<'a> {
    fn solve(&self, board: &Puzzle) -> Answer {
        let limits = self.settings.limits;
        match board.can_reach(&self.goal) {
            false => Ok(None),
            true if limits.is_quick => self.quick(board).map(Some),
            true => self.shortest(board, 0..=u32::MAX, limits.takes_any_shortest),
        }
    }

    fn nodes(&self) -> Option<u64> {
        self.nodes.get()
    }

    fn finds_shortest(&self) -> bool {
        !self.settings.limits.is_quick
    }

    fn boards(
        &self,
        distances: RangeInclusive<u8>,
        seed: Option<u64>,
    ) -> Result<Boards<'a>, EngineError> {
        let seed = seed.ok_or_else(|| self.without_table())?;
        if distances == (0..=u8::MAX) {
            return Ok(Box::new(draw::uniform(&self.goal, true, seed).map(Ok)));
        }
        let searcher = self.for_walks();
        let mut climb = Climb::new(self.goal.size(), self.metric(), distances, seed);
        // Each board gets a copy, and so the whole allowance.
        Ok(Box::new(UntilError::new(move || climb.next(&searcher.clone()))))
    }
}
