//! The puzzle and the layouts of its tables.
//!
//! `build.rs` mounts this folder too, so the code that writes a table is the code that reads it.
//! That rules out feature gates and target `cfg`s here. Dependents run it at opt-level 0, which
//! is one reason for the `while` loops; `const fn` is the other.

pub mod fold;
pub mod lehmer;
pub mod moves;
pub mod parents;
pub mod phase;
pub mod position;
pub mod shape;
pub mod square;
