//! CSV and TSV: finding the header, and splitting records with `csv-core`.

use std::borrow::Cow;
use std::io::{self, Read};
use std::string::String;
use std::vec;
use std::vec::Vec;

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::columns::{Columns, MAX_FIELDS, Records};
use super::event::Event;
use super::lines::{Lines, MAX_LEN, fatal, text_of};
use super::options::Options;
use super::queue::Queue;
use crate::text::chars::{uncommented, unquoted};
use crate::text::error::{Cause, ParseError};
use crate::text::from_str::only_board;
use crate::text::names::{Role, folded, role};

const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub struct Delimited {
    parser: csv_core::Reader,
    delimiter: char,
    /// The record so far: its fields' bytes and ends, and how many of each there are.
    bytes: Vec<u8>,
    ends: Vec<usize>,
    len: (usize, usize),
    /// The first line of the record in hand, and whether it starts with `#`.
    start: Option<(u64, bool)>,
}

/// A line that may head records.
pub struct Header {
    pub table: Delimited,
    pub columns: Columns,
}

impl Header {
    /// The line split in the way that shows a board's field, and the most others.
    pub fn of(line: &str, is_first: bool, options: &Options) -> Option<Header> {
        let is_selected = options.board_field.is_some();
        // Among boards, only a header with a `board` column counts, as when files are joined.
        if !is_selected && !is_first && memchr::memchr2(b'b', b'B', line.as_bytes()).is_none() {
            return None;
        }
        let names_board = |name| role(folded(name)) == Some((Role::Board, 0));
        let has_letters =
            line.contains(|c: char| c.is_alphabetic() && c != 'x') || line.starts_with(DELIMITERS);
        let before_comment = uncommented(line);
        let is_comment =
            before_comment.trim().is_empty() && !line.get(1..)?.starts_with(DELIMITERS);
        let may_be_header = has_letters
            && line.contains(DELIMITERS)
            && (is_first || line.split(DELIMITERS).any(names_board));
        if is_comment
            || !(is_selected || may_be_header)
            || (!is_selected && before_comment != line && has_cells(before_comment))
        {
            return None;
        }
        let headers = DELIMITERS
            .into_iter()
            .filter(|&delimiter| delimiter == ',' || line.contains(delimiter))
            .filter_map(|delimiter| {
                let mut table = Delimited::new(delimiter);
                let names = table.split(line.split_once(" # ").map_or(line, |(names, _)| names));
                let is_header = is_selected
                    || (names.len() > 1
                        && !names.iter().any(|name| has_cells(name) && !has_word(name)));
                let columns = Columns::new(names, options);
                (is_header && columns.board.is_some()).then_some(Header { table, columns })
            });
        headers.rev().max_by_key(|header| header.columns.names.len())
    }

    /// Whether the line is itself the first record, whose board the user has placed by position.
    pub fn is_record(&self, options: &Options) -> bool {
        let has_positions =
            options.board_field.as_ref().is_some_and(|field| field.positions.is_some());
        let text = self.columns.names[self.columns.board.clone().unwrap_or_default()].join(",");
        let has_index = self.columns.names[0].is_empty()
            && ["0,1,2,", "1,2,3,"].iter().any(|start| text.starts_with(start));
        let is_board = || only_board(&text, options.layout(), options.blank, &mut |_| {}).is_ok();
        let letters = text.chars().filter(|c| c.is_alphabetic()).count();
        has_positions
            && !has_index
            && (2 * letters < text.bytes().filter(u8::is_ascii_digit).count() || is_board())
    }

    /// Whether the line after it is a record. If not, it is a title such as `Board, by hand`.
    pub fn heads(&mut self, next: &str, options: &Options) -> bool {
        let (fields, columns) = (self.table.split(next), &self.columns);
        let board = columns.board.clone().and_then(|board| fields.get(board)).unwrap_or_default();
        options.selectors().next().is_some()
            || fields.len() == columns.names.len()
            || (next.contains(['"', '[', '('])
                && !next.starts_with(['[', '('])
                && next.contains(self.table.delimiter))
            || next.matches('"').count() % 2 == 1
            || (fields.len() > 1
                && board.len() == 1
                && (has_cells(&board[0]) || board[0].starts_with(['[', '('])))
            || (columns.goal.is_some() && (fields.len() > 1 || columns.names.len() > 2))
    }
}

fn has_cells(text: &str) -> bool {
    text.bytes().filter(u8::is_ascii_digit).count() >= 5
}

fn has_word(text: &str) -> bool {
    text.chars().filter(|c| c.is_alphabetic()).count() >= 2
}

impl Delimited {
    fn new(delimiter: char) -> Delimited {
        let parser = ReaderBuilder::new().delimiter(delimiter as u8).build();
        Delimited {
            parser,
            delimiter,
            bytes: vec![0; 256],
            ends: vec![0; 16],
            len: (0, 0),
            start: None,
        }
    }

