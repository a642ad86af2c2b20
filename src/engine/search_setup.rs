//! Bounding, watching and doing without an engine's searches.

use alloc::boxed::Box;
use core::ops::ControlFlow;

#[cfg(doc)]
use super::error::EngineError;
use super::setup::Engine;
use crate::backend::search::Progress;

impl Engine {
    /// Sets whether to answer at once where a shortest solution would take a search. Solutions may
    /// then be longer, and are the same on every machine; distances are not known.
    ///
    /// ```
    /// use tilebase::{Engine, Puzzle, Size};
    ///
    /// let (engine, goal) = (Engine::new().quick(true), Puzzle::standard(Size::new(9, 9)?));
    /// let board = engine.scrambles(&goal, 0..=255, 1)?.next().unwrap()?;
    /// assert_eq!(board.apply(engine.solve(&board, &goal)?.unwrap().iter())?, goal);
    /// assert!(!engine.finds_shortest(&goal));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn quick(mut self, is_quick: bool) -> Engine {
        self.search.is_quick = is_quick;
        self
    }

    /// Sets how long the searches for one board may take before they [give up](EngineError::GaveUp).
    #[cfg(feature = "std")]
    #[must_use]
    pub fn with_timeout(mut self, timeout: Option<core::time::Duration>) -> Engine {
        self.search.timeout = timeout;
        self
    }

    /// Sets a function that hears how a search is going, about every millisecond, and can make it
    /// [give up](EngineError::GaveUp). It is called on the thread that asked, even in a batch.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    /// use tilebase::{Engine, EngineError, Puzzle, Size};
    ///
    /// let engine = Engine::new().with_watcher(|progress| if progress.nodes > 10_000 { Break(()) } else { Continue(()) });
    /// let goal = Puzzle::standard(Size::new(6, 6)?);
    /// let board = engine.scrambles(&goal, 0..=255, 1)?.next().unwrap()?;
    /// assert!(matches!(engine.solve(&board, &goal), Err(EngineError::GaveUp { at_least: 100.., .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_watcher(
        mut self,
        watcher: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Engine {
        self.search.watcher = Some(Box::new(watcher));
        self
    }
}
