//! Shortest solutions by iterative deepening, for sizes that have no complete table.
//!
//! [`Deepening`] raises a bound until a depth-first search finds a solution within it. Two such
//! searches are here: [`patterns`] for 4×4 and 5×5, whose nodes are small enough to copy, and
//! [`tableless`] for any size, which moves tiles on one board. The multi-tile metric has two more.
//! `docs/search.md` explains the method.

mod automaton;
mod conflicts;
mod deepen;
mod farthest;
mod meter;
#[cfg(feature = "fifteen")]
pub mod patterns;
#[cfg(all(feature = "fifteen", feature = "table-file"))]
pub mod prefetch;
#[cfg(all(test, feature = "fifteen", feature = "std", feature = "table-file"))]
mod proofs;
#[cfg(feature = "multi-tile")]
pub mod pushes;
pub mod tableless;
#[cfg(feature = "std")]
pub mod threads;
#[cfg(all(feature = "fifteen", feature = "table-file"))]
pub mod two_way;

pub use automaton::Automaton;
pub use deepen::{BRANCH_WORK, Bounded, Deepening, Found};
pub use farthest::farthest;
pub use meter::{Halt, Meter, Progress, Watcher};
