//! The searches back from a goal that fill the tables, for `build.rs` and for table files.

pub mod breadth_first;
pub mod buffer;
#[cfg(feature = "fifteen")]
pub mod databases;
#[cfg(feature = "fifteen")]
pub mod fifteen;
#[cfg(feature = "fifteen")]
pub mod pattern;
#[cfg(feature = "std")]
pub mod residues;
#[cfg(feature = "fifteen")]
pub mod zones;
