//! Streams of boards of any size, and records that keep their fields.
//!
//! A [`Reader`] takes boards in [any form](crate::text), CSV or TSV under a header, JSON Lines, or a
//! JSON document. Each record gives exactly one [`Event::Record`] or [`Event::Invalid`].
//!
//! ```
//! use tilebase::records::{Event, Options, Reader};
//!
//! let text = "student,board,target,answer\n\"Roe, R\",283104765,spiral,uldr\n";
//! let mut options = Options::default();
//! options.answers = true;
//! options.fields = true;
//! let Some(Ok(Event::Record(record))) = Reader::new(text.as_bytes(), options).next() else { panic!() };
//! assert_eq!(record.board.to_string(), "2831x4765");
//! assert_eq!(record.goal.unwrap().to_string(), "1238x4765");
//! assert_eq!(record.answer.unwrap(), "uldr");
//! assert_eq!((&*record.fields[0].name, &*record.fields[0].text), ("student", "Roe, R"));
//! ```
//!
//! `docs/input.md`, in the package, has the rules, the names of fields and the limits.

//                 ┌─ boards ─ the grammar ────────────────┐
// lines ─ format ─┼─ header ─ table ─┬─ convert: a record ─┴─ goals ─ results ─ outbox
//                 └─ json ─ members ─┘   ├ columns: which field holds what
//                                        └ answers: which field is judged
//
// Every stage gives the text that it does not use to the check, which `results` holds.

mod answers;
mod boards;
#[cfg(feature = "search")]
mod cell_lines;
mod columns;
mod convert;
mod event;
mod fields;
mod format;
mod goals;
mod header;
mod json;
mod members;
mod options;
mod outbox;
mod quotes;
mod reader;
mod results;
mod table;

pub use event::{Event, Field, Record};
pub use options::{Options, Selector};
pub use reader::Reader;
