//! The marked part of a longer text.

use super::frame::without_language;
use crate::text::error::{ParseError, ParseErrorKind};

/// The part of `text` that `mark` sets apart, such as a model's final answer.
///
/// | `mark` | Gives |
/// | --- | --- |
/// | `boxed` | What the last `\boxed{…}` holds |
/// | `fence` | What the last code fence holds |
/// | `<name>` | What the last such element holds |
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
/// assert!(extract("<answer>left", "<answer>").is_err());
/// ```
pub fn extract<'a>(text: &'a str, mark: &str) -> Result<&'a str, ParseError> {
    let name = mark.strip_prefix('<').and_then(|name| name.strip_suffix('>'));
    let after = |mark| text.rsplit_once(mark).map(|(_, after)| after);
    let part = match (mark, name.filter(|name| !name.starts_with('/'))) {
        ("boxed", _) => after("\\boxed{").and_then(within_braces),
        ("fence", _) => last_fence(text),
        (_, Some(name)) => after(mark).and_then(|after| before_closing(after, name)),
        ("", _) => None,
        _ => after(mark),
    };
    let template = "found no whole part that is marked {text}";
    part.ok_or_else(|| ParseError::new(ParseErrorKind::Missing, template).quoting(mark))
}

/// The text up to the brace that closes an open one.
fn within_braces(text: &str) -> Option<&str> {
    let mut depth = 1_usize;
    let end = text.find(|c| {
        depth = depth + usize::from(c == '{') - usize::from(c == '}');
        depth == 0
    });
    end.map(|end| &text[..end])
}

fn last_fence(text: &str) -> Option<&str> {
    let fences = text.matches("```").count();
    let is_closed = fences > 0 && fences.is_multiple_of(2);
    text.split("```").nth(fences.checked_sub(1).filter(|_| is_closed)?).map(without_language)
}

fn before_closing<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let closes =
        |at: &usize| text[at + 2..].strip_prefix(name).is_some_and(|rest| rest.starts_with('>'));
    text.match_indices("</").map(|(at, _)| at).find(closes).map(|end| &text[..end])
}
