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
//! (options.answers, options.fields) = (true, true);
//! let Some(Ok(Event::Record(record))) = Reader::new(text.as_bytes(), options).next() else { panic!() };
//! assert_eq!(record.board.to_string(), "2831x4765");
//! assert_eq!(record.goal.unwrap().to_string(), "1238x4765");
//! assert_eq!(record.answer.unwrap(), "uldr");
//! assert_eq!((&*record.fields[0].name, &*record.fields[0].text), ("student", "Roe, R"));
//! ```
//!
//! `docs/input.md`, in the package, has the rules, the names of fields and the limits.

// lines ─ reader ─┬─ the grammar of boards ─ goals: labels and pairs ─┬─ events
//                 ├─ header ─ table ─┬─ convert: one record ──────────┘
//                 └─ json ─ members ─┘    ├ columns: which field holds what
//                                         └ answers: which field is judged

mod answers;
mod bulk;
mod columns;
mod convert;
mod event;
mod fields;
mod goals;
mod header;
mod json;
mod members;
mod notes;
mod options;
mod queue;
mod reader;
mod table;

pub use event::{Event, Field, Record};
pub use options::{Options, Selector};
pub use reader::Reader;
