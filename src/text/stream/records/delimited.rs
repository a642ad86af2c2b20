//! The records of CSV and TSV.

use std::io::{self, Read};
use std::string::String;
use std::vec::Vec;

use super::columns::Columns;
use super::fields::{Context, Fields, Records, Roles};
use super::header::digits;
use super::splitter::Splitter;
use crate::text::chars::{starts_comment, unquoted};
use crate::text::error::{Cause, ParseError};
use crate::text::stream::event::Event;
use crate::text::stream::lines::{Lines, fatal};
use crate::text::stream::options::Options;
use crate::text::stream::queue::Queue;

pub struct Delimited {
    splitter: Splitter,
    /// The first line of the record in hand, and whether it starts with `#`.
    start: Option<(u64, bool)>,
}

impl Delimited {
    pub fn new(splitter: Splitter) -> Delimited {
        Delimited { splitter, start: None }
    }

    /// Reads a record, if it has arrived whole, and says whether it had.
    pub fn step<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        records: &mut Records,
        options: &Options,
        queue: &mut Queue,
    ) -> io::Result<bool> {
        let (line, is_hashed) = loop {
            match (self.start, lines.unread().first().copied()) {
                (Some(start), _) => break start,
                (None, None) => return Ok(false),
                (None, Some(b'\n' | b'\r')) => lines.pass(1),
                (None, Some(first)) => self.start = Some((lines.number + 1, first == b'#')),
            }
        };
        let (taken, is_whole) = self.splitter.feed(lines.unread());
        lines.pass(taken);
        if self.splitter.is_too_large() {
            return Err(fatal(
                line,
                "the record has more than 64 MiB or 131,072 fields; is a quote not closed?",
            ));
        } else if !is_whole && !lines.has_ended() {
            return Ok(false);
        } else if is_whole || self.splitter.feed(b"\n").1 {
            self.add(is_hashed, records, &mut Context { line, options, queue });
        } else {
            queue.add_fault(
                line,
                "a quote is not closed, so the rest of the input is one field",
                "",
            );
        }
        self.splitter.clear();
        self.start = None;
        Ok(true)
    }

    /// Takes records for as long as `read` makes something of them, and says how many.
    pub fn take_plain<R: Read, T>(
        &mut self,
        lines: &mut Lines<R>,
        columns: &Columns,
        slots: &mut [T],
        read: impl Fn(Roles) -> Option<T>,
    ) -> usize {
        if self.start.is_some() {
            return 0;
        }
        let (splitter, unread, mut len, mut taken) = (&mut self.splitter, lines.unread(), 0, 0);
        for slot in slots {
            let (fed, is_whole) = splitter.feed(&unread[len..]);
            let fits = is_whole && splitter.field_count == columns.names.len();
            let texts = || columns.roles().map(|fields| splitter.packed(fields));
            let Some(item) = fits.then(|| read(texts())).flatten() else {
                splitter.reset();
                break;
            };
            splitter.clear();
            (*slot, len, taken) = (item, len + fed, taken + 1);
        }
        lines.pass(len);
        taken
    }

    fn add(&self, is_hashed: bool, records: &mut Records, context: &mut Context) {
        let (fields, header) = (&self.splitter, records.columns.names.len());
        // A spreadsheet may end each row with empty fields.
        if (header..fields.field_count).all(|at| fields.text(at).trim().is_empty()) {
            return add(fields, fields.field_count.min(header), is_hashed, records, context);
        }
        match fields.rejoined() {
            joined if joined.len() >= header => {
                add(&joined, joined.len(), is_hashed, records, context)
            }
            _ => add(fields, fields.field_count, is_hashed, records, context),
        }
    }
}

/// Adds a row of `found` fields, unless it is a comment, a rule or a header.
fn add(
    fields: &impl Fields,
    found: usize,
    is_hashed: bool,
    records: &mut Records,
    context: &mut Context,
) {
    let (options, header) = (context.options, records.columns.names.len());
    let event = records.read(fields, context);
    let is_valid = matches!(event, Event::Record(_));
    if is_hashed
        && starts_comment(fields.text(0).trim_start())
        && is_comment(fields, found, is_valid, &records.columns, options)
    {
        return;
    }
    if !is_valid {
        let texts: Vec<String> = (0..found).map(|at| fields.text(at).into()).collect();
        let is_rule = texts.iter().all(|text| unquoted(text).is_empty() || text.starts_with("---"));
        if is_rule || texts == records.columns.names {
            return;
        } else if let Some(columns) = next_header(texts, header, options) {
            return records.columns = columns;
        }
    }
    // A valid board is in its own column, but text after it may not be.
    let is_misaligned = found > header && (!is_valid || options.answers || options.fields);
    context.queue.add_record(if is_misaligned {
        let error = ParseError::new(Cause::FieldCount { found, header }, "").at(context.line);
        Event::Invalid(error, records.kept(fields, options))
    } else {
        event
    });
}

/// Whether a row that starts with `#` is no record.
fn is_comment(
    fields: &impl Fields,
    found: usize,
    is_valid: bool,
    columns: &Columns,
    options: &Options,
) -> bool {
    let (fits, board) = (found == columns.names.len(), columns.board.clone().unwrap_or_default());
    if is_valid {
        // An answer that is passed over would count as a pass.
        return !fits && options.blank != Some('#') && !options.answers;
    }
    let hides_board = board.start == 0 && options.blank.is_none();
    !fits || hides_board || digits(&fields.joined(&board)) == 0
}

/// The columns of a row that heads another file's records, as when files are joined. A row that
/// only happens to hold the word `board` has as many fields as the rest, and no `goal`.
fn next_header(names: Vec<String>, header: usize, options: &Options) -> Option<Columns> {
    let are_names = names.len() > 1 && names.iter().all(|name| digits(name) == 0);
    let columns =
        (are_names && options.board_field.is_none()).then(|| Columns::new(names, options))?;
    let differs = columns.goal.is_some() || columns.names.len() != header;
    (columns.board.is_some() && differs).then_some(columns)
}
