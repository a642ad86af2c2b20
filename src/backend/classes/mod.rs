//! Goals with free cells and equal tiles.
//!
//! Any such goal may be asked for, so no table can be ready for it. A search starts with the
//! estimate in [`boxes`], which needs none. Whenever the searches for a goal have taken about as
//! long as larger [`databases`] would take to build, those are built. So an easy board waits for
//! nothing, and a hard board or a batch gets tables that repay their cost. `docs/search.md`
//! explains the method.

mod boxes;
mod breadth_first;
mod databases;
mod matching;
mod placements;
mod plan;
mod quick;
mod search;
mod tables;
#[cfg(test)]
mod tests;

pub use self::boxes::estimate;
pub use self::quick::quick;
pub use self::tables::{Tables, shortest};
