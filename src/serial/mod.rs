//! `Serialize` and `Deserialize`: values as strings, and answers as objects.

mod objects;
#[cfg(feature = "alloc")]
pub mod rows;
mod strings;
