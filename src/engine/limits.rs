//! What can stop a search.

use core::ops::ControlFlow;
#[cfg(feature = "std")]
use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use crate::backend::search::Progress;

pub type Watcher<'a> = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync + 'a;

/// The time that one question's searches have left between them. Without `std` there is no clock.
#[derive(Clone, Default)]
pub struct Allowance(#[cfg(feature = "std")] Cell<Option<Duration>>);

impl Allowance {
    #[cfg(feature = "std")]
    pub fn new(time: Option<Duration>) -> Allowance {
        Allowance(Cell::new(time))
    }

    /// Runs `search`, which can ask whether the time is up, and takes off the time that it took.
    pub fn spend<T>(&self, search: impl FnOnce(&dyn Fn() -> bool) -> T) -> T {
        #[cfg(feature = "std")]
        if let Some(left) = self.0.get() {
            let start = Instant::now();
            let outcome = search(&|| start.elapsed() >= left);
            self.0.set(Some(left.saturating_sub(start.elapsed())));
            return outcome;
        }
        search(&|| false)
    }
}
