//! The 4×4 search in the multi-tile metric. `docs/multi-tile.md` explains it.

pub mod classes;
pub mod databases;
pub mod search;
mod view;
