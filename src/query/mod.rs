//! Every question beyond a plain solve, written once for all sizes and back ends.

pub mod boards;
pub mod check;
mod count;
pub mod distances;
pub mod hint;
#[cfg(feature = "alloc")]
pub mod judgement;
mod replay;
pub mod report;
mod shuffle;
pub mod solutions;
#[cfg(any(feature = "alloc", feature = "table-file"))]
pub mod until_error;
