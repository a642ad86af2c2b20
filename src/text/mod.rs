//! Boards and moves as people write them.
//!
//! One grammar serves [`str::parse`], which needs no allocator, and the streaming `Reader` of the
//! `records` module. Text is read as its writer meant it, or refused with the cause.
//!
//! ```
//! use tilebase::Board;
//!
//! let forms = [
//!     "2 3 4 1 5 x 7 6 8",
//!     "234150768",
//!     "2 3 4/1 5 _/7 6 8",
//!     "[[2, 3, 4], [1, 5, None], [7, 6, 8]]",
//!     "2,3,4\n1,5,\n7,6,8",
//!     "# a comment\n3\n02 03 04\n01 05 00\n07 06 08",
//!     "２３４１５ｘ７６８",
//!     "sample",
//! ];
//! for form in forms {
//!     assert_eq!(form.parse::<Board>()?.to_string(), "23415x768");
//! }
//! # Ok::<(), tilebase::ParseError>(())
//! ```
//!
//! `docs/input.md`, in the package, has every form and the rules that decide between them.

pub(crate) mod answer;
pub(crate) mod chars;
pub(crate) mod error;
pub(crate) mod excerpt;
pub(crate) mod from_str;
pub(crate) mod grammar;
#[cfg(feature = "std")]
#[cfg_attr(not(feature = "records"), expect(dead_code, reason = "only streams have lines"))]
pub(crate) mod judge_line;
pub(crate) mod lexer;
#[cfg(feature = "records")]
pub(crate) mod lines;
mod moves_from_str;
#[cfg(feature = "search")]
mod named;
pub(crate) mod names;
pub(crate) mod notation;
#[cfg(feature = "records")]
pub(crate) mod note;
pub(crate) mod skipped;

pub use answer::extract::extract;
pub use error::{Cure, ParseError, ParseErrorKind};
pub use notation::Notation;
#[cfg(feature = "records")]
pub use {
    lines::Lines,
    note::{Note, NoteKind},
};
