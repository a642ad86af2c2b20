//! What the reader finds.

use std::borrow::Cow;
use std::boxed::Box;
use std::string::String;
use std::vec::Vec;

use crate::text::error::ParseError;
use crate::text::lines::text_of;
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
    /// or `None` for a board that is no record. A JSON value that is no string stays JSON, `null`
    /// included, but the strings in a list lose their escapes.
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
    /// The name's bytes and the text's, if either is not UTF-8.
    undecoded: Option<Box<[Vec<u8>; 2]>>,
}

impl Field {
    pub(super) fn new(name: &[u8], text: &[u8], is_json: bool, has_role: bool) -> Field {
        let decoded = [name, text].map(text_of);
        let is_utf8 = decoded.iter().all(|text| matches!(text, Cow::Borrowed(_)));
        let undecoded = (!is_utf8).then(|| Box::new([name.into(), text.into()]));
        let [name, text] = decoded.map(Cow::into_owned);
        Field { name, text, is_json, has_role, undecoded }
    }

    /// The bytes of its name and of its text, as the input has them. Where they are not UTF-8, as
    /// in Excel's ordinary CSV, [`name`](Field::name) and [`text`](Field::text) have U+FFFD instead.
    ///
    /// ```
    /// use tilebase::records::{Event, Options, Reader};
    ///
    /// let mut options = Options::default();
    /// options.fields = true;
    /// let first = Reader::new(&b"id,board\nM\xFCller,sample"[..], options).next();
    /// let Some(Ok(Event::Record(record))) = first else { panic!() };
    /// assert_eq!(record.fields[0].bytes(), (&b"id"[..], &b"M\xFCller"[..]));
    /// ```
    #[must_use]
    pub fn bytes(&self) -> (&[u8], &[u8]) {
        match self.undecoded.as_deref() {
            Some([name, text]) => (name, text),
            None => (self.name.as_bytes(), self.text.as_bytes()),
        }
    }
}
