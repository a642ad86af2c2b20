//! JSON Lines and JSON documents, an object at a time.

use std::io::{self, Read};
use std::string::String;
use std::vec::Vec;

use super::columns::{Columns, MAX_FIELDS};
use super::fields::{Context, Records, Roles};
use super::members::{self, Members};
use crate::text::lone_record;
use crate::text::stream::lines::{Lines, MAX_LEN, fatal, text_of};
use crate::text::stream::options::Options;
use crate::text::stream::queue::Queue;

/// An object longer than this is not parsed again after every read, which would take quadratic time.
const LONG: usize = 64 << 10;
/// How far into a line to look for an object's first key and its colon.
const LOOK_AHEAD: usize = 1 << 10;

/// Whether `bytes` start an object or an array of them, and not a board in brackets. `None` if they
/// end too soon to tell.
pub fn starts(bytes: &[u8]) -> Option<bool> {
    let first = bytes.iter().take(LOOK_AHEAD).find(|byte| !matches!(byte, b' ' | b'\t'));
    if first.is_some_and(|first| !matches!(first, b'[' | b'{')) {
        return Some(false);
    }
    let mut marks =
        bytes.iter().take(LOOK_AHEAD).filter(|byte| !byte.is_ascii_whitespace()).peekable();
    marks.next_if_eq(&&b'[');
    let mut decide = || {
        if *marks.next()? != b'{' {
            return Some(false);
        }
        let first = *marks.next()?;
        if first == b'"' {
            marks.find(|&&byte| byte == b'"')?;
            return Some(*marks.next()? == b':');
        }
        // A key without double quotes is no JSON, but the message should say so.
        let is_key = first == b'\'' || first.is_ascii_alphabetic();
        Some(first == b'}' || (is_key && *marks.find(|byte| b":,}#".contains(byte))? == b':'))
    };
    decide().or((bytes.len() >= LOOK_AHEAD).then_some(false))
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
}

pub enum Progress {
    Record,
    Starved,
    /// The next text is no JSON.
    Left,
    /// A fault hides where the next record starts.
    Lost,
}

