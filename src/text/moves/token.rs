//! An answer's characters to tokens.

use crate::text::chars::{normal, uncommented};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Digits,
    Arrow,
    /// A run of anything else: `left`, `ull`, `x`, `\boxed`, `?`.
    Word,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The separators just before it.
    pub gap: &'a str,
}

/// The tokens of some text, whose unread part is the field.
#[derive(Clone, Debug)]
pub struct Tokens<'a>(pub &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut rest = self.0.trim_start_matches(|c| kind_of(c).is_none());
        while rest.starts_with(['#', '＃']) && uncommented(rest).is_empty() {
            let line_end = rest.find(['\n', '\r']).unwrap_or(rest.len());
            rest = rest[line_end..].trim_start_matches(|c| kind_of(c).is_none());
        }
        let (gap, mut chars) = (&self.0[..self.0.len() - rest.len()], rest.char_indices());
        let kind = kind_of(chars.next()?.1)?;
        let starts_next =
            |c| kind == Kind::Arrow || kind_of(c) != Some(kind) || matches!(c, '#' | '＃' | '\\');
        let end = chars.find(|&(_, c)| starts_next(c)).map_or(rest.len(), |(at, _)| at);
        let text;
        (text, self.0) = rest.split_at(end);
        Some(Token { kind, text, gap })
    }
}

/// `None` for a character that only separates: punctuation, brackets and bullets.
#[inline]
fn kind_of(c: char) -> Option<Kind> {
    match normal(c) {
        'a'..='z' | 'A'..='Z' => Some(Kind::Word),
        '0'..='9' => Some(Kind::Digits),
        '←' | '↑' | '→' | '↓' | '⬅' | '⬆' | '➡' | '⬇' => Some(Kind::Arrow),
        ' ' | '\t' | ',' | ';' | ':' | '.' | '。' | '|' | '/' | '-' | '=' | '>' | '⇒' => None,
        '"' | '\'' | '`' | '[' | ']' | '(' | ')' | '{' | '}' | '$' | '*' | '•' => None,
        _ => Some(Kind::Word),
    }
}

/// The number of up to `most` digits that starts some digits, and those after it.
pub fn number(digits: &str, most: usize) -> (u32, &str) {
    let (mut chars, mut value) = (digits.chars(), 0);
    for c in chars.by_ref().take(most) {
        value = 10 * value + normal(c).to_digit(10).unwrap_or(0);
    }
    (value, chars.as_str())
}
