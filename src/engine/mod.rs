//! One face over every back end.

mod backend;
mod batch;
pub mod error;
mod lookup;
mod queries;
pub mod setup;
#[cfg(all(feature = "std", feature = "table-file"))]
mod tables;
