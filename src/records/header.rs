//! Telling the header of a table from a title or a board.

use std::string::ToString;
use std::vec::Vec;

use csv::ByteRecord;

use super::columns::Columns;
use super::fields::Fields;
use super::options::Options;
use super::table::split;
use crate::text::chars::{is_letter, split_comment, unquoted};
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::grammar::Layout;
use crate::text::lines::text_of;

const DELIMITERS: [u8; 4] = *b",;\t|";

/// Enough to name each cell of the largest board and its goal. Only so much of a line is searched.
pub const MAX_LEN: usize = 4 << 20;

/// The first line of a table.
pub struct Header {
    /// `None` if spaces part the fields.
    pub delimiter: Option<u8>,
    pub columns: Columns,
    /// Whether the line is the first record, whose board the user has placed by position.
    pub is_record: bool,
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
        let names = &line[..memchr::memmem::find(line, b" # ").unwrap_or(line.len())];
        let has_positions =
            options.board_field.as_ref().is_some_and(|field| field.positions.is_some());
        let header_by = |delimiter: Option<u8>| {
            let fields = split(names, delimiter);
            let columns = Columns::new(fields.iter(), options);
            let board = columns.board.as_ref()?;
            let is_record = has_positions
                && !is_name(&fields.joined(board))
                && !is_numbered_frame(&fields, board.start);
            (is_chosen || are_names(&fields, &columns)).then_some(Header {
                delimiter,
                columns,
                is_record,
            })
        };
        let delimited = DELIMITERS.into_iter().filter(|delimiter| names.contains(delimiter));
        let header = delimited
            .filter_map(|delimiter| header_by(Some(delimiter)))
            .rev()
            .max_by_key(|header| header.columns.names.len());
        // A chosen field may be the only one, or be found by its position between spaces.
        let header = header.or_else(|| header_by(Some(b',')).filter(|_| is_chosen));
        let Some(mut header) = header.or_else(|| header_by(None).filter(|_| has_positions)) else {
            return Ok(None);
        };
        if header.is_record {
            let board = header.columns.board.clone().unwrap_or_default();
            require_no_header(&header.columns.names[board].join(","), options)?;
            let positions: Vec<_> =
                (1..=header.columns.names.len()).map(|at| at.to_string()).collect();
            header.columns = Columns::new(positions.iter().map(|name| name.as_bytes()), options);
        }
        Ok(Some(header))
    }
}

/// Whether fields are several names, and not a board's cells with a label or a slip among them.
fn are_names(fields: &ByteRecord, columns: &Columns) -> bool {
    let runs = || columns.board.iter().chain(&columns.other_runs);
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
            < if has_bare_numbers { 1 } else { 7 }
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
        && fields.len() > first + 2
        && counts_up(&fields.joined(&(first..first + 3))).is_some()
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
        |(first, len)| len >= 3 && (first == 0 || Layout::is_long(options.layout(), len));
    if !options.is_skip_explicit && options.skip == 0 && counts_up(line).is_some_and(is_header) {
        let template = "the line counts up, so it may be a header or a board";
        return Err(ParseError::new(ParseErrorKind::Ambiguous, template).quoting(line));
    }
    Ok(())
}
