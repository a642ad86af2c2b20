//! JSON Lines and JSON documents, an object at a time, with `serde_json`.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Read};
use std::vec::Vec;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::columns::{Columns, MAX_FIELDS, Records, Value};

use super::lines::{Lines, MAX_LEN, fatal};
use super::options::Options;
use super::queue::Queue;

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
        let is_key = first == b'\'' || first.is_ascii_alphabetic();
        Some(first == b'}' || (is_key && *marks.find(|byte| b":,}#".contains(byte))? == b':'))
    };
    decide().or((bytes.len() >= LOOK_AHEAD).then_some(false))
}

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

struct Members<'a>(Vec<(Text<'a>, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::with_capacity(8)))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            if self.0.len() == MAX_FIELDS {
                return Err(A::Error::custom("more than 131,072 fields"));
            }
            self.0.push(member);
        }
        Ok(self)
    }
}

fn value(raw: &RawValue) -> Value<'_> {
    let raw = raw.get();
    match raw.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        Some(text) if !text.contains('\\') => (text.into(), false),
        Some(_) => serde_json::from_str(raw).map_or((raw.into(), true), |Text(text)| (text, false)),
        None => (raw.into(), true),
    }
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
        let has_ended = lines.has_ended();
        loop {
            let (line, bytes) = (lines.number + 1, lines.unread());
            match (bytes.first(), self.array) {
                (None, Some(line)) if has_ended => {
                    queue.add_fault(
                        line,
                        "the array is not closed, so the input may be cut short",
                        "",
                    );
                    return Ok(Progress::Lost);
                }
                (None, _) => return Ok(Progress::Starved),
                (Some(b' ' | b'\t' | b'\r' | b'\n'), _) => {}
                (Some(b','), array) if array.is_some() || line == self.last_line => {}
                (Some(b']'), Some(_)) => (self.array, self.last_line) = (None, line),
                (Some(_), Some(_)) => break,
                (Some(&first), None) => match starts(bytes) {
                    None if !has_ended => return Ok(Progress::Starved),
                    Some(true) if first == b'[' => self.array = Some(line),
                    Some(true) => break,
                    _ => return Ok(Progress::Left),
                },
            }
            lines.pass(1);
        }

        let (line, bytes) = (lines.number + 1, lines.unread());
        // Starting a long object again after every read would take quadratic time.
        let may_be_whole =
            || bytes.iter().rev().take(8).find(|byte| !b" \r\n,]".contains(byte)) == Some(&b'}');
        if bytes.len() < 2 * self.tried
            && !has_ended
            && bytes.len() <= MAX_LEN
            && (self.tried > 1 << 16 && !may_be_whole())
        {
            return Ok(Progress::Starved);
        }
        let mut objects = serde_json::Deserializer::from_slice(bytes).into_iter::<Members>();
        let error = match objects.next() {
            Some(Ok(members)) => {
                add(&members, line, records, options, queue);
                let len = objects.byte_offset();
                lines.pass(len);
                (self.tried, self.last_line) = (0, lines.number + 1);
                return Ok(Progress::Record);
            }
            Some(Err(error)) if error.is_eof() && bytes.len() > MAX_LEN => {
                return Err(fatal(line, "the record is longer than 64 MiB"));
            }
            Some(Err(error)) if has_ended || !error.is_eof() => error,
            _ => {
                self.tried = bytes.len();
                return Ok(Progress::Starved);
            }
        };

        // The next record can be found only where each has a line to itself.
        let Some(text) = lines.peek() else { return Ok(Progress::Starved) };
        let text = text.trim().trim_end_matches(',');
        if text == "{"
            || (self.array.is_some() && (line == self.last_line || self.array == Some(line)))
        {
            let fault = "this is not valid JSON, or not an object, so no later record can be found";
            queue.add_fault(line + (error.line() as u64).saturating_sub(1), fault, "");
            return Ok(Progress::Lost);
        }
        // The line is now decoded, which mends text in a legacy encoding.
        // Python writes `NaN` in JSON, and prints a dictionary with single quotes.
        let quoted = if text.contains('"') {
            text.replace("\": NaN", "\": null")
        } else {
            text.replace('\'', "\"")
        };
        match serde_json::from_str(&quoted) {
            Ok(members) => add(&members, line, records, options, queue),
            Err(_) => queue.add_fault(line, "the line is not a whole JSON object", text),
        }
        lines.next_buffered();
        self.tried = 0;
        Ok(Progress::Record)
    }
}

fn add(
    Members(members): &Members,
    line: u64,
    records: &mut Records,
    options: &Options,
    queue: &mut Queue,
) {
    let names = members.iter().map(|(Text(name), _)| name.as_ref());
    if !names.clone().eq(&records.columns.names) {
        records.columns = Columns::new(names.map(Into::into).collect(), options);
    }
    let event = records.read(line, &|at| value(members[at].1), options, queue);
    queue.add_record(event);
}