impl Json {
    pub fn step<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        records: &mut Records,
        options: &Options,
        queue: &mut Queue,
    ) -> io::Result<Progress> {
        match (self.seek_object(lines), self.array) {
            (None, _) => {}
            (Some(Progress::Starved), Some(line)) if lines.has_ended() => {
                queue.add_fault(line, "the array is not closed, so the input may be cut short", "");
                return Ok(Progress::Lost);
            }
            (Some(progress), _) => return Ok(progress),
        }
        if self.tried > LONG && !self.may_now_be_whole(lines) {
            return Ok(Progress::Starved);
        }
        let (line, has_ended, bytes) = (lines.number + 1, lines.has_ended(), lines.unread());
        self.tried = bytes.len();
        let mut objects = serde_json::Deserializer::from_slice(bytes).into_iter::<Members>();
        match objects.next() {
            Some(Ok(members)) => {
                add(&members, records, &mut Context { line, options, queue });
                let len = objects.byte_offset();
                lines.pass(len);
                (self.tried, self.last_line) = (0, lines.number + 1);
                Ok(Progress::Record)
            }
            Some(Err(error)) if error.is_eof() && bytes.len() > MAX_LEN => {
                Err(fatal(line, "the record is longer than 64 MiB"))
            }
            Some(Err(error)) if has_ended || !error.is_eof() => {
                Ok(self.recover(&error, lines, records, &mut Context { line, options, queue }))
            }
            _ => Ok(Progress::Starved),
        }
    }

    /// Takes the next object, if `read` makes something of it.
    #[inline]
    pub fn take_plain<R: Read, T>(
        &mut self,
        lines: &mut Lines<R>,
        columns: &Columns,
        read: impl Fn(Roles) -> Option<T>,
    ) -> Option<T> {
        if self.tried > 0 || self.seek_object(lines).is_some() {
            return None;
        }
        let (texts, len) = members::roles(lines.unread(), columns)?;
        let item = read(texts)?;
        lines.pass(len);
        self.last_line = lines.number + 1;
        Some(item)
    }

    /// Passes over what is between objects. `None` means that one comes next.
    fn seek_object<R: Read>(&mut self, lines: &mut Lines<R>) -> Option<Progress> {
        loop {
            let (line, has_ended, bytes) = (lines.number + 1, lines.has_ended(), lines.unread());
            match (bytes.first(), self.array) {
                (None, _) => return Some(Progress::Starved),
                (Some(b' ' | b'\t' | b'\r' | b'\n'), _) => {}
                (Some(b','), array) if array.is_some() || line == self.last_line => {}
                (Some(b']'), Some(_)) => (self.array, self.last_line) = (None, line),
                (Some(_), Some(_)) => return None,
                (Some(b'{'), None) if bytes.get(1) == Some(&b'"') => return None,
                (Some(&first), None) => match starts(bytes) {
                    None if !has_ended => return Some(Progress::Starved),
                    Some(true) if first == b'[' => self.array = Some(line),
                    Some(true) => return None,
                    _ => return Some(Progress::Left),
                },
            }
            lines.pass(1);
        }
    }

    /// Whether a long object's bytes have doubled, or its first line has just ended.
    fn may_now_be_whole<R: Read>(&self, lines: &mut Lines<R>) -> bool {
        lines.has_ended()
            || lines.unread().len() > (2 * self.tried).min(MAX_LEN)
            || lines.line_len().is_some_and(|len| len >= self.tried)
    }

    /// Deals with an object that is no JSON. The next can be found only where each has a line to itself.
    fn recover<R: Read>(
        &mut self,
        error: &serde_json::Error,
        lines: &mut Lines<R>,
        records: &mut Records,
        context: &mut Context,
    ) -> Progress {
        let line = context.line;
        let shares_line = self.array.is_some_and(|start| line == start || line == self.last_line);
        let (len, bytes) = (lines.line_len(), lines.unread());
        let Some(len) = len.or(shares_line.then_some(0)) else { return Progress::Starved };
        // A line that is cut short fails within the next few.
        let spans_lines = error.line() > 4 || bytes[..len].trim_ascii() == b"{";
        if shares_line || spans_lines {
            let fault = "this is not valid JSON, or not an object, so no later record can be found";
            context.queue.add_fault(line + (error.line() as u64).saturating_sub(1), fault, "");
            return Progress::Lost;
        }
        let at = if error.line() == 1 && !error.is_eof() {
            error.column().saturating_sub(1).min(len)
        } else {
            0
        };
        let fault = match str::from_utf8(&bytes[..len]) {
            Ok(_) => "the line is not one valid JSON object",
            Err(_) => "the line is not valid JSON, which must be UTF-8",
        };
        if add_loose(&text_of(&bytes[..len]), records, context).is_none() {
            context.queue.add_fault(line, fault, &text_of(&bytes[at..len]));
        }
        lines.pass_line();
        self.tried = 0;
        Progress::Record
    }
}

fn add(members: &Members, records: &mut Records, context: &mut Context) {
    if !members.names().eq(&records.columns.names) {
        records.columns = Columns::new(members.names().map(Into::into).collect(), context.options);
    }
    let event = records.read(members, context);
    context.queue.add_record(event);
}

/// Programs rely on the board and goal of such lines. Their other text might not come through intact.
fn add_loose(line: &str, records: &mut Records, context: &mut Context) -> Option<()> {
    let wants_text = context.options.fields || context.options.answers;
    let members = lone_record::loose_members(line).filter(|_| !wants_text)?.take(MAX_FIELDS + 1);
    let owned = members.map(|member| member.map(|(name, value)| (name.into(), value.into())));
    let (names, values): (Vec<String>, Vec<String>) = owned.collect::<Option<_>>()?;
    (names.len() <= MAX_FIELDS).then(|| {
        records.columns = Columns::new(names, context.options);
        let event = records.read(&values, context);
        context.queue.add_record(event);
    })
}
