//! A batch's searches, on every core.

use core::ops::ControlFlow::Continue;

use super::backend::{Answer, Backend};
use super::searcher::{Searcher, Settings};
use super::setup::Engine;
use crate::backend::search::Watcher;
use crate::backend::search::threads::News;
use crate::value::Puzzle;

impl Engine {
    /// [`Engine::solve_and_count`], if the batch has searches to share out and a core is free.
    /// Otherwise it does nothing.
    pub(super) fn search_in_parallel<E>(
        &self,
        pairs: &[(Puzzle, Puzzle)],
        mut each: impl FnMut(usize, Answer, Option<u64>) -> Result<(), E>,
    ) -> Option<Result<(), E>> {
        // Boards with names take turns, so that they share their goal's tables.
        let is_searched = |(board, goal): &(Puzzle, Puzzle)| {
            board.size().cell_count() > 9
                && !(board.has_names() || goal.has_names())
                && board.size() == goal.size()
                && matches!(self.lookup(goal), Ok(None))
        };
        pairs.iter().filter(|pair| is_searched(pair) && pair.0.can_reach(&pair.1)).nth(1)?;
        let solve = |at: usize, watcher: &Watcher<'_>| match &pairs[at] {
            pair @ (board, goal) if is_searched(pair) => {
                let settings = Settings { watcher: Some(watcher), ..self.settings() };
                let searcher = Searcher::new(settings, goal);
                (searcher.solve(board), searcher.nodes())
            }
            (board, goal) => (self.solve(board, goal), None),
        };
        self.search.threads.in_order(pairs.len(), solve, |at, news| match news {
            News::Progress(progress) => {
                Ok(self.search.watcher.as_ref().map_or(Continue(()), |watcher| watcher(progress)))
            }
            News::Done((answer, nodes)) => each(at, answer, nodes).map(Continue),
        })
    }
}
