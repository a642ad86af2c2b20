//! What may stand around an answer's moves, or in their place.

use super::token::{Kind, Token, Tokens};
use super::words::{self, Filler};
use crate::text::chars::{lines, normal};

/// `text` without its leading label and its closing remark.
pub fn body(text: &str) -> &str {
    without_remark(without_label(text))
}

/// Whether a body says that there is no solution.
pub fn says_unsolvable(body: &str) -> bool {
    let tokens = Tokens(body).filter(|token| !token.text.starts_with('\\'));
    let is_minus_one = |token: Token<'_>| {
        token.gap.ends_with(|c| normal(c) == '-') && token.text.chars().map(normal).eq(['1'])
    };
    let mut few = tokens.clone();
    (few.next().is_some_and(is_minus_one) && few.next().is_none())
        || words::say_unsolvable(tokens.map(|token| token.text))
}

/// A Markdown heading such as `## Step 2: Up`, which as a comment would hide its move.
pub fn heading_with_move(text: &str) -> Option<&str> {
    let ends_in_move = |line: &str| {
        let last = Tokens(line.trim_start_matches('#')).last();
        last.is_some_and(|word| words::after_moves(word.text).is_empty())
    };
    lines(text).map(str::trim_ascii_start).find(|line| line.starts_with('#') && ends_in_move(line))
}

/// A label is listed words, and perhaps filler and numbers, before a colon or an equals sign.
fn without_label(text: &str) -> &str {
    let Some((label, rest)) = text.split_once([':', '=', '：']) else { return text };
    let mut words =
        Tokens(label).filter(|token| token.kind != Kind::Digits).map(|token| token.text);
    let is_label = words.clone().any(words::is_label)
        && words.all(|word| words::is_label(word) || words::filler(word).is_some());
    if is_label { rest } else { text }
}

/// A remark is in parentheses after the answer, and says something of it: `(4 moves)`. Whatever
/// might go on with the answer is no remark: `(left)`, `(then 8)`, `(twice)`.
fn without_remark(text: &str) -> &str {
    let inside =
        text.trim_end_matches(|c| matches!(normal(c), ' ' | '.')).strip_suffix([')', '）']);
    let Some((body, remark)) = inside.and_then(|inside| inside.rsplit_once(['(', '（'])) else {
        return text;
    };
    let mut words =
        Tokens(remark).filter(|token| token.kind != Kind::Digits).map(|token| token.text);
    let is_prose =
        |word: &str| word.len() > 1 && (words::is_label(word) || words::filler(word).is_none());
    let is_remark = Tokens(body).next().is_some()
        && words.clone().any(is_prose)
        && words.all(|word| {
            let goes_on = matches!(words::filler(word), Some(Filler::Continuing | Filler::Nowhere));
            !goes_on && !words::after_moves(word).is_empty()
        });
    if is_remark { body } else { text }
}
