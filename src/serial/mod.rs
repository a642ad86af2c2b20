//! `Serialize` and `Deserialize`: values as strings, and answers as objects.

#[cfg(feature = "search")]
mod lessons;
mod objects;
#[cfg(feature = "alloc")]
pub mod rows;
mod strings;
