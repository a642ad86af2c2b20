//! Reading a stream in constant memory. [`crate::records`] is its public face.
//!
//! ```text
//! lines ─ reader ─┬─ judge_line, form: short cuts ─┬─ queue: pairs, counts ─ events
//!                 ├─ the grammar of boards         │
//!                 └─ records: CSV and JSON ────────┘
//! ```

pub mod event;
mod form;
pub mod grids;
pub mod judge_line;
pub mod lines;
pub mod options;
mod packed;
mod queue;
pub mod reader;
mod records;
