//! Complete tables for shapes of up to 12 cells, in the bytes of a file.

mod blocks;
#[cfg(feature = "std")]
pub mod build;
mod descent;
pub mod error;
mod header;
pub mod rare;
pub mod table;
#[cfg(feature = "std")]
mod verify;
