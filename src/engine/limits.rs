//! What can stop a search.

use alloc::boxed::Box;
use core::ops::ControlFlow;
#[cfg(feature = "std")]
use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use crate::backend::search::Progress;

pub type Watcher<'a> = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync + 'a;

#[derive(Default)]
pub struct Limits {
    pub is_quick: bool,
    #[cfg(feature = "std")]
    pub timeout: Option<Duration>,
    pub watcher: Option<Box<Watcher<'static>>>,
}

impl Limits {
    pub fn allowance(&self) -> Allowance {
        Allowance {
            #[cfg(feature = "std")]
            left: Cell::new(self.timeout),
        }
    }
}

/// The time that one question's searches have left between them. Without `std` there is no clock.
#[derive(Clone)]
pub struct Allowance {
    #[cfg(feature = "std")]
    left: Cell<Option<Duration>>,
}

impl Allowance {
    /// Runs `search`, which can ask whether the time is up, and takes off the time that it took.
    pub fn spend<T>(&self, search: impl FnOnce(&dyn Fn() -> bool) -> T) -> T {
        #[cfg(feature = "std")]
        if let Some(left) = self.left.get() {
            let start = Instant::now();
            let outcome = search(&|| start.elapsed() >= left);
            self.left.set(Some(left.saturating_sub(start.elapsed())));
            return outcome;
        }
        search(&|| false)
    }
}
