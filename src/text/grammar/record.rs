//! Records that name their fields: JSON Lines, and CSV under a header with a `board` column.

use crate::text::chars::{spells, unquoted};

/// The text of a record's `board` and `goal` fields.
pub struct Record<'a> {
    pub board: Option<&'a str>,
    pub goal: Option<&'a str>,
}

impl<'a> Record<'a> {
    /// The record on this line, if it is a JSON object and not a list in braces.
    pub fn json(line: &'a str) -> Option<Record<'a>> {
        let members = unquoted(line).strip_prefix('{').filter(|members| members.contains(':'))?;
        let members = members.strip_suffix('}').unwrap_or(members);
        let value = |name: &str| {
            let mut pairs = fields(members, ',', true).filter_map(|member| member.split_once(':'));
            pairs.find(|(key, _)| spells(unquoted(key), name)).map(|(_, value)| unquoted(value))
        };
        Some(Record { board: value("board"), goal: value("goal").filter(|goal| *goal != "null") })
    }
}

/// Where a CSV file keeps its boards.
#[derive(Clone, Copy)]
pub struct Columns {
    delimiter: char,
    board: usize,
    goal: Option<usize>,
}

impl Columns {
    /// The columns that this line heads, if it has several and one of them is `board`.
    pub fn of_header(line: &str) -> Option<Columns> {
        if !line.contains(['b', 'B']) {
            return None;
        }
        let delimiter = line.chars().find(|c| matches!(c, ',' | ';' | '\t'))?;
        let column = |name: &str| {
            fields(line, delimiter, false).position(|field| spells(unquoted(field), name))
        };
        Some(Columns { delimiter, board: column("board")?, goal: column("goal") })
    }

    pub fn record(self, line: &str) -> Record<'_> {
        let field = |column: usize| {
            fields(line, self.delimiter, false)
                .nth(column)
                .map(unquoted)
                .filter(|text| !text.is_empty())
        };
        Record { board: field(self.board), goal: self.goal.and_then(field) }
    }
}

/// Splits at each `delimiter` that is outside quotes and brackets.
fn fields(line: &str, delimiter: char, has_escapes: bool) -> impl Iterator<Item = &str> {
    let (mut is_quoted, mut is_escaped, mut depth) = (false, false, 0_usize);
    line.split_inclusive(move |c| {
        match c {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = has_escapes,
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => return c == delimiter && depth == 0,
        }
        false
    })
    .map(move |field| field.strip_suffix(delimiter).unwrap_or(field))
}
