//! The bytes of table files: complete tables for up to 12 cells, and pattern databases for 4×4
//! and 5×5.

mod blocks;
#[cfg(feature = "std")]
pub mod build;
#[cfg(feature = "std")]
mod chunks;
mod descent;
pub mod error;
mod header;
#[cfg(feature = "fifteen")]
mod pages;
#[cfg(all(feature = "fifteen", feature = "std"))]
mod pattern_build;
#[cfg(feature = "fifteen")]
pub mod pattern_table;
mod prefix;
pub mod rare;
#[cfg(all(feature = "fifteen", feature = "std"))]
mod splits;
pub mod table;
#[cfg(feature = "std")]
mod verify;
