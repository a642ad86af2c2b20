//! The searches, as a back end for every size that has no complete table.

use alloc::boxed::Box;
use core::ops::RangeInclusive;

use super::backend::{Answer, Backend, Boards};
use super::error::EngineError;
use super::searcher::Searcher;
use crate::query::climb::{self, Climb, Plan};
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

    fn moves(&self) -> MoveSet {
        MoveSet::up_to(self.longest_push())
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
        let may_be_level = self.metric() == Metric::Multi || self.goal.has_names();
        let is_level = may_be_level && self.lies_at(board, before, before)?;
        Ok(before + u32::from(!is_level))
    }

    fn gave_up(&self, error: &EngineError) -> bool {
        matches!(error, EngineError::GaveUp { .. } | EngineError::NotSearched)
    }
}

impl<'a> Backend<'a> for Searcher<'a> {
    fn solve(&self, board: &Puzzle) -> Answer {
        let takes_any = self.settings.limits.takes_any_shortest && self.has_fixed_counts();
        match board.can_reach(&self.goal) {
            false => Ok(None),
            true if self.is_quick() => self.quick(board).map(Some),
            true => self.shortest(board, 0..=u32::MAX, takes_any),
        }
    }

    fn bounds(&self, board: &Puzzle) -> Result<Option<RangeInclusive<u32>>, EngineError> {
        if !board.can_reach(&self.goal) {
            return Ok(None);
        }
        let at_most = self.metric().length(&self.quick(board)?) as u32;
        Ok(Some(self.lower_bound(board)?..=at_most))
    }

    fn nodes(&self) -> Option<u64> {
        if self.has_fixed_counts() { self.nodes.get() } else { None }
    }

    fn finds_shortest(&self) -> bool {
        !self.is_quick()
    }

    fn boards(
        &self,
        distances: RangeInclusive<u8>,
        seed: Option<u64>,
    ) -> Result<Boards<'a>, EngineError> {
        let seed = seed.ok_or_else(|| self.without_table())?;
        let walked = match Plan::new(&self.goal, self.metric(), distances.clone()) {
            Plan::Uniform { nearest } => return Ok(self.proved_far(nearest.into(), seed)),
            Plan::Climb(walked) => walked,
        };
        if climb::is_above_fifteen(&self.goal) && walked.len() == 1 && distances.len() > 1 {
            return Err(EngineError::FarRange);
        }
        let searcher = self.for_walks();
        let mut climb = Climb::new(walked, seed);
        // Each board gets a copy, and so the whole allowance.
        Ok(Box::new(UntilError::new(move || climb.next(&searcher.clone()).map_err(of_scramble))))
    }
}

impl<'a> Searcher<'a> {
    /// Whether a search always takes the same nodes. It does not if its tables grow as it goes.
    fn has_fixed_counts(&self) -> bool {
        !self.goal.has_names()
    }

    /// The uniform boards that are proved to be at least so far.
    fn proved_far(&self, nearest: u32, seed: u64) -> Boards<'a> {
        /// So many boards in a row that may be nearer end the draw.
        const PATIENCE: usize = 100_000;

        let mut boards = draw::uniform(&self.goal, true, seed);
        if nearest == 0 {
            return Box::new(boards.map(Ok));
        }
        let searcher = self.without_table_file().for_walks();
        let mut next_far = move || {
            // Each board gets a copy, and so the whole allowance.
            let searcher = searcher.clone();
            for _ in 0..PATIENCE {
                let Some(board) = searcher.within_limits(|| boards.next())? else { break };
                if searcher.is_proved_far(&board, nearest)? {
                    return Ok(Some(board));
                }
            }
            Ok(None)
        };
        Box::new(UntilError::new(move || next_far().map_err(of_scramble)))
    }

    fn is_proved_far(&self, board: &Puzzle, nearest: u32) -> Result<bool, EngineError> {
        /// Up to this size, a goal with free cells or equal tiles is quick to search.
        const MOST_SEARCHED_CELLS: usize = 25;

        if self.within_limits(|| self.lower_bound(board))?? >= nearest {
            return Ok(true);
        }
        let is_searched = self.goal.has_names() && board.size().cell_count() <= MOST_SEARCHED_CELLS;
        Ok(is_searched && self.length(board, 0..=nearest - 1)?.is_none())
    }
}

fn of_scramble(mut error: EngineError) -> EngineError {
    if let EngineError::GaveUp { is_scramble, .. } = &mut error {
        *is_scramble = true;
    }
    error
}
