//! Complete tables in memory, for up to nine cells and either metric. They serve the sizes below
//! 3×3, and 3×3 itself in the multi-tile metric.

pub mod tables;
pub mod walk;
