//! JSON Lines and JSON documents, an object at a time.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::vec::Vec;

use super::columns::Columns;
use super::convert::Records;
use super::event::Event;
use super::members::Members;
use super::options::Options;
use super::table::Progress;
use crate::text::chars::split_comment;
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::grammar::is_empty;
use crate::text::lines::{Lines, MAX_LEN, fatal, past_limit, text_of};
use crate::text::note::Note;

/// An object longer than this is not parsed again after every read, which would take quadratic time.
const LONG: usize = 64 << 10;
/// How far to look for an object's first key and its colon.
const LOOK_AHEAD: usize = 1 << 10;

/// Whether `bytes` start an object or an array of them, and not a board in brackets. `None` if they
/// end too soon to tell.
pub fn starts(bytes: &[u8]) -> Option<bool> {
    let start = &bytes[..bytes.len().min(LOOK_AHEAD)];
    let is_bracket = |first: &u8| matches!(first, b'[' | b'{');
    if start
        .iter()
        .find(|byte| !matches!(byte, b' ' | b'\t'))
        .is_some_and(|first| !is_bracket(first))
    {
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

/// The place in a run of objects.
#[derive(Default)]
pub struct Json {
    /// The line of the open array's `[`.
    array: Option<u64>,
    /// The line on which the last object ended.
    last_line: u64,
    /// How many bytes were too few for the object in hand.
    tried: usize,
    /// Whether a fault has hidden where the next record starts.
    pub is_lost: bool,
}

impl Json {
    pub fn step<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        records: &mut Records,
        options: &Options,
        notes: &mut VecDeque<Note>,
    ) -> io::Result<Progress> {
        if let Some(progress) = self.seek_object(lines) {
            return Ok(progress);
        }
        if self.tried > LONG && !self.may_now_be_whole(lines) {
            return Ok(Progress::Starved);
        }
        let (line, has_ended, bytes) = (lines.number + 1, lines.has_ended(), lines.unread());
        self.tried = bytes.len();
        let mut objects = serde_json::Deserializer::from_slice(bytes).into_iter::<Members>();
        match objects.next() {
            Some(Ok(mut members)) => {
                members.add_paths(options.selectors().map(|field| &*field.text));
                let names = records.columns.names.iter().map(|name| name.as_bytes());
                if !members.names().eq(names) {
                    let columns = Columns::new(members.names(), options);
                    records.set_columns(columns, options).map_err(|error| fatal(error.at(line)))?;
                }
                let event = records.read(&members, line, options, notes).map_err(fatal)?;
                let len = objects.byte_offset();
                lines.pass(len);
                (self.tried, self.last_line) = (0, lines.number + 1);
                Ok(Progress::Event(event))
            }
            Some(Err(error)) if error.is_eof() && bytes.len() > MAX_LEN => {
                Err(fatal(past_limit("the record is longer than 64 MiB").at(line)))
            }
            Some(Err(error)) if has_ended || !error.is_eof() => Ok(self.recover(&error, lines)),
            _ => Ok(Progress::Starved),
        }
    }

    /// Passes over what is between objects. `None` means that one comes next.
    #[inline]
    fn seek_object<R: Read>(&mut self, lines: &mut Lines<R>) -> Option<Progress> {
        loop {
            let (line, has_ended, bytes) = (lines.number + 1, lines.has_ended(), lines.unread());
            match (bytes.first(), self.array) {
                (None, Some(line)) if has_ended => {
                    return Some(
                        self.lose(line, "the array is not closed, so the input may be cut short"),
                    );
                }
                (None, _) => return Some(Progress::Starved),
                (Some(b' ' | b'\t' | b'\r' | b'\n'), _) => {}
                (Some(b','), array) if array.is_some() || line == self.last_line => {}
                (Some(b']'), Some(_)) => (self.array, self.last_line) = (None, line),
                (Some(b'{'), _) | (_, Some(_)) => return None,
                (Some(b'['), None) => self.array = Some(line),
                (Some(_), None) => return Some(pass_other_line(lines)),
            }
            lines.pass(1);
        }
    }

    /// Whether a long object's bytes have doubled, or its first line has just ended.
    fn may_now_be_whole<R: Read>(&self, lines: &mut Lines<R>) -> bool {
        lines.has_ended()
            || lines.unread().len() > (2 * self.tried).min(MAX_LEN)
            || lines.peek().is_some_and(|line| line.len() >= self.tried)
    }

    /// Deals with an object that is no JSON. The next can be found only where each has a line to itself.
    fn recover<R: Read>(&mut self, error: &serde_json::Error, lines: &mut Lines<R>) -> Progress {
        let line = lines.number + 1;
        let shares_line = self.array.is_some_and(|start| line == start || line == self.last_line);
        let Some(text) = (if shares_line { Some(&[][..]) } else { lines.peek() }) else {
            return Progress::Starved;
        };
        // A line that is cut short fails within the next few.
        if shares_line || error.line() > 4 || text.trim_ascii() == b"{" {
            let template =
                "this is not valid JSON, or not an object, so no later record can be found";
            return self.lose(line + (error.line() as u64).saturating_sub(1), template);
        }
        let is_on_line = error.line() == 1 && !error.is_eof();
        let at = if is_on_line { error.column().saturating_sub(1).min(text.len()) } else { 0 };
        let template = match str::from_utf8(text) {
            Ok(_) if error.is_data() && text.starts_with(b"{") => {
                "the record has more than 131,072 fields"
            }
            Ok(_) => "the line is not one valid JSON object",
            Err(_) => "the line is not valid JSON, which must be UTF-8",
        };
        let progress = invalid(line, template, &text_of(&text[at..]));
        lines.pass_line();
        self.tried = 0;
        progress
    }

    fn lose(&mut self, line: u64, template: &'static str) -> Progress {
        self.is_lost = true;
        invalid(line, template, "")
    }
}

/// Deals with a line that starts no JSON.
fn pass_other_line<R: Read>(lines: &mut Lines<R>) -> Progress {
    const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
    let number = lines.number + 1;
    let Some(line) = lines.peek() else { return Progress::Starved };
    if line.starts_with(BYTE_ORDER_MARK) {
        lines.pass(BYTE_ORDER_MARK.len());
        return Progress::Passed;
    }
    let progress = match &*text_of(line) {
        text if is_empty(split_comment(text).0) => Progress::Passed,
        text => invalid(number, "the line is not a JSON object, as those before it are", text),
    };
    lines.pass_line();
    progress
}

fn invalid(line: u64, template: &'static str, text: &str) -> Progress {
    let error = ParseError::new(ParseErrorKind::Record, template).quoting(text).at(line);
    Progress::Event(Event::Invalid(error, Vec::new()))
}
