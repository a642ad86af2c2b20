//! The tables for a goal with free cells or equal tiles, which last as long as it is asked about.

#[cfg(feature = "std")]
use std::{
    sync::{Mutex, MutexGuard},
    thread,
};

use crate::backend::classes::Tables;
use crate::value::Classes;

#[cfg(feature = "std")]
pub type Held = alloc::sync::Arc<Tables>;
#[cfg(not(feature = "std"))]
pub type Held = Tables;

#[cfg(feature = "std")]
type Latest = Option<(Classes, Held)>;

/// Only the latest goal's are kept, which bounds an engine's memory. Without `std` there is no
/// lock, so each search has its own.
#[derive(Default)]
pub struct ClassTables {
    #[cfg(feature = "std")]
    latest: Mutex<Latest>,
}

impl ClassTables {
    #[cfg(feature = "std")]
    pub fn get(&self, classes: &Classes) -> Held {
        let kept = |latest: &Latest| {
            let (kept, tables) = latest.as_ref()?;
            (kept == classes).then(|| Held::clone(tables))
        };
        if let Some(tables) = self.lock().and_then(|latest| kept(&latest)) {
            return tables;
        }
        // This takes too long to do under the lock.
        let tables = Held::new(Tables::new(classes));
        let Some(mut latest) = self.lock() else { return tables };
        kept(&latest).unwrap_or_else(|| Held::clone(&latest.insert((classes.clone(), tables)).1))
    }

    /// Waiting without end could hang a process that was forked while the lock was held.
    #[cfg(feature = "std")]
    fn lock(&self) -> Option<MutexGuard<'_, Latest>> {
        const TRIES: usize = 10_000;
        (0..TRIES).find_map(|_| self.latest.try_lock().inspect_err(|_| thread::yield_now()).ok())
    }

    #[cfg(not(feature = "std"))]
    pub fn get(&self, classes: &Classes) -> Held {
        Tables::new(classes)
    }
}
