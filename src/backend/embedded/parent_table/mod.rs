//! A goal's [parent-move table](crate::layout::parents). The `fast` feature chooses between two
//! kinds with the same methods, so the walks are written once.

#[cfg(fast)]
mod any_goal;
#[cfg(not(fast))]
mod standard_goal;

#[cfg(fast)]
pub use any_goal::ParentTable;
#[cfg(not(fast))]
pub use standard_goal::ParentTable;
