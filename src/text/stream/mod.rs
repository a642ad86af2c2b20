//! Reading a stream in constant memory. [`crate::records`] is its public face.
//!
//! ```text
//! lines ─ reader ─┬─ judge_line, form: short cuts ─┬─ queue: pairs, counts ─ events
//!                 ├─ the grammar of boards         │
//!                 └─ delimited, json ─ columns ────┘
//! ```

mod columns;
mod delimited;
pub mod event;
mod form;
pub mod grids;
mod json;
pub mod judge_line;
pub mod lines;
pub mod options;
mod queue;
pub mod reader;
