//! CSV and JSON. They are here, and not in [`crate::records`], because `text::Reader` reads them too.
//!
//! ```text
//! header, splitter ─ delimited ─┬─ fields: a record's event ─ columns: which field holds what
//!               members ─ json ─┘
//! ```

mod columns;
pub mod delimited;
pub mod fields;
pub mod header;
pub mod json;
mod members;
mod splitter;
