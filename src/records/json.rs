//! JSON Lines and JSON documents, a record at a time. `serde_json` finds where each record ends.

use std::io::{self, Read};
use std::vec::Vec;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::columns::Columns;
use super::convert::{Progress, Records};
use super::event::Event;
use super::fields::Fields;
use super::members::{Items, Members};
use super::options::Options;
use super::results::Results;
use crate::text::chars::split_comment;
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::grammar::is_empty;
use crate::text::lines::{Lines, MAX_LEN, fatal, past_limit, text_of};
use crate::text::skipped::Span;

/// How far to look for an object's first key and its colon.
const LOOK_AHEAD: usize = 1 << 10;
/// A line of JSON Lines that is cut short fails within so many lines.
const REACH_OF_CUT_LINE: usize = 4;

/// What a record is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Object,
    /// An array by itself.
    Array,
    /// An array within the array that is the document.
    InnerArray,
}

/// How much of the next record is known to have arrived.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    Unknown,
    /// What has arrived does not parse, which may only mean that it is cut short.
    InDoubt,
    /// All of it has, or all up to its fault.
    Settled,
}

/// The place in a run of records.
pub struct Json {
    form: Form,
    /// The line of the open document's `[`.
    array: Option<u64>,
    /// The line on which the last record ended.
    last_line: u64,
    arrival: Arrival,
    /// Whether a fault has hidden where the next record starts.
    is_lost: bool,
}

impl Json {
    /// Whether `bytes` start an object or an array of them, and not a board in brackets. `None` if
    /// they end too soon to tell.
    pub fn starts_objects(bytes: &[u8]) -> Option<bool> {
        let start = &bytes[..bytes.len().min(LOOK_AHEAD)];
        let first = start.iter().find(|byte| !matches!(byte, b' ' | b'\t'));
        if first.is_some_and(|first| !matches!(first, b'[' | b'{')) {
            return Some(false);
        }
        let mut marks = start.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).peekable();
        marks.next_if_eq(&b'[');
        let mut decide = || {
            let has_key = marks.next()? == b'{' && marks.next()? == b'"';
            Some(has_key && marks.find(|&byte| byte == b'"').and(marks.next())? == b':')
        };
        decide().or((start.len() == LOOK_AHEAD).then_some(false))
    }

    pub fn of_objects() -> Json {
        Json::of(Form::Object)
    }

    /// Records that are arrays, if the user has placed the board by position and `line` starts one.
    pub fn of_arrays(line: &str, options: &Options) -> Option<Json> {
        let place = options.board_field.as_ref()?.positions.as_ref()?;
        if !line.trim_start().starts_with('[') {
            return None;
        }
        let is_document = match serde_json::from_str::<Vec<&RawValue>>(line) {
            Ok(items) => items.first().is_some_and(|first| {
                serde_json::from_str(first.get()).is_ok_and(|Items(first)| {
                    place.end <= first.len() && options.is_board_sized(&first.joined(place))
                })
            }),
            Err(error) if error.is_eof() => true,
            Err(_) => return None,
        };
        Some(Json::of(if is_document { Form::InnerArray } else { Form::Array }))
    }

    fn of(form: Form) -> Json {
        Json { form, array: None, last_line: 0, arrival: Arrival::Unknown, is_lost: false }
    }

    /// Reads a record, if all of it has arrived.
    pub fn step<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        records: &mut Records,
        options: &Options,
        results: &mut Results,
    ) -> io::Result<Progress> {
        if self.is_lost {
            return Ok(Progress::Lost);
        }
        if let Some(progress) = self.seek_record(lines, results) {
            return Ok(progress);
        }
        let line = lines.number + 1;
        let has_arrived = self.arrival == Arrival::Settled || lines.has_ended();
        let parsed = match self.form {
            Form::Object => first_value::<Members>(lines.unread()),
            _ => first_value(lines.unread()).map(|(Items(members), len)| (members, len)),
        };
        let (mut members, len) = match parsed {
            Ok(parsed) => parsed,
            Err(error) if has_arrived => return Ok(self.recover(&error, lines)),
            Err(_) => {
                self.arrival = Arrival::InDoubt;
                return Ok(Progress::Starved);
            }
        };
        members.add_paths(options.selectors().map(|field| &*field.text));
        if !records.has_names(members.names()) {
            let columns = Columns::new(members.names(), options);
            records.set_columns(columns, options).map_err(|error| fatal(error.at(line)))?;
        }
        let event = records.read(&members, line, options, results).map_err(fatal)?;
        lines.pass(len);
        self.arrival = Arrival::Unknown;
        self.last_line = lines.number + 1;
        Ok(Progress::Event(event))
    }

    /// Waits for more input. Within a record, the parser reads from the stream until it has found the
    /// record's end or its fault. Only then can the two be told apart: a cut `0.5` is a bad number.
    pub fn wait<R: Read>(&mut self, lines: &mut Lines<R>) -> io::Result<()> {
        if self.arrival != Arrival::InDoubt {
            return lines.fill();
        }
        self.arrival = Arrival::Settled;
        match IgnoredAny::deserialize(&mut Deserializer::from_reader(Lookahead { lines, len: 0 })) {
            Err(error) if error.is_io() => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// Passes over what is between records. `None` means that one comes next.
    #[inline]
    fn seek_record<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        results: &mut Results,
    ) -> Option<Progress> {
        loop {
            let line = lines.number + 1;
            let has_ended = lines.has_ended();
            match (lines.unread().first(), self.array) {
                (None, Some(line)) if has_ended => {
                    let template = "the array is not closed, so the input may be cut short";
                    return Some(self.lose(line, template));
                }
                (None, _) => return Some(Progress::Starved),
                (Some(b' ' | b'\t' | b'\r' | b'\n'), _) => {}
                (Some(b','), array) if array.is_some() || line == self.last_line => {}
                (Some(b']'), Some(_)) => {
                    self.array = None;
                    self.last_line = line;
                }
                (Some(b'['), None) if self.form != Form::Array => self.array = Some(line),
                (Some(b'{' | b'['), _) | (_, Some(_)) => return None,
                (Some(_), None) => return Some(pass_other_line(lines, results)),
            }
            lines.pass(1);
        }
    }

    /// Deals with a record that is no JSON. The next can be found only where each has a line to itself.
    fn recover<R: Read>(&mut self, error: &serde_json::Error, lines: &mut Lines<R>) -> Progress {
        let line = lines.number + 1;
        let shares_line = self.array.is_some_and(|start| line == start || line == self.last_line);
        let Some(text) = (if shares_line { Some(&[][..]) } else { lines.peek() }) else {
            return Progress::Starved;
        };
        if shares_line
            || error.line() > REACH_OF_CUT_LINE
            || matches!(text.trim_ascii(), b"{" | b"[")
        {
            let template =
                "this is not valid JSON, or not an object, so no later record can be found";
            return self.lose(line + (error.line() as u64).saturating_sub(1), template);
        }
        let is_on_line = error.line() == 1 && !error.is_eof();
        let at = if is_on_line { error.column().saturating_sub(1).min(text.len()) } else { 0 };
        let starts_record = text.starts_with(if self.form == Form::Object { b"{" } else { b"[" });
        let template = match str::from_utf8(text) {
            Ok(_) if error.is_data() && starts_record => "the record has more than 131,072 fields",
            Ok(_) if self.form == Form::Object => "the line is not one valid JSON object",
            Ok(_) => "the line is not one valid JSON array",
            Err(_) => "the line is not valid JSON, which must be UTF-8",
        };
        let progress = invalid(line, template, &text_of(&text[at..]));
        lines.pass_line();
        self.arrival = Arrival::Unknown;
        progress
    }

    fn lose(&mut self, line: u64, template: &'static str) -> Progress {
        self.is_lost = true;
        invalid(line, template, "")
    }
}

