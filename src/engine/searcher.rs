//! Running the search that suits a board, within the engine's limits.

use core::cell::Cell;
use core::mem;
use core::ops::ControlFlow::{self, Break, Continue};
use core::ops::RangeInclusive;

use super::backend::Answer;
use super::classes::ClassTables;
use super::error::EngineError;
use super::limits::{Allowance, Limits};
use crate::backend::classes;
#[cfg(all(feature = "multi-tile", feature = "fifteen", feature = "table-file"))]
use crate::backend::multi;
#[cfg(feature = "fifteen")]
use crate::backend::search::patterns::{self, Store};
#[cfg(feature = "multi-tile")]
use crate::backend::search::pushes;
#[cfg(all(feature = "fifteen", feature = "table-file"))]
use crate::backend::search::two_way::TwoWay;
use crate::backend::search::{
    BRANCH_WORK, Deepening, Found, Halt, Meter, Progress, Watcher, tableless,
};
use crate::rules::Size;
use crate::value::{Matching, Metric, Puzzle, PuzzleSolution, TieOrder};

/// What an engine's searches go by.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub order: TieOrder,
    pub metric: Metric,
    pub limits: &'a Limits,
    pub class_tables: &'a ClassTables,
    pub watcher: Option<&'a Watcher<'a>>,
    /// The pattern table that the engine was given. If it has the goal's size, it has this metric.
    #[cfg(feature = "fifteen")]
    pub table: Option<&'a dyn Store>,
}

#[cfg(feature = "fifteen")]
impl<'a> Settings<'a> {
    fn store(&self, size: Size) -> Option<&'a dyn Store> {
        let is_embedded = self.metric == Metric::Single && size == Size::FIFTEEN_PUZZLE;
        let given = self.table.filter(|store| store.frame().size == size);
        given.or_else(|| is_embedded.then(patterns::embedded))
    }
}

/// The searches for one question. Each is given a board that can reach the goal.
#[derive(Clone)]
pub struct Searcher<'a> {
    pub settings: Settings<'a>,
    pub goal: Puzzle,
    allowance: Allowance,
    /// `None` until there has been a search.
    pub nodes: Cell<Option<u64>>,
    /// The distance of the board that was asked about, once its neighbours are searched.
    known_distance: Cell<u32>,
}

impl<'a> Searcher<'a> {
    pub fn new(settings: Settings<'a>, goal: &Puzzle) -> Searcher<'a> {
        #[cfg(feature = "fifteen")]
        let is_sure_to_end = !goal.has_names()
            && settings.store(goal.size()).is_some_and(|set| !set.frame().is_wide());
        #[cfg(not(feature = "fifteen"))]
        let is_sure_to_end = false;
        Searcher {
            settings,
            goal: goal.clone(),
            allowance: settings.limits.allowance(is_sure_to_end),
            nodes: Cell::new(None),
            known_distance: Cell::new(0),
        }
    }

    /// A walk may never get as far as it is asked to, even where each of its searches ends.
    pub fn for_walks(&self) -> Searcher<'a> {
        Searcher { allowance: self.settings.limits.allowance(false), ..self.clone() }
    }

    /// Up to nine cells, a goal with free cells or equal tiles is looked up, as any other is.
    pub fn is_quick(&self) -> bool {
        let is_small = self.goal.size().cell_count() <= Size::EIGHT_PUZZLE.cell_count();
        let is_looked_up =
            is_small && self.goal.has_names() && self.settings.metric == Metric::Single;
        self.settings.limits.is_quick && !is_looked_up
    }

    /// The most tiles that one move can slide.
    pub fn longest_push(&self) -> u8 {
        let size = self.goal.size();
        match self.settings.metric {
            Metric::Single => 1,
            Metric::Multi => size.rows().max(size.columns()) as u8 - 1,
        }
    }

    /// Does `work` that is no search, and fails if the time is then up or the watcher says to stop.
    pub fn within_limits<T>(&self, work: impl FnOnce() -> T) -> Result<T, EngineError> {
        let (outcome, is_spent) = self.allowance.spend(|is_spent| (work(), is_spent()));
        if is_spent || self.tell(Progress::default()).is_break() {
            return Err(self.error(Halt::Stopped { at_least: 0 }, None));
        }
        Ok(outcome)
    }

