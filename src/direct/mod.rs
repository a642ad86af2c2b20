//! The calls that need no `Engine`: each goes straight to one table.

#[cfg(feature = "table-file")]
pub mod grid_solver;
pub mod solve;
mod solve15;
pub mod solver;
#[cfg(feature = "table-file")]
pub mod table;
pub mod tiny;
