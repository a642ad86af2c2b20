//! Where each table keeps what it knows of a board: one index for its writer and its reader.

pub mod fold;
pub mod parents;
pub mod phase;