/// The value that starts `bytes`, and its length.
#[inline]
fn first_value<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> serde_json::Result<(T, usize)> {
    let mut values = Deserializer::from_slice(bytes).into_iter();
    let value = values.next().unwrap_or_else(|| Err(serde::de::Error::custom("no value")))?;
    Ok((value, values.byte_offset()))
}

/// Reads the input, but leaves it unread.
struct Lookahead<'a, R> {
    lines: &'a mut Lines<R>,
    len: usize,
}

impl<R: Read> Read for Lookahead<'_, R> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.len > MAX_LEN {
            return Err(fatal(
                past_limit("the record is longer than 64 MiB").at(self.lines.number + 1),
            ));
        }
        if self.lines.unread().len() == self.len && !self.lines.has_ended() {
            self.lines.fill()?;
        }
        let len = (&self.lines.unread()[self.len..]).read(buffer)?;
        self.len += len;
        Ok(len)
    }
}

/// Deals with a line that starts no JSON.
fn pass_other_line<R: Read>(lines: &mut Lines<R>, results: &mut Results) -> Progress {
    const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
    let number = lines.number + 1;
    let Some(line) = lines.peek() else { return Progress::Starved };
    if line.starts_with(BYTE_ORDER_MARK) {
        lines.pass(BYTE_ORDER_MARK.len());
        return Progress::Passed;
    }
    let progress = match &*text_of(line) {
        text if is_empty(split_comment(text).0) => {
            results.check().pass(Span::new(number, text));
            Progress::Passed
        }
        text => invalid(number, "the line is not a JSON object, as those before it are", text),
    };
    lines.pass_line();
    progress
}

fn invalid(line: u64, template: &'static str, text: &str) -> Progress {
    let error = ParseError::new(ParseErrorKind::Record, template).quoting(text).at(line);
    Progress::Event(Event::Invalid(error, Vec::new()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_and_its_colon_tell_objects_from_boards() {
        let starts = |text: &str| Json::starts_objects(text.as_bytes());
        assert_eq!(
            ["[\n {\"a\" :", "{\"1\",", "{{1,2}", "[ {\"a"].map(starts),
            [Some(true), Some(false), Some(false), None]
        );
    }

    #[test]
    fn a_board_in_the_first_item_shows_a_document_of_arrays() {
        let options = Options { board_field: "1".parse().ok(), ..Options::default() };
        let form = |line| Json::of_arrays(line, &options).map(|json| json.form);
        assert!(form(r#"[["1234567x8", 1]]"#) == Some(Form::InnerArray));
        assert!(form("[") == Some(Form::InnerArray));
        assert!(form("[[[1,2,3],[4,5,6],[7,0,8]], 1]") == Some(Form::Array));
        assert!(form("[1,2,3,4,5,6,7,0,8],1").is_none());
    }
}
