//! The tables for a goal with free cells or equal tiles, which last as long as it is asked about.

#[cfg(feature = "std")]
use std::sync::Mutex;

use crate::backend::classes::Tables;
use crate::value::Classes;

#[cfg(feature = "std")]
pub type Held = alloc::sync::Arc<Tables>;
#[cfg(not(feature = "std"))]
pub type Held = Tables;

/// Only the latest goal's are kept, which bounds an engine's memory. Without `std` there is no
/// lock, so each search has its own.
#[derive(Default)]
pub struct ClassTables {
    #[cfg(feature = "std")]
    latest: Mutex<Option<(Classes, Held)>>,
}

impl ClassTables {
    #[cfg(feature = "std")]
    pub fn get(&self, classes: &Classes) -> Held {
        // Waiting for the lock could hang a process that was forked while it was held.
        let Ok(mut latest) = self.latest.try_lock() else { return Held::new(Tables::new(classes)) };
        match &*latest {
            Some((kept, tables)) if kept == classes => Held::clone(tables),
            _ => Held::clone(&latest.insert((classes.clone(), Held::new(Tables::new(classes)))).1),
        }
    }

    #[cfg(not(feature = "std"))]
    pub fn get(&self, classes: &Classes) -> Held {
        Tables::new(classes)
    }
}
