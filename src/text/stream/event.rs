//! What the reader finds.

use std::string::String;
use std::vec::Vec;

use crate::text::error::ParseError;
use crate::text::note::Note;
use crate::value::Puzzle;

/// One thing that a [`Reader`](crate::records::Reader) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A board.
    Record(Record),
    /// Text in the place of one board, pair or record, with a record's [fields](Record::fields).
    /// Reading goes on after it.
    Invalid(ParseError, Vec<Field>),
    /// Something that the writer should know, but that takes no board's place.
    Note(Note),
}

/// A board, and what the text said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The line on which it starts, counted from 1.
    pub line: u64,
    /// The board.
    pub board: Puzzle,
    /// Its own goal: the second of a pair, or a field.
    pub goal: Option<Puzzle>,
    /// Under [`Options::answers`](crate::records::Options::answers), the text of its answer field,
    /// or `None` for a board that is no record. A JSON value that is no string is as it was written,
    /// `null` included.
    pub answer: Option<String>,
    /// Under [`Options::fields`](crate::records::Options::fields), all its fields.
    pub fields: Vec<Field>,
}

impl Record {
    pub(super) fn new(line: u64, board: Puzzle) -> Record {
        Record { line, board, goal: None, answer: None, fields: Vec::new() }
    }
}

/// A column of a CSV record, or a member of a JSON object.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// Its name. A column without one has its position from 1, or is `index` if it is the first.
    pub name: String,
    /// Its text, without quotes or escapes.
    pub text: String,
    /// Whether the text is a JSON value other than a string, as it was written.
    pub is_json: bool,
    /// Whether it holds the board, the goal, or an answer that was asked for.
    pub has_role: bool,
}
