//! The lexer's tokens, split where letters, digits and arrows meet: `1.left→R2`.

use crate::rules::Move;
use crate::text::chars::{is_letter, normal};
use crate::text::lexer::{Kind, Lexer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// Letters, or anything else that is not understood: `left`, `\boxed`, `?`, `1.8`.
    Word,
    /// Digits. The atom's text leaves out a fraction of zeros.
    Number,
    Arrow(Move),
    Colon,
    /// Punctuation that is no part of a board: `->`, `**`, `#`.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Atom<'a> {
    pub sort: Sort,
    pub text: &'a str,
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Atoms<'a> {
    lexer: Lexer<'a>,
    /// The place in the token in hand, which ends where the lexer is.
    at: usize,
}

impl<'a> Atoms<'a> {
    pub fn new(text: &'a str) -> Atoms<'a> {
        Atoms { lexer: Lexer::new(text, None), at: 0 }
    }

    pub fn text(&self) -> &'a str {
        self.lexer.text
    }

    /// The next atom that is no [`Sort::Mark`].
    pub fn next_said(&mut self) -> Option<Atom<'a>> {
        self.find(|atom| atom.sort != Sort::Mark)
    }
}

impl<'a> Iterator for Atoms<'a> {
    type Item = Atom<'a>;

    fn next(&mut self) -> Option<Atom<'a>> {
        loop {
            let start = self.at;
            let rest = &self.lexer.text[start..self.lexer.at];
            if rest.is_empty() {
                let token = self.lexer.next_outlined();
                let is_bracket = matches!(token.kind, Kind::Open | Kind::Close | Kind::Slash);
                self.at = if is_bracket { token.end } else { token.start };
                if token.kind == Kind::End {
                    return None;
                }
                continue;
            }
            let (sort, text, len) = first_atom(rest, &self.lexer.text[self.lexer.at..]);
            self.at += len;
            if let Some(sort) = sort {
                return Some(Atom { sort, text, start, end: self.at });
            }
        }
    }
}

/// The sort and the text of the atom that starts a token, and its length. Punctuation that may be a
/// board's blank has no sort.
fn first_atom<'a>(token: &'a str, after: &str) -> (Option<Sort>, &'a str, usize) {
    let first = token.chars().next().unwrap_or(' ');
    let run_from = |start: usize, goes_on: fn(char) -> bool| {
        token[start..].find(|c| !goes_on(normal(c))).map_or(token.len(), |len| start + len)
    };
    let (one, is_digit) = (first.len_utf8(), |c: char| c.is_ascii_digit());
    let (sort, len) = match normal(first) {
        '0'..='9' => {
            let whole = run_from(0, is_digit);
            let len =
                if token[whole..].starts_with('.') { run_from(whole + 1, is_digit) } else { 0 };
            match token.get(whole + 1..len).unwrap_or_default() {
                "" => (Some(Sort::Number), whole),
                zeros if zeros.bytes().all(|digit| digit == b'0') => {
                    return (Some(Sort::Number), &token[..whole], len);
                }
                _ => (Some(Sort::Word), len),
            }
        }
        '←' | '⬅' => (Some(Sort::Arrow(Move::Left)), one),
        '↑' | '⬆' => (Some(Sort::Arrow(Move::Up)), one),
        '→' | '➡' => (Some(Sort::Arrow(Move::Right)), one),
        '↓' | '⬇' => (Some(Sort::Arrow(Move::Down)), one),
        '=' if after.starts_with('>') => (Some(Sort::Mark), one),
        ':' | '=' => (Some(Sort::Colon), one),
        '-' if token[one..].starts_with(['>', '-']) => (Some(Sort::Mark), one),
        '*' if token[one..].starts_with('*') => (Some(Sort::Mark), run_from(0, |c| c == '*')),
        '>' | '⇒' | '#' | '$' | '•' | '。' | '!' => (Some(Sort::Mark), one),
        '-' | '*' | '.' | ' ' | '(' | ')' => (None, one),
        c if is_letter(c) || c == '\\' || c == '_' => {
            let len = run_from(one, |c| is_letter(c) || c == '_');
            let is_arrow = matches!(&token[..len], "\\to" | "\\rightarrow");
            (Some(if is_arrow { Sort::Arrow(Move::Right) } else { Sort::Word }), len)
        }
        _ => (Some(Sort::Word), one),
    };
    (sort, &token[..len], len)
}
