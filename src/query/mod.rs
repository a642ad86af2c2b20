//! Every question beyond a plain solve, written once for all sizes and back ends.

pub mod apply;
pub mod boards;
pub mod check;
#[cfg(feature = "search")]
pub mod climb;
mod count;
pub mod distances;
#[cfg(feature = "alloc")]
pub mod draw;
pub mod hint;
#[cfg(feature = "alloc")]
pub mod judgement;
pub mod report;
#[cfg(feature = "search")]
pub mod shorten;
mod shuffle;
pub mod solutions;
#[cfg(any(feature = "alloc", feature = "table-file"))]
pub mod until_error;
pub mod walk;
