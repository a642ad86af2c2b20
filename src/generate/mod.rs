//! The searches back from a goal that fill the tables, for `build.rs` and for table files.

pub mod breadth_first;
