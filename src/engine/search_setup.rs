//! Bounding, watching and doing without an engine's searches.

use alloc::boxed::Box;
use core::ops::ControlFlow;
#[cfg(feature = "std")]
use core::{num::NonZero, time::Duration};

#[cfg(doc)]
use super::error::EngineError;
use super::setup::Engine;
#[cfg(feature = "fifteen")]
use crate::backend::embedded::batch::VectorPath;
use crate::backend::search::Progress;
#[cfg(feature = "std")]
use crate::backend::search::threads::Threads;

impl Engine {
    /// Sets whether to answer at once where a shortest solution would take a search. Solutions may
    /// then be longer, and are the same on every machine; distances are not known.
    ///
    /// It needs the `search` feature.
    ///
    /// ```
    /// use tilebase::{Engine, Puzzle, Size};
    ///
    /// let (engine, goal) = (Engine::new().quick(true), Puzzle::standard(Size::new(9, 9)?));
    /// let board = engine.scrambles(&goal, .., 1)?.next().unwrap()?;
    /// assert_eq!(board.apply(engine.solve(&board, &goal)?.unwrap().iter())?, goal);
    /// assert!(!engine.finds_shortest(&goal));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn quick(mut self, is_quick: bool) -> Engine {
        self.search.is_quick = is_quick;
        self
    }

    /// Sets how hard a [quick](Engine::quick) solve tries: about this many times the work, for a
    /// shorter solution. It runs from 1, the default, to 1,000, and any other counts as the nearer.
    ///
    /// It needs the `search` feature.
    ///
    /// ```
    /// use tilebase::{Engine, Puzzle, Size};
    ///
    /// let (engine, goal) = (Engine::new().quick(true).effort(3), Puzzle::standard(Size::new(5, 5)?));
    /// let board = engine.scramble(&goal, .., 1)?;
    /// assert!(engine.solve(&board, &goal)?.unwrap().len() < 130);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn effort(mut self, effort: u16) -> Engine {
        self.search.effort = effort;
        self
    }

    /// Sets whether any shortest solution will do, and not only the first in tie order. A long search
    /// can then stop as soon as its bound meets the length of a quick solution.
    ///
    /// It needs the `search` feature.
    ///
    /// ```
    /// use tilebase::{Engine, Puzzle, Size};
    ///
    /// let (engine, goal) = (Engine::new().any_shortest(true), Puzzle::standard(Size::new(3, 5)?));
    /// let board = engine.scramble(&goal, 30..=30, 1)?;
    /// assert_eq!(engine.solve(&board, &goal)?.unwrap().len(), 30);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn any_shortest(mut self, takes_any: bool) -> Engine {
        self.search.takes_any_shortest = takes_any;
        self
    }

    /// Sets how long the searches for one board may take before they [give up](EngineError::GaveUp).
    ///
    /// It needs the `search` and `std` features.
    #[cfg(feature = "std")]
    #[must_use]
    pub fn with_timeout(mut self, timeout: Option<Duration>) -> Engine {
        self.search.timeout = timeout;
        self.search.fifteen_timeout = timeout;
        self
    }

    /// Sets the time limits that the command has by default: none for a search over 4×4 pattern
    /// databases, which always ends, and 10 seconds for any other, and for each scramble at a distance.
    ///
    /// It needs the `search` and `std` features.
    ///
    /// ```
    /// use tilebase::{Engine, Puzzle, Size};
    ///
    /// let (engine, goal) = (Engine::new().with_usual_timeout(), Puzzle::standard(Size::new(4, 4)?));
    /// assert_eq!(engine.distance(&engine.scramble(&goal, 20..=20, 1)?, &goal)?, Some(20));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "std")]
    #[must_use]
    pub fn with_usual_timeout(mut self) -> Engine {
        self.search.timeout = Some(Duration::from_secs(10));
        self.search.fifteen_timeout = None;
        self
    }

    /// Sets how many cores its searches may use between them. By default that is all: a batch takes
    /// one for each board, and a long search takes those that are left. With 1, it starts no thread.
    /// Answers do not depend on it.
    ///
    /// It needs the `search` and `std` features.
    ///
    /// ```
    /// use std::num::NonZero;
    /// use tilebase::{Engine, Puzzle, Size};
    ///
    /// let (alone, goal) = (Engine::new().with_threads(NonZero::<usize>::MIN), Puzzle::standard(Size::new(3, 5)?));
    /// let board = alone.scramble(&goal, 20..=30, 1)?;
    /// assert_eq!(alone.solve(&board, &goal)?, Engine::new().solve(&board, &goal)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "std")]
    #[must_use]
    pub fn with_threads(mut self, most: NonZero<usize>) -> Engine {
        self.search.threads = Threads::at_most(most);
        self
    }

    /// Sets the widest instructions that a search over pattern databases may use. By default it
    /// takes the widest that the processor has, so this is for tests and benchmarks.
    ///
    /// It needs the `fifteen` feature.
    ///
    /// ```
    /// use tilebase::{Engine, Puzzle, Size, VectorPath};
    ///
    /// let (plain, goal) = (Engine::new().with_vector_path(VectorPath::Portable), Puzzle::standard(Size::new(4, 4)?));
    /// let board = plain.scramble(&goal, 30..=30, 1)?;
    /// assert_eq!(plain.solve(&board, &goal)?, Engine::new().solve(&board, &goal)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "fifteen")]
    #[must_use]
    pub fn with_vector_path(mut self, widest: VectorPath) -> Engine {
        self.search.widest_path = Some(widest);
        self
    }

    /// Sets a function that hears how a search is going, about every millisecond, and can make it
    /// [give up](EngineError::GaveUp). It is called on the thread that asked, even in a batch.
    ///
    /// It needs the `search` feature.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    /// use tilebase::{Engine, EngineError, Puzzle, Size};
    ///
    /// let engine = Engine::new().with_watcher(|progress| if progress.nodes > 10_000 { Break(()) } else { Continue(()) });
    /// let goal = Puzzle::standard(Size::new(6, 6)?);
    /// let board = engine.scrambles(&goal, .., 1)?.next().unwrap()?;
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
