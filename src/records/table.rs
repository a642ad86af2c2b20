//! The rows of CSV, TSV and their like.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, Read};
use std::vec::Vec;

use csv::ByteRecord;

use super::convert::Records;
use super::event::Event;
use super::fields::{Fields, MAX_FIELDS};
use super::options::Options;
use crate::text::chars::{error_value, unquoted};
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::grammar::is_empty;
use crate::text::lines::{Lines, MAX_LEN, fatal, past_limit, text_of};
use crate::text::names::role;
use crate::text::note::Note;
use crate::value::Puzzle;

fn parser(delimiter: u8) -> csv::ReaderBuilder {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

impl Fields for ByteRecord {
    fn len(&self) -> usize {
        self.len()
    }

    #[inline]
    fn bytes(&self, at: usize) -> Cow<'_, [u8]> {
        self.get(at).unwrap_or_default().into()
    }
}

/// Gives the parser a line at a time, so that it never holds text of the next record, and the lines
/// can tell whether that has arrived.
struct Feeder<R> {
    lines: Lines<R>,
    /// The bytes of the record in hand.
    len: usize,
    /// How often the parser has asked for more at the end of the input. The first time it gets a
    /// line ending, so only an open quote makes it ask again.
    ends: u8,
}

impl<R: Read> Read for Feeder<R> {
    fn read(&mut self, part: &mut [u8]) -> io::Result<usize> {
        let len = self.lines.read_line_part(part)?;
        self.len += len;
        if self.len > MAX_LEN {
            let error = past_limit("the record is longer than 64 MiB; is a quote not closed?");
            return Err(fatal(error.at(self.lines.number + 1)));
        }
        self.ends += u8::from(len == 0);
        if (len, self.ends) == (0, 1) { (&b"\n"[..]).read(part) } else { Ok(len) }
    }
}

pub struct Table<R> {
    parser: csv::Reader<Feeder<R>>,
    delimiter: Option<u8>,
    row: ByteRecord,
}

/// What a step of reading records gave.
pub enum Progress {
    Event(Event),
    /// Text that is no record was passed over.
    Passed,
    /// More input is needed.
    Starved,
}

impl<R: Read> Table<R> {
    pub fn new(lines: Lines<R>, delimiter: Option<u8>) -> Table<R> {
        let parser =
            parser(delimiter.unwrap_or(b' ')).from_reader(Feeder { lines, len: 0, ends: 0 });
        Table { parser, delimiter, row: ByteRecord::new() }
    }

    pub fn lines(&mut self) -> &mut Lines<R> {
        &mut self.parser.get_mut().lines
    }

    /// Reads a row, if its first line has arrived.
    #[inline]
    pub fn step(
        &mut self,
        records: &mut Records,
        options: &Options,
        notes: &mut VecDeque<Note>,
    ) -> io::Result<Progress> {
        let Feeder { lines, len, .. } = self.parser.get_mut();
        let line = lines.number + 1;
        let Some(text) = lines.peek() else { return Ok(Progress::Starved) };
        let is_hashed = text.starts_with(b"#");
        // A comment may hold a quote, so only a row with a board's digits goes to the parser.
        let is_comment = is_hashed
            && options.blank != Some('#')
            && error_value(&text_of(text)).is_none()
            && !text.iter().any(|&byte| Some(byte) == self.delimiter);
        if text.is_empty() || is_comment {
            lines.pass_line();
            return Ok(Progress::Passed);
        }
        *len = 0;
        if self.delimiter.is_none() {
            self.row = split(text, None);
            lines.pass_line();
        } else if let Err(error) = self.parser.read_byte_record(&mut self.row) {
            return Err(match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                _ => io::ErrorKind::InvalidData.into(),
            });
        }
        if self.parser.get_ref().ends > 1 {
            let template = "a quote is not closed, so the rest of the input is one field";
            let error = ParseError::new(ParseErrorKind::Record, template);
            return Ok(Progress::Event(Event::Invalid(error.at(line), Vec::new())));
        }
        self.read_row(line, is_hashed, records, options, notes).map_err(fatal)
    }

    #[inline]
    fn read_row(
        &mut self,
        line: u64,
        is_hashed: bool,
        records: &mut Records,
        options: &Options,
        notes: &mut VecDeque<Note>,
    ) -> Result<Progress, ParseError> {
        if self.row.len() > MAX_FIELDS {
            return Err(past_limit("the record has more than 131,072 fields").at(line));
        }
        let width = records.columns.names.len();
        let has_extra = |row: &ByteRecord| {
            row.len() > width && row.iter().skip(width).any(|field| !field.trim_ascii().is_empty())
        };
        if has_extra(&self.row) {
            let joined = rejoined(&self.row, self.delimiter.unwrap_or(b' '));
            self.row = if joined.len() >= width { joined } else { self.row.clone() };
        }
        let (row, is_long) = (&self.row, has_extra(&self.row));
        if is_hashed && is_comment(row, records, options) {
            return Ok(Progress::Passed);
        }
        let event = records.read(row, line, options, notes)?;
        let is_valid = matches!(event, Event::Record(_));
        if !is_valid && is_no_record(row, records).map_err(|error| error.at(line))? {
            return Ok(Progress::Passed);
        }
        // A valid board is in its own column, but text after it may not be.
        if is_long && (!is_valid || options.answers || options.fields) {
            let template = "the record has {} fields, but the header has {}; put quotes around a field that holds the delimiter";
            let error =
                ParseError::new(ParseErrorKind::Record, template).with_figures(&[row.len(), width]);
            return Ok(Progress::Event(Event::Invalid(error.at(line), records.kept(row, options))));
        }
        Ok(Progress::Event(event))
    }
}

