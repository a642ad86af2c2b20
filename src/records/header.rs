//! Telling the header of a table from a title or a board.

use std::io::Read;
use std::string::ToString;
use std::vec::Vec;

use csv::ByteRecord;

use super::columns::Columns;
use super::convert::Records;
use super::fields::{Fields, MAX_FIELDS};
use super::options::Options;
use super::results::Results;
use crate::text::chars::{SURELY_A_BOARD, is_letter, split_comment, unquoted};
use crate::text::error::ParseError;
use crate::text::lines::{Lines, past_limit, text_of};
use crate::text::names::role;
use crate::text::skipped::Span;

const DELIMITERS: [u8; 4] = *b",;\t|";

/// Enough to name each cell of the largest board and its goal. Only so much of a line is searched.
const MAX_LEN: usize = 4 << 20;

/// So many fields that count up are no accident.
const SHORTEST_COUNT: usize = 3;

/// The first line of a table.
pub struct Header {
    /// `None` if spaces part the fields.
    pub delimiter: Option<u8>,
    columns: Columns,
    /// Whether the line is the first record, whose board the user has placed by position.
    is_record: bool,
}

impl Header {
    /// The line, split in the way that shows a board's field and the most others.
    ///
    /// # Errors
    ///
    /// If it may be a header or a record.
    pub fn of(line: &[u8], options: &Options) -> Result<Option<Header>, ParseError> {
        let line = &line[..line.len().min(MAX_LEN)];
        let text = text_of(line);
        let is_chosen = options.board_field.is_some();
        let has_names = text.contains(|c| is_letter(c) && !matches!(c, 'x' | 'X'))
            || text.starts_with([',', ';', '\t']);
        if is_comment(&text) || !(is_chosen || has_names) {
            return Ok(None);
        }
        let names = split_remark(line).0;
        let has_positions =
            options.board_field.as_ref().is_some_and(|field| field.positions.is_some());
        // A header, and whether the line has a board in the chosen place.
        let header_by = |delimiter: Option<u8>| {
            let fields = split(names, delimiter);
            let columns = Columns::new(fields.iter(), options);
            let board = &columns.board.as_ref()?.fields;
            let holds_board = has_positions && options.is_board_sized(&fields.joined(board));
            let is_named =
                if options.has_target() { !holds_board } else { is_name(&fields.joined(board)) };
            let is_record = has_positions && !is_named && !is_numbered_frame(&fields, board.start);
            let is_header = match delimiter {
                _ if has_positions => true,
                Some(_) => is_chosen || are_names(&fields, &columns),
                None => {
                    columns.has_cell_columns()
                        && fields.iter().all(|name| name[0].is_ascii_alphabetic())
                }
            };
            is_header.then_some((Header { delimiter, columns, is_record }, holds_board))
        };
        let delimited = DELIMITERS.into_iter().filter(|delimiter| names.contains(delimiter));
        let best = delimited
            .filter_map(|delimiter| header_by(Some(delimiter)))
            .rev()
            .max_by_key(|(header, holds_board)| (*holds_board, header.columns.names.len()));
        // A chosen field may be the only one.
        let best = best.or_else(|| if is_chosen { header_by(Some(b',')) } else { None });
        let mut header = match (best, header_by(None)) {
            (Some((_, false)), Some((spaced, true))) | (None, Some((spaced, _))) => spaced,
            (Some((header, _)), _) => header,
            (None, None) => return Ok(None),
        };
        if header.is_record {
            let board = header.columns.board.as_ref().map_or(0..0, |place| place.fields.clone());
            require_no_header(&header.columns.names[board].join(","), options)?;
            let positions: Vec<_> =
                (1..=header.columns.names.len()).map(|at| at.to_string()).collect();
            header.columns = Columns::new(positions.iter().map(|name| name.as_bytes()), options);
        }
        Ok(Some(header))
    }

