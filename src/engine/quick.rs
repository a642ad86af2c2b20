//! Quick solutions, within the engine's limits.

use core::ops::ControlFlow;

use super::error::EngineError;
use super::searcher::Searcher;
#[cfg(feature = "fifteen")]
use crate::backend::search::patterns;
use crate::backend::search::{Halt, Meter, Progress};
use crate::backend::{classes, quick};
use crate::value::{Matching, Puzzle, PuzzleSolution};

impl Searcher<'_> {
    pub fn quick(&self, board: &Puzzle) -> Result<PuzzleSolution, EngineError> {
        self.run_quick(board, self.settings.limits.effort, &mut |progress| self.tell(progress))
            .map_err(|halt| self.error(halt, None))
    }

    pub(super) fn run_quick(
        &self,
        board: &Puzzle,
        effort: u16,
        watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<PuzzleSolution, Halt> {
        if self.goal.has_names() {
            let Matching { board, classes } = Matching::of_fitting(board, &self.goal);
            let solve_whole =
                |goal: &Puzzle| Searcher::new(self.settings, goal).run_quick(&board, effort, watch);
            return classes::quick(&board, &classes, solve_whole);
        }
        let meter = &mut Meter::new(watch);
        let metric = self.settings.metric;
        // 4×4 solutions must not depend on which databases are at hand.
        #[cfg(feature = "fifteen")]
        if metric == crate::value::Metric::Single
            && let Some(store) = self.store().filter(|store| store.frame().is_wide())
        {
            let guide = &mut patterns::Estimates::new(board, &self.goal, store)?;
            return quick::solve(board, &self.goal, metric, effort, Some(guide), meter);
        }
        quick::solve(board, &self.goal, metric, effort, None, meter)
    }
}
