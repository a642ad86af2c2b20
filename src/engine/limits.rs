//! What bounds a search, and what can stop it.

use alloc::boxed::Box;
#[cfg(feature = "std")]
use std::{
    cell::Cell,
    time::{Duration, Instant},
};

#[cfg(feature = "fifteen")]
use crate::backend::embedded::batch::VectorPath;
use crate::backend::search::Watcher;
#[cfg(feature = "std")]
use crate::backend::search::threads::Threads;

#[derive(Default)]
pub struct Limits {
    pub is_quick: bool,
    pub effort: u16,
    pub takes_any_shortest: bool,
    #[cfg(feature = "fifteen")]
    pub widest_path: Option<VectorPath>,
    /// For work that may never end.
    #[cfg(feature = "std")]
    pub timeout: Option<Duration>,
    /// For a 4×4 search, which is sure to end within minutes.
    #[cfg(feature = "std")]
    pub fifteen_timeout: Option<Duration>,
    #[cfg(feature = "std")]
    pub threads: Threads,
    pub watcher: Option<Box<Watcher<'static>>>,
}

impl Limits {
    #[cfg_attr(not(feature = "std"), expect(unused_variables, reason = "there is no clock"))]
    pub fn allowance(&self, is_sure_to_end: bool) -> Allowance {
        Allowance {
            #[cfg(feature = "std")]
            left: Cell::new(if is_sure_to_end { self.fifteen_timeout } else { self.timeout }),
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

#[cfg(all(test, feature = "std"))]
mod tests {
    use super::*;

    #[test]
    fn only_work_that_is_sure_to_end_escapes_the_general_limit() {
        let limits = Limits { timeout: Some(Duration::ZERO), ..Limits::default() };
        let is_spent =
            |is_sure_to_end| limits.allowance(is_sure_to_end).spend(|is_spent| is_spent());
        assert_eq!([false, true].map(is_spent), [true, false]);
    }
}
