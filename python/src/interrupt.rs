//! Long work without the GIL, which Ctrl-C can stop.

use std::cell::{Cell, OnceCell};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;
use tilebase::Progress;

use crate::error::Error;

/// Looking for a signal takes the GIL, which a busy thread gives up only after 5 ms.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

thread_local! {
    static LAST_LOOK: Cell<Option<Instant>> = const { Cell::new(None) };
    /// What a signal handler raised during a search, which can itself only give up.
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
    /// On a helper thread, where Python runs no handler: whether the caller's was interrupted.
    static IS_STOPPED: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

/// Runs `work` without the GIL. An interruption overrules whatever it gives.
pub fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> Result<T, Error> + Send,
) -> Result<T, Error> {
    LAST_LOOK.set(Some(Instant::now()));
    let outcome = py.detach(work);
    RAISED.take().map_or(outcome, |error| Err(error.into()))
}

/// Runs Python's signal handlers, if it is time to.
pub fn poll() -> PyResult<()> {
    RAISED.take().map_or(Ok(()), Err)?;
    if let Some(is_stopped) = IS_STOPPED.with(|flag| flag.get().map(|flag| flag.load(Relaxed))) {
        return if is_stopped { Err(PyKeyboardInterrupt::new_err(())) } else { Ok(()) };
    }
    if LAST_LOOK.get().is_some_and(|last| last.elapsed() < BETWEEN_LOOKS) {
        return Ok(());
    }
    let outcome = Python::try_attach(|py| py.check_signals());
    LAST_LOOK.set(Some(Instant::now()));
    outcome.unwrap_or(Ok(()))
}

/// Every engine's watcher. Once interrupted, it stops each search until [`detached`] returns.
pub fn watch(_: Progress) -> ControlFlow<()> {
    let Err(error) = poll() else { return ControlFlow::Continue(()) };
    RAISED.set(Some(error));
    ControlFlow::Break(())
}

/// Gives `work` each chunk of `items` with the place of its first, on one thread for every
/// `per_thread` items, up to one a core. The error is the earliest chunk's.
pub fn on_every_core<T: Send>(
    items: &mut [T],
    chunk: usize,
    per_thread: usize,
    work: impl Fn(usize, &mut [T]) -> Result<(), Error> + Sync,
) -> Result<(), Error> {
    let threads = match items.len() / per_thread {
        ..2 => 1,
        most => thread::available_parallelism().map_or(1, NonZero::get).min(most),
    };
    let chunks = Mutex::new((0..).step_by(chunk).zip(items.chunks_mut(chunk)));
    let next = || chunks.lock().unwrap_or_else(PoisonError::into_inner).next();
    let first_error = || {
        std::iter::from_fn(next).find_map(|(first, chunk)| {
            let outcome = work(first, chunk).and_then(|()| Ok(poll()?));
            Some((first, outcome.err()?))
        })
    };
    let is_stopped = Arc::new(AtomicBool::new(false));
    let caller = thread::current();
    let help = || {
        IS_STOPPED.with(|flag| _ = flag.set(Arc::clone(&is_stopped)));
        let error = first_error();
        caller.unpark();
        error
    };
    thread::scope(|scope| {
        // The others do the share of a thread that cannot start.
        let start = |_| thread::Builder::new().spawn_scoped(scope, help).ok();
        let helpers: Vec<_> = (1..threads).filter_map(start).collect();
        let mut own = first_error();
        let is_interrupted = |error: &Option<_>| matches!(error, Some((_, Error::Python(_))));
        while !is_interrupted(&own) && !helpers.iter().all(|helper| helper.is_finished()) {
            thread::park_timeout(Duration::from_micros(200));
            own = poll().err().map(|error| (0, error.into())).or(own);
        }
        if is_interrupted(&own) {
            is_stopped.store(true, Relaxed);
            return own.map_or(Ok(()), |(_, error)| Err(error));
        }
        let others = helpers.into_iter().filter_map(|helper| helper.join().expect("no panic"));
        others.chain(own).min_by_key(|&(first, _)| first).map_or(Ok(()), |(_, error)| Err(error))
    })
}
