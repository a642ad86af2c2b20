//! Searches on every core, reported in order on the caller's thread.

use core::ops::ControlFlow;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::collections::BTreeMap;
use std::sync::mpsc;
use std::thread;

use super::backend::Backend;
use super::error::EngineError;
use super::limits::Watcher;
use super::setup::Engine;
use crate::backend::search::Progress;
use crate::value::{Puzzle, PuzzleSolution};

impl Engine {
    /// [`Engine::solve_many`], if the batch has searches to share out. Otherwise it does nothing.
    pub(super) fn search_in_parallel<E>(
        &self,
        pairs: &[(Puzzle, Puzzle)],
        each: impl FnMut(usize, Result<Option<PuzzleSolution>, EngineError>) -> Result<(), E>,
    ) -> Option<Result<(), E>> {
        let is_searched = |(board, goal): &(Puzzle, Puzzle)| {
            board.size().cell_count() > 9
                && board.size() == goal.size()
                && matches!(self.lookup(goal), Ok(None))
        };
        pairs.iter().filter(|pair| is_searched(pair) && pair.0.can_reach(&pair.1)).nth(1)?;
        let solve = |at: usize, watcher: &Watcher<'_>| match &pairs[at] {
            pair @ (board, goal) if is_searched(pair) => {
                self.searcher(goal, Some(watcher)).solve(board)
            }
            (board, goal) => self.solve(board, goal),
        };
        in_order(pairs.len(), solve, self.search.watcher.as_deref(), each)
    }
}

enum News<T> {
    Progress(Progress),
    Done(T),
}

/// Does `work` for each index below `count`, and gives the results to `each` in order. `watcher`
/// hears only of the search that is next in order, and can stop that one.
///
/// It gives `None`, with nothing done, if there is one core or no thread can start.
fn in_order<T: Send, E>(
    count: usize,
    work: impl Fn(usize, &Watcher<'_>) -> T + Sync,
    watcher: Option<&Watcher<'_>>,
    mut each: impl FnMut(usize, T) -> Result<(), E>,
) -> Option<Result<(), E>> {
    let threads = thread::available_parallelism().ok()?.get().min(count);
    if threads < 2 {
        return None;
    }
    // Work below `stopped` gives up, or does not start.
    let (taken, stopped) = (AtomicUsize::new(0), AtomicUsize::new(0));
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(threads);
        let (taken, stopped, work) = (&taken, &stopped, &work);
        let start = |sender: mpsc::SyncSender<_>| {
            thread::Builder::new().spawn_scoped(scope, move || {
                while let at = taken.fetch_add(1, Relaxed)
                    && at < count
                {
                    let result = work(at, &|progress| {
                        if watcher.is_some() {
                            // A busy caller misses nothing that the next report will not say.
                            let _ = sender.try_send((at, News::Progress(progress)));
                        }
                        if at < stopped.load(Relaxed) {
                            ControlFlow::Break(())
                        } else {
                            ControlFlow::Continue(())
                        }
                    });
                    if sender.send((at, News::Done(result))).is_err() {
                        break;
                    }
                }
            })
        };
        if (0..threads).filter(|_| start(sender.clone()).is_ok()).count() == 0 {
            return None;
        }
        drop(sender);

        let (mut next, mut early) = (0, BTreeMap::new());
        let outcome = receiver.into_iter().try_for_each(|(at, news)| {
            match news {
                News::Progress(progress)
                    if at == next
                        && watcher.is_some_and(|watcher| watcher(progress).is_break()) =>
                {
                    stopped.store(next + 1, Relaxed);
                }
                News::Progress(_) => {}
                News::Done(result) => _ = early.insert(at, result),
            }
            while let Some(result) = early.remove(&next) {
                each(next, result)?;
                next += 1;
            }
            Ok(())
        });
        stopped.store(count, Relaxed);
        Some(outcome)
    })
}
