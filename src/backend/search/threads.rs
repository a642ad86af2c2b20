//! Sharing searches among the cores: the boards of a batch, and the branches of one board.

use core::num::NonZero;
use core::ops::ControlFlow::{self, Break, Continue};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::thread;
use std::vec::Vec;

use super::meter::{Progress, Watcher};

/// The cores that an engine's searches may use. Each caller brings one, and the rest are shared.
#[derive(Default)]
pub struct Threads {
    /// Asking the system takes time, so this is 0 until there is work to share. It has no lock,
    /// which a forked process could find held for ever.
    limit: AtomicUsize,
    borrowed: AtomicUsize,
}

/// What the caller of [`Threads::in_order`] hears of the job that is next in order.
pub enum News<T> {
    Progress(Progress),
    Done(T),
}

/// A job's index and its news. A panic is passed on, or the caller would wait for ever.
type Message<T> = (usize, News<thread::Result<T>>);

/// How far the jobs of one call have come.
#[derive(Default)]
struct Jobs {
    taken: AtomicUsize,
    /// Jobs below this give up.
    stopped: AtomicUsize,
    workers: AtomicUsize,
}

impl Threads {
    pub fn at_most(limit: NonZero<usize>) -> Threads {
        Threads { limit: limit.get().into(), ..Threads::default() }
    }

    /// Does `work` for each index below `count`, on more threads as cores come free. On the calling
    /// thread, `hear` gets each job's news in turn. It can stop that job with `Break`, or all of
    /// them with an error.
    ///
    /// It gives `None`, with nothing done, if no other core is free or no thread can start.
    pub fn in_order<T: Send, E>(
        &self,
        count: usize,
        work: impl Fn(usize, &Watcher<'_>) -> T + Sync,
        mut hear: impl FnMut(usize, News<T>) -> Result<ControlFlow<()>, E>,
    ) -> Option<Result<(), E>> {
        // Browsers have no threads, and this keeps the code for them out of the download.
        if cfg!(target_family = "wasm") || self.borrowed.load(Relaxed) + 1 >= self.limit() {
            return None;
        }
        let jobs = Jobs::default();
        let (sender, receiver) = mpsc::sync_channel(4 * self.limit().min(count));
        thread::scope(|scope| {
            let mut workers = Vec::new();
            let mut start_worker = || {
                jobs.taken.load(Relaxed) < count && self.claim_core(&jobs) && {
                    let worker = || {
                        jobs.work_through(count, &work, &sender);
                        self.release_core(&jobs);
                    };
                    let started = thread::Builder::new().spawn_scoped(scope, worker);
                    let kept = started.map(|worker| workers.push(worker));
                    kept.inspect_err(|_| self.release_core(&jobs)).is_ok()
                }
            };
            if !start_worker() {
                return None;
            }
            let outcome = jobs.report(count, receiver, &mut hear, || while start_worker() {});
            // The scope alone would return while the threads are still exiting.
            for worker in workers {
                worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload));
            }
            Some(outcome)
        })
    }

    fn limit(&self) -> usize {
        if self.limit.load(Relaxed) == 0 {
            self.limit.store(thread::available_parallelism().map_or(1, NonZero::get), Relaxed);
        }
        self.limit.load(Relaxed)
    }

    /// A call's first worker has the caller's core, and the others each borrow one.
    fn claim_core(&self, jobs: &Jobs) -> bool {
        let one_more = |borrowed: usize| (borrowed + 1 < self.limit()).then_some(borrowed + 1);
        let has_borrowed = self.borrowed.fetch_update(Relaxed, Relaxed, one_more).is_ok();
        if has_borrowed && jobs.workers.fetch_add(1, Relaxed) == 0 {
            self.borrowed.fetch_sub(1, Relaxed);
        }
        has_borrowed
    }

    /// Whichever worker is the last keeps the caller's core, so that the others' can be borrowed.
    fn release_core(&self, jobs: &Jobs) {
        if jobs.workers.fetch_sub(1, Relaxed) > 1 {
            self.borrowed.fetch_sub(1, Relaxed);
        }
    }
}

