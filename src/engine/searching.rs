//! The searches, as a back end for every size that has no complete table.

use alloc::boxed::Box;
use core::ops::{ControlFlow, RangeInclusive};

use super::backend::{Backend, Boards};
use super::error::EngineError;
use super::limits::{Allowance, Watcher};
use crate::backend::quick;
use crate::backend::search::{self, Halt, Patterns};
use crate::query::climb::Climb;
use crate::query::distances::Distances;
use crate::query::draw;
use crate::query::until_error::UntilError;
use crate::value::{MoveSet, Puzzle, PuzzleSolution, TieOrder};

#[derive(Clone)]
pub struct Searcher<'a> {
    pub goal: Puzzle,
    pub order: TieOrder,
    pub patterns: Patterns<'a>,
    pub is_quick: bool,
    pub allowance: Allowance,
    pub watcher: Option<&'a Watcher<'a>>,
}

impl Searcher<'_> {
    /// The first shortest solution of a solvable board, if it has one of these lengths.
    fn shortest(
        &self,
        board: &Puzzle,
        lengths: RangeInclusive<u32>,
    ) -> Result<Option<PuzzleSolution>, EngineError> {
        if self.is_quick && *board != self.goal {
            return Err(EngineError::NotSearched);
        }
        let outcome = self.allowance.spend(|is_spent| {
            search::shortest(
                board,
                &self.goal,
                self.order,
                lengths,
                self.patterns,
                &mut |progress| {
                    self.watcher.map_or(ControlFlow::Continue(()), |watcher| watcher(progress))?;
                    if is_spent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                },
            )
        });
        outcome.map_err(|halt| match halt {
            Halt::Stopped { at_least } => EngineError::GaveUp { at_least },
            #[cfg(feature = "table-file")]
            Halt::Table(error) => EngineError::Table(error),
        })
    }

    fn length(
        &self,
        board: &Puzzle,
        lengths: RangeInclusive<u32>,
    ) -> Result<Option<u32>, EngineError> {
        Ok(self.shortest(board, lengths)?.map(|solution| solution.len() as u32))
    }
}

impl Distances for Searcher<'_> {
    type Board = Puzzle;
    type Error = EngineError;

    fn goal(&self) -> Puzzle {
        self.goal.clone()
    }

    fn order(&self) -> TieOrder {
        self.order
    }

    fn distance(&self, board: &Puzzle) -> Result<Option<u32>, EngineError> {
        if board.can_reach(&self.goal) { self.length(board, 0..=u32::MAX) } else { Ok(None) }
    }

    /// The last round of a search is most of its cost, and this needs none.
    fn distance_up_to(&self, board: &Puzzle, moves: u32) -> Result<Option<u32>, EngineError> {
        let shorter = moves.checked_sub(2).map(|most| self.length(board, 0..=most));
        Ok(shorter.transpose()?.flatten().or(Some(moves)))
    }

    fn nearer_moves(
        &self,
        board: &Puzzle,
        distance: u32,
        moves: MoveSet,
    ) -> Result<MoveSet, EngineError> {
        let mut nearer = MoveSet::EMPTY;
        for (direction, after) in moves.members().filter_map(|way| Some((way, board.slide(way)?))) {
            match self.shortest(&after, distance - 1..=distance - 1) {
                Ok(found) => nearer = found.map_or(nearer, |_| nearer.with(direction)),
                // The neighbour's bound says less than is known already.
                Err(EngineError::GaveUp { .. }) => {
                    return Err(EngineError::GaveUp { at_least: distance });
                }
                Err(error) => return Err(error),
            }
        }
        Ok(nearer)
    }

    fn gave_up(&self, error: &EngineError) -> bool {
        matches!(error, EngineError::GaveUp { .. } | EngineError::NotSearched)
    }
}

impl<'a> Backend<'a> for Searcher<'a> {
    fn solve(&self, board: &Puzzle) -> Result<Option<PuzzleSolution>, EngineError> {
        match board.can_reach(&self.goal) {
            false => Ok(None),
            true if self.is_quick => Ok(Some(quick::solve(board, &self.goal))),
            true => self.shortest(board, 0..=u32::MAX),
        }
    }

    fn finds_shortest(&self) -> bool {
        !self.is_quick
    }

    fn boards(
        &self,
        distances: RangeInclusive<u8>,
        seed: Option<u64>,
    ) -> Result<Boards<'a>, EngineError> {
        let seed = seed.ok_or_else(|| EngineError::without_table(&self.goal))?;
        if distances == (0..=u8::MAX) {
            return Ok(Box::new(draw::uniform(&self.goal, true, seed).map(Ok)));
        }
        let (searcher, mut climb) = (self.clone(), Climb::new(self.goal.size(), distances, seed));
        // Each board gets a copy, and so the whole allowance.
        Ok(Box::new(UntilError::new(move || climb.next(&searcher.clone()))))
    }
}
