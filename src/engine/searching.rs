//! The searches, as a back end for every size that has no complete table.

use alloc::boxed::Box;
use core::cell::Cell;
use core::ops::{ControlFlow, RangeInclusive};

use super::backend::{Backend, Boards};
use super::error::EngineError;
use super::limits::{Allowance, Limits};
use crate::backend::quick;
#[cfg(feature = "fifteen")]
use crate::backend::search::patterns::{self, Store};
use crate::backend::search::{BRANCH_WORK, Deepening, Found, Halt, Meter, Watcher, tableless};
use crate::query::climb::Climb;
use crate::query::distances::Distances;
use crate::query::draw;
use crate::query::until_error::UntilError;
use crate::rules::Size;
use crate::value::{MoveSet, Puzzle, PuzzleSolution, TieOrder};

/// What an engine's searches go by.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub order: TieOrder,
    pub limits: &'a Limits,
    pub watcher: Option<&'a Watcher<'a>>,
    #[cfg(feature = "fifteen")]
    pub store: &'a dyn Store,
}

/// The searches for one question.
#[derive(Clone)]
pub struct Searcher<'a> {
    settings: Settings<'a>,
    goal: Puzzle,
    allowance: Allowance,
    /// `None` until there has been a search.
    nodes: Cell<Option<u64>>,
    /// The distance of the board that was asked about, once its nearer moves are sought.
    known_distance: Cell<u32>,
}

impl<'a> Searcher<'a> {
    pub fn new(settings: Settings<'a>, goal: &Puzzle) -> Searcher<'a> {
        Searcher {
            settings,
            goal: goal.clone(),
            allowance: settings.limits.allowance(has_patterns(goal)),
            nodes: Cell::new(None),
            known_distance: Cell::new(0),
        }
    }

    /// The first shortest solution of a solvable board, if it has one of these lengths.
    fn shortest(
        &self,
        board: &Puzzle,
        lengths: RangeInclusive<u32>,
    ) -> Result<Option<PuzzleSolution>, EngineError> {
        if self.settings.limits.is_quick && *board != self.goal {
            return Err(EngineError::NotSearched);
        }
        let outcome = self.allowance.spend(|is_spent| {
            let mut watch = |progress| {
                if let Some(watcher) = self.settings.watcher {
                    watcher(progress)?;
                }
                if is_spent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let mut deepening = Deepening {
                lengths,
                branch_work: BRANCH_WORK,
                meter: Meter::new(&mut watch),
                #[cfg(feature = "std")]
                threads: &self.settings.limits.threads,
            };
            let found = self.search(board, &mut deepening);
            self.nodes.set(Some(self.nodes.get().unwrap_or(0) + deepening.meter.progress.nodes));
            found
        });
        outcome.map_err(|halt| match halt {
            Halt::Stopped { at_least } => EngineError::GaveUp { at_least },
            #[cfg(feature = "table-file")]
            Halt::Table(error) => EngineError::Table(error),
        })
    }

    fn search(&self, board: &Puzzle, deepening: &mut Deepening<'_>) -> Found {
        let (goal, order) = (&self.goal, self.order());
        #[cfg(feature = "fifteen")]
        if has_patterns(goal) {
            let kernel = patterns::kernel(self.settings.limits.widest_path);
            let search = patterns::Search::new(board, goal, order, self.settings.store, kernel)?;
            return deepening.run(&search);
        }
        deepening.run(&tableless::Search::new(board, goal, order))
    }

    fn length(
        &self,
        board: &Puzzle,
        lengths: RangeInclusive<u32>,
    ) -> Result<Option<u32>, EngineError> {
        Ok(self.shortest(board, lengths)?.map(|solution| solution.len() as u32))
    }
}

fn has_patterns(goal: &Puzzle) -> bool {
    cfg!(feature = "fifteen") && goal.size() == Size::FIFTEEN_PUZZLE
}

impl Distances for Searcher<'_> {
    type Board = Puzzle;
    type Error = EngineError;

    fn goal(&self) -> Puzzle {
        self.goal.clone()
    }

    fn order(&self) -> TieOrder {
        self.settings.order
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
        self.known_distance.set(self.known_distance.get().max(distance));
        let mut nearer = MoveSet::EMPTY;
        for (direction, after) in moves.members().filter_map(|way| Some((way, board.slide(way)?))) {
            match self.shortest(&after, distance - 1..=distance - 1) {
                Ok(found) => nearer = found.map_or(nearer, |_| nearer.with(direction)),
                // The bound of a board on the way says less than is known already.
                Err(EngineError::GaveUp { .. }) => {
                    return Err(EngineError::GaveUp { at_least: self.known_distance.get() });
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
            true if self.settings.limits.is_quick => Ok(Some(quick::solve(board, &self.goal))),
            true => self.shortest(board, 0..=u32::MAX),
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
        let seed = seed.ok_or_else(|| EngineError::without_table(&self.goal))?;
        if distances == (0..=u8::MAX) {
            return Ok(Box::new(draw::uniform(&self.goal, true, seed).map(Ok)));
        }
        // A walk may never get as far as it is asked to, even where each of its searches ends.
        let allowance = self.settings.limits.allowance(false);
        let searcher = Searcher { allowance, ..self.clone() };
        let mut climb = Climb::new(self.goal.size(), distances, seed);
        // Each board gets a copy, and so the whole allowance.
        Ok(Box::new(UntilError::new(move || climb.next(&searcher.clone()))))
    }
}