    /// A copy whose bounds do not depend on which file the engine was given.
    pub fn without_table_file(&self) -> Searcher<'a> {
        let settings = Settings {
            #[cfg(feature = "fifteen")]
            table: None,
            ..self.settings
        };
        Searcher { settings, ..self.clone() }
    }

    /// A first bound for the exact search, which is then not made.
    pub fn lower_bound(&self, board: &Puzzle) -> Result<u32, EngineError> {
        if board.meets(&self.goal) {
            return Ok(0);
        }
        if self.goal.has_names() {
            let Matching { board, classes } = Matching::of_fitting(board, &self.goal);
            return Ok(classes::estimate(&board, &classes)
                .div_ceil(self.longest_push().into())
                .max(1));
        }
        let mut is_called_off = false;
        let mut watch = |progress: Progress| {
            is_called_off = self.tell(progress).is_break();
            if is_called_off || progress.at_least > 0 { Break(()) } else { Continue(()) }
        };
        match self.deepen_within(board, 1..=u32::MAX, false, &mut watch) {
            Err(Halt::Stopped { at_least }) if !is_called_off => Ok(at_least),
            Err(halt) => Err(self.error(halt, None)),
            Ok(solution) => Ok(self.count(&solution).unwrap_or(0)),
        }
    }

    /// A shortest solution, if it has one of these lengths. It is the first in tie order, unless the
    /// caller `takes_any`: a quick one is then known to be shortest once the bound meets its length.
    pub fn shortest(
        &self,
        board: &Puzzle,
        lengths: RangeInclusive<u32>,
        takes_any: bool,
    ) -> Answer {
        let mut quick = None;
        let mut bound = 0;
        let mut is_called_off = false;
        // The same effort again would give the same solution.
        let mut last_effort = 0;
        let outcome = self.search(board, lengths, takes_any, &mut |progress| {
            is_called_off = self.tell(progress).is_break();
            // Within a round, reports come at times that depend on the threads.
            let starts_round = mem::replace(&mut bound, progress.at_least) < progress.at_least;
            let effort = affordable_effort(board.size(), progress.nodes);
            if takes_any
                && starts_round
                && effort > last_effort
                && self.count(&quick) != Some(bound)
                && !is_called_off
            {
                last_effort = effort;
                is_called_off = self.improve(&mut quick, board, effort, bound).is_err();
            }
            if is_called_off || self.count(&quick) == Some(bound) {
                Break(())
            } else {
                Continue(())
            }
        })?;
        let halt = match outcome {
            Ok(solution) => return Ok(solution),
            Err(halt) => halt,
        };
        if halt == (Halt::Stopped { at_least: bound }) && !is_called_off && quick.is_none() {
            _ = self.improve(&mut quick, board, self.settings.limits.effort, bound);
        }
        match self.count(&quick) {
            Some(length) if takes_any && length == bound => Ok(quick),
            at_most => Err(self.error(halt, at_most)),
        }
    }

    /// Keeps the shorter of `best` and a new quick solution, unless the watcher stops that.
    fn improve(
        &self,
        best: &mut Option<PuzzleSolution>,
        board: &Puzzle,
        effort: u16,
        at_least: u32,
    ) -> Result<(), ()> {
        let mut watch = |progress| self.tell(Progress { at_least, ..progress });
        let found = match self.run_quick(board, effort, &mut watch) {
            Err(Halt::Stopped { .. }) => return Err(()),
            // The exact search will report damage, if it needs that part of the table.
            outcome => outcome.ok(),
        };
        *best = best
            .take()
            .into_iter()
            .chain(found)
            .min_by_key(|moves| self.settings.metric.length(moves.iter()));
        Ok(())
    }

    pub fn length(
        &self,
        board: &Puzzle,
        lengths: RangeInclusive<u32>,
    ) -> Result<Option<u32>, EngineError> {
        Ok(self.count(&self.shortest(board, lengths, true)?))
    }

    /// Whether a board that is no nearer than `distance` is at it. It is next to one at `beside`.
    pub fn lies_at(&self, board: &Puzzle, distance: u32, beside: u32) -> Result<bool, EngineError> {
        let known = self.known_distance.get().max(beside);
        self.known_distance.set(known);
        match self.search(board, distance..=distance, true, &mut |progress| self.tell(progress))? {
            Ok(solution) => Ok(solution.is_some()),
            // The bound of a board on the way says less than is known already.
            Err(Halt::Stopped { .. }) => {
                Err(self.error(Halt::Stopped { at_least: known }, Some(known)))
            }
            #[cfg(feature = "table-file")]
            Err(halt) => Err(self.error(halt, None)),
        }
    }

    /// What came of the exact search, unless there is none to make.
    fn search(
        &self,
        board: &Puzzle,
        lengths: RangeInclusive<u32>,
        takes_any: bool,
        watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Found, EngineError> {
        if board.meets(&self.goal) {
            self.nodes.set(self.nodes.get().or(Some(0)));
            return Ok(Ok(Some(PuzzleSolution::default())));
        } else if self.is_quick() {
            return Err(EngineError::NotSearched);
        }
        self.allowance.spend(|is_spent| {
            let mut watch = |progress| {
                if watch(progress).is_break() || is_spent() { Break(()) } else { Continue(()) }
            };
            Ok(self.deepen_within(board, lengths, takes_any, &mut watch))
        })
    }

    fn deepen_within(
        &self,
        board: &Puzzle,
        lengths: RangeInclusive<u32>,
        takes_any: bool,
        watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Found {
        let mut deepening = Deepening {
            lengths,
            branch_work: BRANCH_WORK,
            meter: Meter::new(watch),
            #[cfg(feature = "std")]
            threads: &self.settings.limits.threads,
        };
        let found = self.deepen(board, takes_any, &mut deepening);
        self.nodes.set(Some(self.nodes.get().unwrap_or(0) + deepening.meter.progress.nodes));
        found
    }

    #[cfg_attr(
        not(all(feature = "fifteen", feature = "table-file")),
        expect(unused_variables, reason = "only a search over a file goes both ways")
    )]
    fn deepen(&self, board: &Puzzle, takes_any: bool, deepening: &mut Deepening<'_>) -> Found {
        let goal = &self.goal;
        let order = self.settings.order;
        if goal.has_names() {
            let matching = Matching::of_fitting(board, goal);
            let tables = self.settings.class_tables.get(&matching.classes);
            return classes::shortest(&matching.board, &tables, order, deepening);
        }
        #[cfg(feature = "fifteen")]
        if let Some(store) = self.store() {
            #[cfg(all(feature = "multi-tile", feature = "table-file"))]
            if self.settings.metric == Metric::Multi {
                let new_search =
                    |from: &_, to: &_| multi::search::Search::new(from, to, order, store);
                // The two ways differ too little to pay for putting a solution in tie order.
                return match takes_any {
                    true => TwoWay { goal, new_search }.any(deepening, board),
                    false => deepening.run(&new_search(board, goal)?),
                };
            }
            let widest = self.settings.limits.widest_path;
            let new_search =
                |from: &_, to: &_| patterns::Search::fastest(from, to, order, store, widest);
            // On 4×4 the two ways differ so little that the trials cost what they save.
            #[cfg(feature = "table-file")]
            if store.frame().is_wide() {
                let two_way = TwoWay { goal, new_search };
                return match takes_any {
                    true => two_way.any(deepening, board),
                    false => two_way.first(deepening, board, order),
                };
            }
            return deepening.run(&new_search(board, goal)?);
        }
        #[cfg(feature = "multi-tile")]
        if self.settings.metric == Metric::Multi {
            return deepening.run(&pushes::Search::new(board, goal, order));
        }
        deepening.run(&tableless::Search::new(board, goal, order))
    }

    /// The best pattern databases for the goal's size and the metric.
    #[cfg(feature = "fifteen")]
    pub(super) fn store(&self) -> Option<&'a dyn Store> {
        self.settings.store(self.goal.size())
    }

    pub(super) fn tell(&self, progress: Progress) -> ControlFlow<()> {
        self.settings.watcher.map_or(Continue(()), |watcher| watcher(progress))
    }

    fn count(&self, solution: &Option<PuzzleSolution>) -> Option<u32> {
        solution.as_ref().map(|solution| self.settings.metric.length(solution.iter()) as u32)
    }

    pub(super) fn error(&self, halt: Halt, at_most: Option<u32>) -> EngineError {
        match halt {
            Halt::Stopped { at_least } => {
                let lacks_table = self.lacks_table().then(|| self.goal.size());
                EngineError::GaveUp { at_least, at_most, lacks_table, is_scramble: false }
            }
            #[cfg(feature = "table-file")]
            Halt::Table(error) => EngineError::Table(error),
        }
    }

    fn lacks_table(&self) -> bool {
        #[cfg(all(feature = "fifteen", feature = "std", feature = "table-file"))]
        {
            let sizes = match self.settings.metric {
                Metric::Single => &crate::direct::table::PatternTable::SIZES[..],
                Metric::Multi => &[Size::FIFTEEN_PUZZLE],
            };
            if sizes.contains(&self.goal.size()) {
                return self.store().is_none()
                    && !self.goal.has_names()
                    && !self.settings.limits.is_quick;
            }
        }
        false
    }
}

/// The effort of a quick solve that takes about as long as a search of so many nodes, and so a
/// small part of its next round.
fn affordable_effort(size: Size, nodes: u64) -> u16 {
    /// Each unit takes up to a megabyte.
    const MOST: u64 = 32;
    (nodes / (32 * (size.cell_count() as u64).pow(3))).min(MOST) as u16
}