    /// Takes input until the record ends. Returns how much it took, and whether the record ended.
    fn feed(&mut self, input: &[u8]) -> (usize, bool) {
        let mut taken = 0;
        // To the parser, empty input is the end of the file.
        while taken < input.len() && self.len.1 <= MAX_FIELDS {
            let (bytes, ends) = (&mut self.bytes[self.len.0..], &mut self.ends[self.len.1..]);
            let (result, read, written, ended) =
                self.parser.read_record(&input[taken..], bytes, ends);
            (taken, self.len) = (taken + read, (self.len.0 + written, self.len.1 + ended));
            match result {
                ReadRecordResult::Record => return (taken, true),
                ReadRecordResult::OutputFull => self.bytes.resize(self.bytes.len() + (16 << 10), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                _ => {}
            }
        }
        (taken, false)
    }

    fn field(&self, at: usize) -> Cow<'_, str> {
        let ends = &self.ends[..self.len.1];
        let start = at.checked_sub(1).and_then(|before| ends.get(before)).copied().unwrap_or(0);
        ends.get(at).map_or("".into(), |&end| text_of(&self.bytes[start..end]))
    }

    fn split(&mut self, line: &str) -> Vec<String> {
        self.feed(line.as_bytes());
        self.feed(b"\n");
        let fields = (0..self.len.1).map(|at| self.field(at).into()).collect();
        self.parser.reset();
        self.len = (0, 0);
        fields
    }

    /// The fields, with those joined again that are one list without quotes: `[1,2,3]`.
    fn rejoined(&self) -> Vec<String> {
        let (mut fields, mut depth, mut is_quoted) = (Vec::<String>::new(), 0, false);
        for field in (0..self.len.1).map(|at| self.field(at)) {
            match fields.last_mut().filter(|_| depth > 0 || is_quoted) {
                Some(last) => last.extend([self.delimiter].into_iter().chain(field.chars())),
                None => fields.push(field.as_ref().into()),
            }
            depth = (depth + field.matches(['[', '{', '(']).count())
                .saturating_sub(field.matches([']', '}', ')']).count());
            // After a space, a quote is only text to the parser.
            is_quoted ^=
                (is_quoted || field.starts_with(" \"")) && field.matches('"').count() % 2 == 1;
        }
        fields
    }

    /// Reads a record, if it has arrived whole, and says whether it had.
    pub fn step<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        records: &mut Records,
        options: &Options,
        queue: &mut Queue,
    ) -> io::Result<bool> {
        while self.start.is_none() {
            match lines.unread().first().copied() {
                None => return Ok(false),
                Some(b'\n' | b'\r') => lines.pass(1),
                Some(first) => self.start = Some((lines.number + 1, first == b'#')),
            }
        }
        let (line, is_hashed) = self.start.unwrap_or_default();
        let (taken, is_whole) = self.feed(lines.unread());
        lines.pass(taken);
        if self.len.0 > MAX_LEN || self.len.1 > MAX_FIELDS {
            return Err(fatal(
                line,
                "the record has more than 64 MiB or 131,072 fields; is a quote not closed?",
            ));
        } else if !is_whole && !lines.has_ended() {
            return Ok(false);
        } else if !is_whole && !self.feed(b"\n").1 {
            queue.add_fault(
                line,
                "a quote is not closed, so the rest of the input is one field",
                "",
            );
        } else {
            self.add_record(line, is_hashed, records, options, queue);
        }
        (self.len, self.start) = ((0, 0), None);
        Ok(true)
    }

    fn add_record(
        &self,
        line: u64,
        is_hashed: bool,
        records: &mut Records,
        options: &Options,
        queue: &mut Queue,
    ) {
        let header = records.columns.names.len();
        let has_more = (header..self.len.1).any(|at| !self.field(at).trim().is_empty());
        let rejoined = has_more.then(|| self.rejoined()).filter(|fields| fields.len() >= header);
        let found = rejoined
            .as_ref()
            .map_or(if has_more { self.len.1 } else { self.len.1.min(header) }, Vec::len);
        let value = |at: usize| match &rejoined {
            Some(fields) => (fields.get(at).map_or("", String::as_str).into(), false),
            None => (self.field(at), false),
        };
        let event = records.read(line, &value, options, queue);
        let is_valid = matches!(event, Event::Record(_));
        if !is_valid {
            let fields: Vec<String> = (0..self.len.1).map(|at| self.field(at).into()).collect();
            let board = records.columns.board.clone().unwrap_or_default();
            let has_digit = |text: &String| text.contains(|c: char| c.is_ascii_digit());
            let is_comment = is_hashed
                && (found != header
                    || (board.start == 0 && options.blank.is_none())
                    || !fields[board].iter().any(has_digit));
            if is_comment
                || fields == records.columns.names
                || fields.iter().all(|field| unquoted(field).is_empty() || field.starts_with("---"))
            {
                return;
            }
            // Files with other columns may have been joined.
            if fields.len() > 1 && !fields.iter().any(has_digit) && options.board_field.is_none() {
                let columns = Columns::new(fields, options);
                if columns.board.is_some() && (columns.goal.is_some() || self.len.1 != header) {
                    return records.columns = columns;
                }
            }
        } else if is_hashed && found != header && options.blank != Some('#') {
            return;
        }
        // A valid board is in its own column, but text after it may not be.
        queue.add_record(if found > header && (!is_valid || options.answers || options.fields) {
            Event::Invalid(
                ParseError::new(Cause::FieldCount { found, header }, "").at(line),
                records.fields(&value, options),
            )
        } else {
            event
        });
    }
}
