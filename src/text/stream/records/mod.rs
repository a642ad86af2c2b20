//! CSV and JSON. They are here, and not in [`crate::records`], because `text::Reader` reads them too.
//!
//! ```text
//! header ─ delimited ─┬─ fields: a record's event ─ columns: which field holds what
//!               json ─┘
//! ```

mod columns;
pub mod delimited;
pub mod fields;
pub mod header;
pub mod json;
mod splitter;
