//! A folder for each way to solve.

pub mod embedded;
#[cfg(feature = "table-file")]
pub mod file;
#[cfg(feature = "multi-tile")]
pub mod multi;
#[cfg(feature = "search")]
pub mod quick;
#[cfg(feature = "search")]
pub mod search;
