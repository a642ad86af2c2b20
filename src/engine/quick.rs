//! Quick solutions, within the engine's limits.

use core::cmp;
use core::ops::ControlFlow;

use super::error::EngineError;
use super::searcher::{Searcher, Settings};
use crate::backend::quick;
#[cfg(feature = "fifteen")]
use crate::backend::search::patterns;
use crate::backend::search::{Halt, Meter, Progress};
use crate::value::{Metric, Puzzle, PuzzleSolution};

impl Searcher<'_> {
    pub fn quick(&self, board: &Puzzle) -> Result<PuzzleSolution, EngineError> {
        let Settings { metric, limits, .. } = self.settings;
        let solve = |effort| {
            self.run_quick(board, effort, &mut |progress| self.tell(progress))
                .map_err(|halt| self.error(halt, None))
        };
        let solution = solve(limits.effort)?;
        // The beam counts tiles, so more effort may well give more pushes.
        if metric == Metric::Multi && limits.effort > 1 {
            return Ok(cmp::min_by_key(solution, solve(1)?, |moves| metric.length(moves.iter())));
        }
        Ok(solution)
    }

    pub(super) fn run_quick(
        &self,
        board: &Puzzle,
        effort: u16,
        watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<PuzzleSolution, Halt> {
        let meter = &mut Meter::new(watch);
        // 4×4 solutions must not depend on which databases are at hand.
        #[cfg(feature = "fifteen")]
        if let Some(store) = self.store().filter(|store| store.frame().is_wide()) {
            let guide = &mut patterns::Estimates::new(board, &self.goal, store)?;
            return quick::solve(board, &self.goal, effort, Some(guide), meter);
        }
        quick::solve(board, &self.goal, effort, None, meter)
    }
}
