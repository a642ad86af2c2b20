//! An answer's tokens, without the numbers of its list.

use super::token::{self, Kind, Token, Tokens};
use crate::text::chars::normal;

#[derive(Clone, Debug)]
pub struct Items<'a> {
    tokens: Tokens<'a>,
    /// The number that the list's next entry has, if the answer is a numbered list.
    entry: Option<u32>,
}

impl<'a> Items<'a> {
    /// An answer is a numbered list if its first number is a marked 0 or 1, and the first entry
    /// holds something. In `1. 2. 3.` and `Move 1. Move 4.` the points only separate tiles.
    pub fn new(body: &'a str) -> Items<'a> {
        let mut tokens = Tokens(body);
        let first = tokens.find(|token| token.kind == Kind::Digits);
        let entry = first.and_then(|first| marked_number(first, &tokens)).filter(|&number| {
            let has_point = tokens.0.starts_with('.');
            number <= 1
                && tokens.next().is_some_and(|held| {
                    let is_reopened =
                        has_point && held.kind == Kind::Word && body.starts_with(held.text);
                    !is_reopened && marked_number(held, &tokens).is_none()
                })
        });
        Items { tokens: Tokens(body), entry }
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let token = self.tokens.next()?;
        match self.entry.filter(|&entry| marked_number(token, &self.tokens) == Some(entry)) {
            Some(entry) => {
                self.entry = Some(entry + 1);
                // A number with no entry stays, for the reader to refuse.
                self.tokens.next().or(Some(token))
            }
            None => Some(token),
        }
    }
}

/// The value of `3.`, `3)` or `3:`, where `after` is what follows the token.
fn marked_number(token: Token<'_>, after: &Tokens<'_>) -> Option<u32> {
    let is_marked =
        token.kind == Kind::Digits && after.0.starts_with(|c| matches!(normal(c), '.' | ')' | ':'));
    is_marked.then(|| token::number(token.text, 9).0)
}
