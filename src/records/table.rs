//! The rows of CSV, TSV and their like.

use std::borrow::Cow;
use std::io::{self, Read};
use std::vec::Vec;

use csv::ByteRecord;

use super::columns::Columns;
use super::convert::{Progress, Records};
use super::event::Event;
use super::fields::{Fields, MAX_FIELDS};
use super::header::{parser, split};
use super::options::Options;
use super::quotes::{rejoined, swallows_records};
use super::results::Results;
use crate::text::chars::{error_value, unquoted};
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::grammar::is_empty;
use crate::text::lines::{Lines, MAX_LEN, fatal, past_limit, text_of};
use crate::text::names::role;
use crate::text::skipped::Span;
use crate::value::Puzzle;

/// The tiles of a 2×2 board.
const FEWEST_DIGITS: usize = 3;
/// A wider row is not searched for names, which takes quadratic time.
const WIDEST_SECOND_HEADER: usize = 100;

/// Gives the parser a line at a time, so that it never holds text of the next record, and the lines
/// can tell whether that has arrived.
struct Feeder<R> {
    lines: Lines<R>,
    /// The bytes of the record in hand.
    len: usize,
    /// Whether its first line has ended, and the quotes that have come since.
    is_continued: bool,
    later_quotes: usize,
    /// How often the parser has asked for more at the end of the input. The first time it gets a
    /// line ending, so only an open quote makes it ask again.
    ends: u8,
}

impl<R: Read> Read for Feeder<R> {
    fn read(&mut self, part: &mut [u8]) -> io::Result<usize> {
        let len = self.lines.read_line_part(part)?;
        self.len += len;
        if self.is_continued {
            self.later_quotes += part[..len].iter().filter(|&&byte| byte == b'"').count();
        }
        self.is_continued |= matches!(part[..len], [.., b'\n' | b'\r']);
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

impl<R: Read> Table<R> {
    pub fn new(lines: Lines<R>, delimiter: Option<u8>) -> Table<R> {
        let parser = parser(delimiter.unwrap_or(b' ')).from_reader(Feeder {
            lines,
            len: 0,
            is_continued: false,
            later_quotes: 0,
            ends: 0,
        });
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
        results: &mut Results,
    ) -> io::Result<Progress> {
        let Feeder { lines, len, is_continued, later_quotes, .. } = self.parser.get_mut();
        let line = lines.number + 1;
        let Some(text) = lines.peek() else { return Ok(Progress::Starved) };
        let is_hashed =
            text.starts_with(b"#") && options.blank != Some('#') && !options.has_target();
        // A comment may hold a quote, so only a line that has the delimiter goes to the parser.
        let is_comment = is_hashed
            && error_value(&text_of(text)).is_none()
            && !text.iter().any(|&byte| Some(byte) == self.delimiter);
        if text.is_empty() || is_comment {
            results.check().pass(Span::new(line, &text_of(text)));
            lines.pass_line();
            return Ok(Progress::Passed);
        }
        *len = 0;
        *is_continued = false;
        *later_quotes = 0;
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
        self.read_row(line, is_hashed, records, options, results).map_err(fatal)
    }

    #[inline]
    fn read_row(
        &mut self,
        line: u64,
        is_hashed: bool,
        records: &mut Records,
        options: &Options,
        results: &mut Results,
    ) -> Result<Progress, ParseError> {
        if self.row.len() > MAX_FIELDS {
            return Err(past_limit("the record has more than 131,072 fields").at(line));
        }
        let delimiter = self.delimiter.unwrap_or(b' ');
        let width = records.columns().names.len();
        let has_extra = |row: &ByteRecord| {
            row.len() > width && row.iter().skip(width).any(|field| !field.trim_ascii().is_empty())
        };
        if has_extra(&self.row) {
            let joined = rejoined(&self.row, delimiter);
            if joined.len() >= width {
                self.row = joined;
            }
        }
        let last_line = self.lines().number;
        let row = &self.row;
        let is_long = has_extra(row);
        // A field's own closing quote has no partner, but a stray quote is closed by half of a pair.
        let took_pair = self.parser.get_ref().later_quotes.is_multiple_of(2);
        if last_line > line
            && (is_long
                || took_pair
                || swallows_records(row, delimiter, records.columns(), options))
        {
            let template = "a stray quote joins this record to those up to line {}";
            let error = ParseError::new(ParseErrorKind::Record, template)
                .with_figures(&[last_line as usize]);
            return Ok(Progress::Event(Event::Invalid(error.at(line), Vec::new())));
        }
        if is_hashed && is_comment(row, records.columns(), options) {
            results.check().pass(Span::new(line, &row.joined(&(0..row.len()))));
            return Ok(Progress::Passed);
        }
        let event = records.read(row, line, options, results)?;
        let is_valid = matches!(event, Event::Record(_));
        if !is_valid && is_no_record(row, records.columns()).map_err(|error| error.at(line))? {
            return Ok(Progress::Passed);
        }
        // A valid board in one column is in its place, though text after it may not be. Cells in
        // columns of their own are in their places only if none is lost or added.
        let is_short = row.len() < records.columns().fewest_fields();
        let needs_all =
            !is_valid || options.answers || options.fields || records.columns().has_cell_columns();
        let template = match (is_short, is_long && needs_all) {
            (false, false) => return Ok(Progress::Event(event)),
            (false, true) if !records.columns().has_cell_columns() => {
                "the record has {} fields, but the header has {}; put quotes around a field that holds the delimiter"
            }
            _ => "the record has {} fields, but the header has {}",
        };
        let error =
            ParseError::new(ParseErrorKind::Record, template).with_figures(&[row.len(), width]);
        Ok(Progress::Event(Event::Invalid(error.at(line), records.kept(row, options))))
    }
}

/// Whether a row that starts with `#` is no record. An answer that is passed over would count as a
/// pass, so under `check` every row with digits in the board's field is one.
fn is_comment(row: &ByteRecord, columns: &Columns, options: &Options) -> bool {
    let board = columns.board.as_ref().map(|place| place.text(row)).unwrap_or_default();
    let has_id = row.len() == columns.names.len()
        && columns.board.as_ref().is_some_and(|place| place.fields.start > 0)
        && row[0].get(1).is_some_and(u8::is_ascii_digit);
    if has_id || error_value(&row.text(0)).is_some() {
        return false;
    }
    let is_left_out =
        board.strip_prefix('#').is_some_and(|rest| Puzzle::parse(rest, options.size).is_ok());
    let has_digits = board.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_DIGITS;
    !has_digits || (is_left_out && !options.answers)
}

/// Whether a row is empty, a rule, or the header again, as when files are joined.
///
/// # Errors
///
/// If it is another header, under which later rows would be misread.
fn is_no_record(row: &ByteRecord, columns: &Columns) -> Result<bool, ParseError> {
    let names = &columns.names;
    let texts = || (0..row.len()).map(|at| row.text(at));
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
    if !has_digits
        && row.len() < WIDEST_SECOND_HEADER
        && texts().filter(is_name).count() >= row.len().max(2)
    {
        return Err(ParseError::ambiguous(
            "this is a second header, with other columns; give each table its own file",
        ));
    }
    Ok(false)
}
