//! The library, through its public interface. These tests are one program, so it is linked once.

mod board15;
#[cfg(all(feature = "std", feature = "table-file"))]
mod engine;
mod exhaustive;
#[cfg(all(feature = "fifteen", feature = "std", feature = "table-file"))]
mod fifteen;
#[cfg(feature = "search")]
mod games;
#[cfg(all(feature = "fifteen", feature = "std", feature = "table-file"))]
mod golden;
#[cfg(feature = "search")]
mod grading;
mod layers;
mod moves;
#[cfg(feature = "multi-tile")]
mod multi;
mod oracle;
#[cfg(feature = "alloc")]
mod puzzle;
mod queries;
#[cfg(feature = "search")]
mod quick;
#[cfg(feature = "records")]
mod reading;
mod reference;
#[cfg(all(feature = "search", feature = "std", feature = "table-file"))]
mod searching;
mod seeded;
#[cfg(all(feature = "std", feature = "table-file"))]
mod shapes;
mod sizes;
#[cfg(all(feature = "std", feature = "table-file"))]
mod table_file;
#[cfg(feature = "search")]
mod targets;
mod values;
