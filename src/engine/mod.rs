//! One face over every back end.

mod backend;
mod batch;
pub mod error;
mod lookup;
mod queries;
pub mod setup;
#[cfg(feature = "table-file")]
mod tables;
