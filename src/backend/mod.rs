//! A folder for each way to solve.

#[cfg(feature = "search")]
pub mod classes;
pub mod embedded;
#[cfg(feature = "table-file")]
pub mod file;
#[cfg(all(feature = "multi-tile", feature = "fifteen", feature = "table-file"))]
pub mod multi;
#[cfg(feature = "search")]
pub mod quick;
#[cfg(feature = "std")]
pub mod residues;
#[cfg(feature = "search")]
pub mod search;
#[cfg(feature = "search")]
pub mod stages;
