//! Cutting text into rows of words, and the words that are no names.

use alloc::borrow::Cow;
use alloc::string::ToString;
use alloc::vec::Vec;

use crate::text::chars::{normal, number};
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::excerpt::is_unseen;
use crate::value::Target;

/// The usual marks of the blank. Of two that a goal has, the earlier is the blank and the later a name.
const BLANK_MARKS: [&str; 9] = ["_", ".", "-", "*", "null", "None", "0", "x", "X"];

/// Those of them that people also use as names.
pub const MAY_BE_NAMES: [&str; 3] = ["0", "x", "X"];

/// One more than the largest board has.
const TOO_MANY_CELLS: usize = 255 * 255 + 1;

pub type Rows<'a> = Vec<Vec<Cow<'a, str>>>;

/// The cells of each row that has any. A word that `is_packed` has a cell in each character.
pub fn rows<'a>(text: &'a str, is_packed: &dyn Fn(&str) -> bool) -> Result<Rows<'a>, ParseError> {
    let mut rows = Vec::new();
    let mut count = 0;
    for row in text.split(ends_row) {
        let mut found = Vec::new();
        for cell in cells(row, is_packed) {
            count += 1;
            if count == TOO_MANY_CELLS {
                let template = "there are more cells than a 255x255 board has";
                return Err(ParseError::new(ParseErrorKind::Limit, template));
            }
            found.push(spelling(cell)?);
        }
        if !found.is_empty() {
            rows.push(found);
        }
    }
    Ok(rows)
}

pub fn cells<'a>(text: &'a str, is_packed: &dyn Fn(&str) -> bool) -> impl Iterator<Item = &'a str> {
    words(text).flat_map(move |word| {
        let is_packed = is_packed(word);
        word.split_inclusive(move |_| is_packed)
    })
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c| ends_row(c) || ends_word(c)).filter(|word| !word.is_empty())
}

fn ends_row(c: char) -> bool {
    matches!(c, '\n' | '\r') || matches!(normal(c), '/' | ']' | ')')
}

fn ends_word(c: char) -> bool {
    matches!(normal(c), ' ' | '\t' | ',' | ';' | '|' | '"' | '\'' | '[' | '(')
}

/// A cell's text in the one form by which it compares: `07` is `7`, and `？` is `?`.
fn spelling(cell: &str) -> Result<Cow<'_, str>, ParseError> {
    if cell.chars().nth(Target::LONGEST_NAME).is_some() {
        let template = "{text} is too long for a tile's name: the limit is {} characters";
        let error = ParseError::new(ParseErrorKind::Limit, template);
        return Err(error.quoting(cell).with_figures(&[Target::LONGEST_NAME]));
    }
    if cell.contains(|c| is_unseen(c) || c == char::REPLACEMENT_CHARACTER) {
        return Err(ParseError::unrecognised("{text} cannot be a tile's name", cell));
    }
    Ok(match number(cell) {
        Some(value) => value.to_string().into(),
        None if cell.is_ascii() => cell.into(),
        None => cell.chars().map(normal).collect(),
    })
}

/// The marks that may be the blank, the likeliest first.
pub fn blank_marks(stated: Option<&str>) -> impl Iterator<Item = &str> {
    stated.into_iter().chain(BLANK_MARKS)
}

/// The one cell that has the blank's `mark`.
pub fn blank_cell(cells: &[Cow<'_, str>], mark: &str) -> Result<usize, ParseError> {
    let marked: Vec<usize> = (0..cells.len()).filter(|&cell| cells[cell] == mark).collect();
    match marked[..] {
        [cell] => Ok(cell),
        _ => {
            let error = ParseError::new(ParseErrorKind::RepeatedTile, "{text} marks {} blanks");
            Err(error.quoting(mark).with_figures(&[marked.len()]))
        }
    }
}

/// Refuses a row that has not so many cells.
pub fn check_rows(rows: &Rows<'_>, columns: usize) -> Result<(), ParseError> {
    match (1..).zip(rows).find(|(_, row)| row.len() != columns) {
        Some((at, row)) => {
            let error = ParseError::new(ParseErrorKind::Rows, "row {} has {} cells, and not {}");
            Err(error.with_figures(&[at, row.len(), columns]))
        }
        None => Ok(()),
    }
}
