//! Long work without the GIL, which Ctrl-C can stop.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use tilebase::Progress;

use crate::error::Fault;

/// Looking for a signal takes the GIL, which a busy thread gives up only after 5 ms.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

thread_local! {
    static LAST_LOOK: Cell<Option<Instant>> = const { Cell::new(None) };
    /// What a signal handler raised during a search, which can itself only give up.
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
}

/// Runs `work` without the GIL. An interruption overrules whatever it gives.
pub fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> Result<T, Fault> + Send,
) -> Result<T, Fault> {
    LAST_LOOK.set(Some(Instant::now()));
    let outcome = py.detach(work);
    RAISED.take().map_or(outcome, |error| Err(error.into()))
}

/// Runs Python's signal handlers, if it is time to.
pub fn poll() -> PyResult<()> {
    RAISED.take().map_or(Ok(()), Err)?;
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