impl Jobs {
    fn work_through<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize, &Watcher<'_>) -> T,
        sender: &SyncSender<Message<T>>,
    ) {
        while let at = self.taken.fetch_add(1, Relaxed)
            && at < count
        {
            let watcher = |progress| match sender.try_send((at, News::Progress(progress))) {
                Err(TrySendError::Disconnected(_)) => Break(()),
                _ if at < self.stopped.load(Relaxed) => Break(()),
                // A busy caller misses nothing that the next report will not say.
                _ => Continue(()),
            };
            let result = panic::catch_unwind(AssertUnwindSafe(|| work(at, &watcher)));
            if sender.send((at, News::Done(result))).is_err() {
                break;
            }
        }
    }

    /// Puts the workers' news in order, and calls `between` whenever it is about to wait for more.
    /// Dropping the receiver ends all work.
    fn report<T, E>(
        &self,
        count: usize,
        receiver: Receiver<Message<T>>,
        mut hear: impl FnMut(usize, News<T>) -> Result<ControlFlow<()>, E>,
        mut between: impl FnMut(),
    ) -> Result<(), E> {
        let mut early = BTreeMap::new();
        for next in 0..count {
            let result = loop {
                if let Some(result) = early.remove(&next) {
                    break result;
                }
                between();
                match receiver.recv().expect("the caller holds the sender") {
                    (at, News::Done(Ok(result))) => _ = early.insert(at, result),
                    (_, News::Done(Err(payload))) => panic::resume_unwind(payload),
                    (at, News::Progress(progress)) => {
                        if at == next && hear(at, News::Progress(progress))?.is_break() {
                            self.stopped.store(next + 1, Relaxed);
                        }
                    }
                }
            };
            let _ = hear(next, News::Done(result))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    fn at_most(limit: usize) -> Threads {
        Threads::at_most(NonZero::new(limit).unwrap())
    }

    /// Each job's result, in the order heard.
    fn results<T: Send>(
        threads: &Threads,
        count: usize,
        work: impl Fn(usize) -> T + Sync,
    ) -> Option<Vec<T>> {
        let mut results = Vec::new();
        let Ok(()) = threads.in_order(
            count,
            |at, _| work(at),
            |_, news| {
                if let News::Done(result) = news {
                    results.push(result);
                }
                Ok::<_, core::convert::Infallible>(Continue(()))
            },
        )?;
        Some(results)
    }

    #[test]
    fn it_runs_as_many_jobs_at_once_as_it_may_and_gives_back_its_cores() {
        let (threads, all_running) = (at_most(7), Barrier::new(7));
        let work = |at| {
            all_running.wait();
            // Jobs remain, so no worker has left.
            assert!(at >= 14 || results(&threads, 2, |_| ()).is_none());
            at
        };
        assert_eq!(results(&threads, 28, work), Some(Vec::from_iter(0..28)));
        assert_eq!(threads.borrowed.load(Relaxed), 0);
        assert_eq!(results(&at_most(1), 28, |at| at), None);
    }

    #[test]
    fn the_last_job_gets_the_cores_that_the_others_leave() {
        let (threads, both_running) = (at_most(2), Barrier::new(2));
        let share = || results(&threads, 2, |_| both_running.wait().is_leader());
        let work =
            |at| (at == 0).then(|| core::iter::repeat_with(share).flatten().next().unwrap().len());
        assert_eq!(results(&threads, 5, work).unwrap()[0], Some(2));
    }

    #[test]
    fn no_worker_outlives_the_call() {
        static EXITED: AtomicUsize = AtomicUsize::new(0);
        struct SlowExit;
        impl Drop for SlowExit {
            fn drop(&mut self) {
                thread::sleep(core::time::Duration::from_millis(50));
                EXITED.fetch_add(1, Relaxed);
            }
        }
        std::thread_local!(static EXIT: SlowExit = const { SlowExit });
        let both_running = Barrier::new(2);
        results(&at_most(2), 2, |_| EXIT.with(|_| _ = both_running.wait()));
        assert_eq!(EXITED.load(Relaxed), 2);
    }

    #[test]
    #[should_panic = "job 3"]
    fn a_panic_reaches_the_caller() {
        results(&at_most(2), 9, |at| assert!(at != 3, "job {at}"));
    }
}
