//! A single record on a single line, for `str::parse`. It has no allocator, and so cannot use the
//! libraries that read streams of records.

use super::chars::{lines, normal, spells, uncommented, unquoted};
use crate::value::Board;

/// The `board` field, if `text` is one JSON object, or one row under a header.
pub fn board(text: &str) -> Option<&str> {
    let has_cells = |line: &&str| !uncommented(line).trim_matches(is_punctuation).is_empty();
    let (mut above, mut last) = ("", "");
    for line in lines(text).filter(has_cells) {
        if !is_title(above) {
            return None;
        }
        (above, last) = (last, line.trim_matches(' '));
    }
    if let Some(members) = last.strip_prefix('{').filter(|_| is_title(above)) {
        let mut pairs = fields(members.trim_end_matches([',', '}']), ',')
            .filter_map(|member| member.split_once(':'));
        return pairs.find(|(key, _)| spells(unquoted(key), "board")).map(|(_, value)| value);
    }
    let above = uncommented(above);
    let delimiter = above.chars().find(|c| matches!(c, ',' | ';' | '\t'))?;
    let column = |name| fields(above, delimiter).position(|field| spells(unquoted(field), name));
    let board = column("board").or(column("goal").and(column("start")))?;
    fields(last, delimiter)
        .nth(board)
        .filter(|_| fields(last, delimiter).count() == fields(above, delimiter).count())
}

fn is_punctuation(c: char) -> bool {
    matches!(normal(c), ' ' | '\t' | '"' | '\'' | '[' | ']' | '-' | ',' | ';')
}

/// Whether a line is no board and no record: it is a count, or words with few of the tiles.
fn is_title(line: &str) -> bool {
    let tiles = (b'1'..=b'8').filter(|tile| line.as_bytes().contains(tile)).count();
    let is_words = line.chars().filter(|c| c.is_alphabetic()).count() > 1 && tiles < 7;
    line.len() <= 1 || (is_words && !line.contains('{') && Board::named(line).is_none())
}

/// Whether `text` is a record in which some word is a name for the goal.
#[cfg(feature = "alloc")]
pub fn has_goal(text: &str) -> bool {
    use super::names::{Role, folded, role};
    let mut words = text.split(|c: char| !c.is_alphabetic());
    board(text).is_some() && words.any(|word| matches!(role(folded(word)), Some((Role::Goal, _))))
}

/// The names and values of a line that is nearly a JSON object, as Python writes them: with `NaN`
/// or single quotes, say. Escapes stay as they are.
#[cfg(feature = "std")]
pub fn loose_members(line: &str) -> Option<impl Iterator<Item = Option<(&str, &str)>>> {
    let members = line.trim().trim_end_matches(',').strip_prefix('{')?.strip_suffix('}')?;
    Some(fields(members.trim_end_matches([',', ' ']), ',').map(|member| {
        let mut parts = fields(member, ':').map(unquoted);
        parts.next().zip(parts.next()).filter(|_| parts.next().is_none())
    }))
}

/// Splits at each `delimiter` that is outside quotes and brackets.
fn fields(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let (mut is_quoted, mut previous, mut depth) = (false, ' ', 0_usize);
    line.split(move |c| {
        match (core::mem::replace(&mut previous, c), c) {
            ('\\', _) => previous = ' ',
            (_, '"') => is_quoted = !is_quoted,
            (_, '[' | '{') if !is_quoted => depth += 1,
            (_, ']' | '}') if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        c == delimiter && depth == 0 && !is_quoted
    })
}
