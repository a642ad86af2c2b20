//! One face over every back end.

mod backend;
mod batch;
#[cfg(feature = "search")]
mod classes;
pub mod error;
#[cfg(all(feature = "std", feature = "table-file"))]
mod given;
#[cfg(feature = "search")]
pub mod lessons;
#[cfg(feature = "search")]
mod limits;
mod lookup;
#[cfg(all(feature = "search", feature = "std"))]
mod parallel;
mod queries;
#[cfg(feature = "search")]
mod quick;
#[cfg(feature = "search")]
mod renamed;
#[cfg(feature = "std")]
mod residues;
mod scrambles;
#[cfg(feature = "search")]
mod search_setup;
#[cfg(feature = "search")]
mod searcher;
#[cfg(feature = "search")]
mod searching;
pub mod setup;
