//! Telling the header of CSV or TSV from a title or a board.

use std::string::{String, ToString};

use super::columns::Columns;
use super::fields::Fields;
use super::splitter::Splitter;
use crate::text::chars::uncommented;
use crate::text::from_str::only_board;
use crate::text::names::{Role, folded, role};
use crate::text::stream::options::Options;

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// Enough to name each cell of the largest board and its goal.
const MAX_LEN: usize = 1 << 20;

/// A line that may head records.
pub struct Header {
    pub splitter: Splitter,
    pub columns: Columns,
}

impl Header {
    /// The line split in the way that shows a board's field, and the most others.
    pub fn of(line: &str, is_first: bool, options: &Options) -> Option<Header> {
        let is_chosen = options.board_field.is_some();
        if !(is_chosen || may_name_fields(line, is_first)) || is_comment(line) {
            return None;
        }
        let delimiters = DELIMITERS.into_iter().filter(|&mark| mark == ',' || line.contains(mark));
        let headers = delimiters.filter_map(|delimiter| {
            let mut splitter = Splitter::new(delimiter);
            let names = splitter.split(line.split_once(" # ").map_or(line, |(names, _)| names));
            let is_board = |name: &String| has_cells(name) && letters(name) < 2;
            let are_names = is_chosen || (names.len() > 1 && !names.iter().any(is_board));
            let columns = Columns::new(names, options);
            (are_names && columns.board.is_some()).then_some(Header { splitter, columns })
        });
        headers.rev().max_by_key(|header| header.columns.names.len())
    }

    /// Whether the line is itself the first record, whose board the user has placed by position.
    pub fn is_record(&self, options: &Options) -> bool {
        let Columns { names, board: Some(board), .. } = &self.columns else { return false };
        let has_positions =
            options.board_field.as_ref().is_some_and(|field| field.positions.is_some());
        let text = names.joined(board);
        // A data frame numbers its columns, and leaves its index unnamed.
        let is_numbered =
            names[0].is_empty() && (text.starts_with("0,1,2,") || text.starts_with("1,2,3,"));
        let is_board = || only_board(&text, options.layout(), options.blank, &mut |_| {}).is_ok();
        let is_name =
            !text.trim_matches([',', ' ']).is_empty() && 2 * letters(&text) >= digits(&text);
        has_positions && !is_numbered && (!is_name || is_board())
    }

    /// Names the columns by their positions, for records that have no header.
    pub fn numbered(mut self) -> Header {
        self.columns.names = (1..=self.columns.names.len()).map(|at| at.to_string()).collect();
        self
    }

    /// Whether the line after it is a record. If not, it is a title such as `Board, by hand`.
    pub fn heads(&mut self, next: &str, options: &Options) -> bool {
        if next.len() > MAX_LEN {
            return true;
        }
        let (fields, columns) = (self.splitter.split(next), &self.columns);
        let board = columns.board.clone().and_then(|board| fields.get(board));
        let has_board = fields.len() > 1 && matches!(board, Some([text]) if has_cells(text));
        // An open quote or a list without quotes hides how many fields there are.
        let has_list = next.contains(['"', '[', '(']) && next.contains(self.splitter.delimiter);
        let hides_fields =
            next.matches('"').count() % 2 == 1 || (has_list && !next.starts_with(['[', '(']));
        let starts_with_list =
            fields.len() > 1 && matches!(board, Some([text]) if text.starts_with(['[', '(']));
        let is_no_title = options.selectors().next().is_some()
            || (columns.goal.is_some() && (fields.len() > 1 || columns.names.len() > 2));
        is_no_title
            || fields.len() == columns.names.len()
            || has_board
            || starts_with_list
            || hides_fields
    }
}

/// A quick test, which spares most lines the parser. Among boards, as when files are joined, a
/// header must say `board` or `goal`.
fn may_name_fields(line: &str, is_first: bool) -> bool {
    if line.len() > MAX_LEN {
        return false;
    }
    let is_main_name = |name| matches!(role(folded(name)), Some((Role::Board | Role::Goal, 0)));
    let has_names = if is_first {
        line.starts_with(DELIMITERS)
            || line.contains(|c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X'))
    } else {
        memchr::memchr2(b'o', b'O', line.as_bytes()).is_some()
            && line.split(DELIMITERS).any(is_main_name)
    };
    let is_commented_board = || uncommented(line) != line && has_cells(uncommented(line));
    has_names && line.contains(DELIMITERS) && !is_commented_board()
}

/// A first column may be named `#`.
fn is_comment(line: &str) -> bool {
    uncommented(line).trim().is_empty()
        && !line.get(1..).is_some_and(|rest| rest.starts_with(DELIMITERS))
}

/// Whether a line above a header is words in one field, or Excel's `sep=;`.
pub fn is_title(line: &str) -> bool {
    let title = line.trim_end_matches(DELIMITERS);
    (!title.contains(DELIMITERS) && letters(title) > 1) || title.starts_with("sep=")
}

fn has_cells(text: &str) -> bool {
    digits(text) >= 5
}

pub fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

fn letters(text: &str) -> usize {
    text.chars().filter(|c| c.is_alphabetic()).count()
}