    /// Gives the records their columns, and passes over the line unless it is the first of them.
    ///
    /// # Errors
    ///
    /// If it is past a limit, or its columns are refused.
    pub fn start<R: Read>(
        self,
        lines: &mut Lines<R>,
        records: &mut Records,
        options: &Options,
        results: &mut Results,
    ) -> Result<(), ParseError> {
        let number = lines.number + 1;
        let line = lines.peek().unwrap_or_default();
        if self.columns.names.len() > MAX_FIELDS || line.len() > MAX_LEN {
            return Err(past_limit("the header has more than 131,072 fields, or 4 MiB").at(number));
        }
        records.set_columns(self.columns, options).map_err(|error| error.at(number))?;
        if !self.is_record {
            let Columns { board, names, .. } = records.columns();
            let chosen = board.iter().flat_map(|place| place.fields.clone());
            for name in chosen.filter_map(|at| names.get(at)).filter(|name| role(name).is_none()) {
                results.check().pass(Span::new(number, name));
            }
            results.check().pass(Span::new(number, &text_of(split_remark(line).1)));
            lines.pass_line();
        }
        Ok(())
    }
}

pub fn parser(delimiter: u8) -> csv::ReaderBuilder {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

/// The fields of a line by itself. Without a delimiter, spaces part them.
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

/// A header's names, and any comment after them.
fn split_remark(line: &[u8]) -> (&[u8], &[u8]) {
    line.split_at(memchr::memmem::find(line, b" # ").unwrap_or(line.len()))
}

/// Whether fields are several names, and not a board's cells with a label or a slip among them.
fn are_names(fields: &ByteRecord, columns: &Columns) -> bool {
    let runs = || columns.board.iter().chain(&columns.other_runs).map(|place| &place.fields);
    let digits = |(at, field): (usize, &[u8])| {
        let has_letter = field.iter().any(|byte| byte.is_ascii_alphabetic() && *byte != b'x');
        let is_name = has_letter || runs().any(|run| run.contains(&at));
        if is_name { 0 } else { field.iter().filter(|byte| byte.is_ascii_digit()).count() }
    };
    let has_bare_numbers =
        runs().any(|run| fields[run.start].trim_ascii().iter().all(u8::is_ascii_digit));
    let has_second = fields.iter().skip(1).any(|field| !field.trim_ascii().is_empty());
    has_second
        && fields.iter().enumerate().map(digits).sum::<usize>()
            < if has_bare_numbers { 1 } else { SURELY_A_BOARD }
}

fn is_name(text: &str) -> bool {
    let letters = text.chars().filter(|&c| is_letter(c) && c != 'x').count();
    letters > 0
        && 2 * letters >= text.bytes().filter(u8::is_ascii_digit).count()
        && text.parse::<crate::value::Board>().is_err()
}

/// A data frame numbers its columns, and leaves its index unnamed.
fn is_numbered_frame(fields: &ByteRecord, first: usize) -> bool {
    fields.bytes(0).is_empty()
        && fields.len() >= first + SHORTEST_COUNT
        && counts_up(&fields.joined(&(first..first + SHORTEST_COUNT))).is_some()
}

/// A first column may be named `#`.
fn is_comment(line: &str) -> bool {
    split_comment(line).0.trim().is_empty()
        && !line.as_bytes().get(1).is_some_and(|second| DELIMITERS.contains(second))
}

/// The first number and the number of fields, if a line is fields that count up from 0 or 1.
fn counts_up(line: &str) -> Option<(usize, usize)> {
    let fields = || {
        line.trim_end_matches([',', ';', '\t', ' '])
            .split([',', ';', '\t'])
            .map(|field| unquoted(field).parse::<usize>().ok())
    };
    let first = fields().next().flatten().filter(|&first| first <= 1)?;
    (first..)
        .zip(fields())
        .all(|(due, field)| field == Some(due))
        .then(|| (first, fields().count()))
}

/// Refuses a line that counts up as a data frame's header does, unless the user has said what it is.
///
/// A short row from 1, such as `1,2,3`, is the top of too many grids to refuse. Were it a header,
/// the row left over would be an error.
pub fn require_no_header(line: &str, options: &Options) -> Result<(), ParseError> {
    let is_header =
        |(first, len)| len >= SHORTEST_COUNT && (first == 0 || options.layout().is_long(len));
    let is_settled = options.is_skip_explicit || options.skip > 0 || options.has_target();
    if !is_settled && counts_up(line).is_some_and(is_header) {
        let template = "the line counts up, so it may be a header or a board";
        return Err(ParseError::ambiguous(template).quoting(line));
    }
    Ok(())
}