/// Whether a row that starts with `#` is no record. An answer that is passed over would count as a
/// pass, so under `check` every row with digits in the board's field is one.
fn is_comment(row: &ByteRecord, records: &Records, options: &Options) -> bool {
    let board = row.joined(&records.columns.board.clone().unwrap_or_default());
    if options.blank == Some('#') || error_value(&row.text(0)).is_some() {
        return false;
    }
    let is_left_out =
        board.strip_prefix('#').is_some_and(|rest| Puzzle::parse(rest, options.size).is_ok());
    let has_digits = board.bytes().filter(u8::is_ascii_digit).count() >= 3;
    !has_digits || (is_left_out && !options.answers)
}

/// Whether a row is empty, a rule, or the header again, as when files are joined.
///
/// # Errors
///
/// If it is another header, under which later rows would be misread.
fn is_no_record(row: &ByteRecord, records: &Records) -> Result<bool, ParseError> {
    let (names, texts) = (&records.columns.names, || (0..row.len()).map(|at| row.text(at)));
    let is_header = row.len() == names.len()
        && texts().zip(names).all(|(text, name)| unquoted(&text) == unquoted(name));
    let is_rule = |text: &str| {
        is_empty(text)
            || (text.contains('-') && text.trim().chars().all(|c| matches!(c, '-' | ':')))
    };
    if is_header || texts().all(|text| is_rule(&text)) {
        return Ok(true);
    }
    let is_name = |text: &Cow<'_, str>| {
        !text.is_empty() && (role(text).is_some() || names.iter().any(|name| name == text))
    };
    let has_digits = row.as_slice().iter().any(u8::is_ascii_digit);
    if !has_digits && row.len() < 100 && texts().filter(is_name).count() >= row.len().max(2) {
        return Err(ParseError::new(
            ParseErrorKind::Ambiguous,
            "this is a second header, with other columns; give each table its own file",
        ));
    }
    Ok(false)
}

/// The fields, with those joined again that are one list without quotes: `[1,2,3]`.
fn rejoined(row: &ByteRecord, delimiter: u8) -> ByteRecord {
    let (mut fields, mut depth, mut is_quoted) = (Vec::<Vec<u8>>::new(), 0, false);
    for field in row {
        match fields.last_mut().filter(|_| depth > 0 || is_quoted) {
            Some(last) => last.extend([&[delimiter], field].concat()),
            None => fields.push(field.into()),
        }
        let count = |marks: &[u8]| field.iter().filter(|byte| marks.contains(byte)).count();
        depth = (depth + count(b"[{(")).saturating_sub(count(b"]})"));
        // After a space, a quote is only text to the parser.
        is_quoted ^= (is_quoted || field.starts_with(b" \"")) && count(b"\"") % 2 == 1;
    }
    fields.into()
}

/// The fields of a line by itself.
pub fn split(line: &[u8], delimiter: Option<u8>) -> ByteRecord {
    let Some(delimiter) = delimiter else {
        return line.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty()).collect();
    };
    let mut fields = ByteRecord::new();
    let mut parser = parser(delimiter).from_reader(line);
    // A slice cannot fail to be read, and any number of fields is allowed.
    let _ = parser.read_byte_record(&mut fields);
    fields
}
