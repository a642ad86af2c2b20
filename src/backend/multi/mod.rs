//! The multi-tile metric: complete tables for up to nine cells, and a search for 4×4.
//! `docs/multi-tile.md` explains both.

#[cfg(all(feature = "fifteen", feature = "table-file"))]
pub mod classes;
#[cfg(all(feature = "fifteen", feature = "table-file"))]
pub mod databases;
#[cfg(all(feature = "fifteen", feature = "table-file"))]
pub mod search;
pub mod tables;
#[cfg(all(feature = "fifteen", feature = "table-file"))]
mod view;
pub mod walk;
