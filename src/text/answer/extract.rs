//! The marked part of a longer text. All of it is `#[inline]`, so that only a dependent that calls it
//! compiles the searches for substrings.

use super::atoms::{self, FENCE};
use crate::text::chars::{lines, trimmed};
use crate::text::error::{ParseError, ParseErrorKind};

/// The part of `text` that `mark` sets apart, such as a model's final answer.
///
/// | `mark` | Gives |
/// | --- | --- |
/// | `boxed` | What the last `\boxed{…}` holds |
/// | `fence` | What the last code fence holds |
/// | `<name>` | What the last such element holds |
/// | `line:MARK` | What follows the last `MARK`, in any case, to the end of its line |
/// | Any other text | All that follows its last occurrence |
///
/// # Errors
///
/// If there is no such part, or the last one is not closed. An earlier part may be a try that the
/// writer gave up, so it never stands in.
///
/// ```
/// use tilebase::text::extract;
///
/// assert_eq!(extract(r"Not \boxed{up}, but \boxed{left}.", "boxed"), Ok("left"));
/// assert_eq!(extract("path=left\nnodes=2", "line:path="), Ok("left"));
/// assert!(extract("<answer>left", "<answer>").is_err());
/// ```
#[inline]
pub fn extract<'a>(text: &'a str, mark: &str) -> Result<&'a str, ParseError> {
    let name = mark.strip_prefix('<').and_then(|name| name.strip_suffix('>'));
    let after = |mark| text.rsplit_once(mark).map(|(_, after)| after);
    let part = match (mark, name, mark.strip_prefix("line:")) {
        ("", ..) => None,
        ("boxed", ..) => after("\\boxed").and_then(within_braces),
        ("fence", ..) => last_fence(text),
        (_, Some(name), _) if !name.starts_with('/') => last_element(text, name),
        (_, _, Some(mark)) if !mark.is_empty() => rest_of_line(text, mark),
        _ => after(mark),
    };
    let template = "found no whole part that is marked {text}";
    part.ok_or_else(|| ParseError::new(ParseErrorKind::Missing, template).quoting(mark))
}

/// To miss a later `**answer**:` would judge an earlier `Answer:`.
#[inline]
fn rest_of_line<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    let after_mark = |(start, _): (usize, char)| {
        let mut rest = &text[start..];
        for due in mark.chars() {
            let is_bold = due != '*' && rest.len() < text.len() - start;
            let mut chars = if is_bold { rest.trim_start_matches('*') } else { rest }.chars();
            chars.next().filter(|found| found.eq_ignore_ascii_case(&due))?;
            rest = chars.as_str();
        }
        Some(rest)
    };
    let after = text.char_indices().rev().find_map(after_mark)?;
    let line = lines(after).next()?;
    let is_empty = |text: &str| text.chars().all(|c| c.is_whitespace() || c == '*');
    // The answer may be on the next line, and "no moves" would then be a false verdict.
    (!is_empty(line) || is_empty(after)).then_some(line)
}

/// What the braces that start `text` hold.
#[inline]
fn within_braces(text: &str) -> Option<&str> {
    let text = text.trim_start().strip_prefix('{')?;
    let mut depth = 1_usize;
    let end = text.find(|c| {
        depth = depth + usize::from(c == '{') - usize::from(c == '}');
        depth == 0
    });
    end.map(|end| &text[..end])
}

#[inline]
fn last_fence(text: &str) -> Option<&str> {
    if !text.matches(FENCE).count().is_multiple_of(2) {
        return None;
    }
    let (before_closing, _) = text.rsplit_once(FENCE)?;
    let (_, fenced) = before_closing.rsplit_once(FENCE)?;
    let code = &fenced[atoms::language(fenced)..];
    match code.split_once(['\n']) {
        Some((first_line, rest)) if trimmed(first_line).is_empty() => Some(rest),
        _ => Some(code),
    }
}

/// A tag may be in another case, or have spaces or attributes. To miss it would judge an earlier one.
#[inline]
fn last_element<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let tag = text.rmatch_indices('<').find_map(|(at, _)| after_name(&text[at + 1..], name))?;
    let (_, inside) = tag.split_once(['>'])?;
    let is_closing = |&(at, _): &(usize, &str)| after_name(&inside[at + 2..], name).is_some();
    inside.match_indices("</").find(is_closing).map(|(end, _)| &inside[..end])
}

/// The rest of a tag that has this name.
#[inline]
fn after_name<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let (found, rest) = tag.trim_start().split_at_checked(name.len())?;
    let has_ended = rest.starts_with(|c: char| c == '>' || c.is_whitespace());
    (found.eq_ignore_ascii_case(name) && has_ended).then_some(rest)
}
