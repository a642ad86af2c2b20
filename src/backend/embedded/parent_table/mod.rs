//! A goal's [parent-move table](crate::layout::parents). The `fast` feature chooses between two
//! kinds with the same methods, so the walks are written once.

#[cfg(feature = "fast")]
mod any_goal;
#[cfg(not(feature = "fast"))]
mod standard_goal;

#[cfg(feature = "fast")]
pub use any_goal::ParentTable;
#[cfg(not(feature = "fast"))]
pub use standard_goal::ParentTable;
