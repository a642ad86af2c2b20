//! Records that name their fields: JSON Lines, and CSV under a header with a `board` column.

use crate::text::chars::{spells, uncommented, unquoted};

const NO_BOARD: &str = "the record has no board";

/// The text of a record's `board` and `goal` fields.
pub struct Record<'a> {
    pub board: Result<&'a str, &'static str>,
    pub goal: Option<&'a str>,
}

impl<'a> Record<'a> {
    /// The record on this line, if it is a JSON object and not a list in braces.
    pub fn json(line: &'a str) -> Option<Record<'a>> {
        let line = unquoted(line).trim_end_matches(',');
        if !line.trim_start_matches(['[', ' ']).starts_with('{') || !uncommented(line).contains(':')
        {
            return None;
        }
        let Some(members) = line.strip_prefix('{').filter(|_| fields(line, '{', true).count() == 2)
        else {
            return Some(Record {
                board: Err("JSON must have one object on each line"),
                goal: None,
            });
        };
        let members = members.strip_suffix('}').unwrap_or(members);
        let value = |name: &str| {
            let mut pairs = fields(members, ',', true).filter_map(|member| member.split_once(':'));
            pairs.find(|(key, _)| spells(unquoted(key), name)).map(|(_, value)| unquoted(value))
        };
        Some(Record {
            board: value("board").ok_or(NO_BOARD),
            goal: value("goal").filter(|goal| *goal != "null"),
        })
    }
}

/// Where a CSV file keeps its boards.
#[derive(Clone, Copy)]
pub struct Columns {
    delimiter: char,
    len: usize,
    board: usize,
    goal: Option<usize>,
}

impl Columns {
    /// The columns that this line heads, if it has several, and `board` or both `start` and `goal`.
    pub fn of_header(line: &str) -> Option<Columns> {
        let line = Some(line).filter(|line| line.contains(['a', 'A'])).map(uncommented)?;
        let delimiter = line.chars().find(|c| matches!(c, ',' | ';' | '\t'))?;
        let names = || fields(line, delimiter, false);
        let column = |name: &str| names().position(|field| spells(unquoted(field), name));
        let goal = column("goal");
        let board = column("board").or_else(|| goal.and(column("start")))?;
        Some(Columns { delimiter, len: names().count(), board, goal })
    }

    pub fn fits(self, line: &str) -> bool {
        fields(line, self.delimiter, false).count() == self.len
    }

    pub fn record(self, line: &str) -> Record<'_> {
        let field = |column: usize| {
            fields(line, self.delimiter, false)
                .nth(column)
                .map(unquoted)
                .filter(|text| !matches!(*text, "" | "invalid"))
        };
        Record { board: field(self.board).ok_or(NO_BOARD), goal: self.goal.and_then(field) }
    }
}

/// Splits at each `delimiter` that is outside quotes and brackets.
fn fields(line: &str, delimiter: char, has_escapes: bool) -> impl Iterator<Item = &str> {
    let (mut is_quoted, mut is_escaped, mut depth) = (false, false, 0_usize);
    line.split(move |c| {
        let splits = c == delimiter && depth == 0 && !is_quoted;
        match c {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = has_escapes,
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        splits
    })
}
