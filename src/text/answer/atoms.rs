//! Characters to atoms, which end where letters, digits and signs meet: `1.left→R2` has five.

use super::words::{self, Sort};
use crate::rules::Move;
use crate::text::chars::{is_alphanumeric, is_letter, normal};

pub const FENCE: &str = "```";

/// How firmly punctuation parts an atom from the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    /// Spaces, quotes or braces, which do not end a phrase.
    Space,
    /// A comma, a full stop, a dash or a bracket.
    Stop,
    /// A line break, or either end of the text.
    Line,
}

#[derive(Clone, Copy, Debug)]
pub struct Atom<'a> {
    pub sort: Sort,
    pub gap: Gap,
    /// A number's text leaves out a fraction of zeros.
    pub text: &'a str,
    pub start: usize,
    pub end: usize,
}

impl Atom<'_> {
    pub fn is_direction(&self) -> bool {
        matches!(self.sort, Sort::Moves | Sort::Arrow(_))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Atoms<'a> {
    pub text: &'a str,
    pub at: usize,
    /// Inside a `\boxed`, the braces that are open.
    braces: Option<usize>,
}

impl<'a> Atoms<'a> {
    pub fn new(text: &'a str) -> Atoms<'a> {
        Atoms { text, at: 0, braces: None }
    }

    /// The next atom, or [`Sort::End`] again and again.
    pub fn next(&mut self) -> Atom<'a> {
        let mut gap = if self.at == 0 { Gap::Line } else { Gap::None };
        loop {
            let start = self.at;
            let (before, rest) = self.text.split_at(start);
            let Some(first) = rest.chars().next() else {
                return Atom { sort: Sort::End, gap: Gap::Line, text: rest, start, end: start };
            };
            let after = &rest[first.len_utf8()..];
            let (sort, len) = if self.closes_box(first) {
                (Sort::Boundary, 1)
            } else if let Some(more) = punctuation(before, first, after) {
                gap = gap.max(more);
                self.at += first.len_utf8();
                continue;
            } else {
                first_atom(before, first, rest)
            };
            if sort == Sort::Boxed {
                self.braces.get_or_insert(0);
            }
            self.at += len;
            let text = &rest[..if sort == Sort::Number { run(rest, is_digit) } else { len }];
            return Atom { sort, gap, text, start, end: self.at };
        }
    }

    /// The next atom that is no markup, which is then a part of its gap.
    pub fn next_plain(&mut self) -> Atom<'a> {
        let mut gap = Gap::None;
        loop {
            let atom = self.next();
            if atom.sort != Sort::Markup {
                return Atom { gap: gap.max(atom.gap), ..atom };
            }
            gap = gap.max(atom.gap).max(Gap::Space);
        }
    }

    #[inline(never)]
    pub fn peek_plain(&self) -> Atom<'a> {
        let mut ahead = *self;
        ahead.next_plain()
    }

    /// Whether a number has a minus sign, and not a dash between it and another.
    pub fn is_negative(&self, number: &Atom<'_>) -> bool {
        let mut before = self.text[..number.start].chars().rev().map(normal);
        before.next() == Some('-') && !before.next().is_some_and(is_alphanumeric)
    }

    /// Counts a box's braces, and says whether `c` is its last.
    fn closes_box(&mut self, c: char) -> bool {
        self.braces = match (c, self.braces) {
            ('{', Some(open)) => Some(open + 1),
            ('}', Some(open)) if open > 1 => Some(open - 1),
            ('}', Some(_)) => None,
            _ => return false,
        };
        self.braces.is_none()
    }
}

/// The gap that `c` makes, if it is no part of an atom. `.`, `-` and `*` may also be a board's blank.
fn punctuation(before: &str, c: char, after: &str) -> Option<Gap> {
    match normal(c) {
        _ if matches!(c, '\n' | '\r') => Some(Gap::Line),
        '`' if after.starts_with("``") => None,
        '*' if after.starts_with('*') => None,
        '-' if after.starts_with(['>', '-']) => None,
        _ if c == '-' && ends_word(before) && after.starts_with(is_letter) => Some(Gap::Space),
        ' ' | '\t' | '"' | '\'' | '`' | '*' | '{' | '}' => Some(Gap::Space),
        ',' | ';' | '.' | '-' | '(' | ')' | '[' | ']' | '|' | '/' => Some(Gap::Stop),
        _ => None,
    }
}

/// The sort and the length of the atom that starts `text`.
fn first_atom(before: &str, first: char, text: &str) -> (Sort, usize) {
    let one = first.len_utf8();
    let after = &text[one..];
    match normal(first) {
        '0'..='9' => numeral(text),
        '\\' => latex(text),
        '`' => (Sort::Boundary, fence(text)),
        '←' | '⬅' => (Sort::Arrow(Move::Left), one),
        '↑' | '⬆' => (Sort::Arrow(Move::Up), one),
        '→' | '➡' => (Sort::Arrow(Move::Right), one),
        '↓' | '⬇' => (Sort::Arrow(Move::Down), one),
        '=' if after.starts_with('>') => (Sort::Sign, one + 1),
        ':' | '=' => (Sort::Colon, one),
        '-' => (Sort::Sign, run(text, |c| matches!(c, '-' | '>'))),
        '>' | '!' if after.starts_with('=') => (Sort::Unknown, one + 1),
        '!' if after.starts_with(is_alphanumeric) => (Sort::Unknown, one),
        '>' | '!' | '⇒' | '•' | '。' => (Sort::Sign, one),
        '*' | '#' | '$' => (Sort::Markup, run(text, |c| matches!(c, '*' | '#' | '$'))),
        // LaTeX's tie. Elsewhere a tilde means "about", or strikes text out.
        '~' if ends_word(before.strip_suffix(',').unwrap_or(before))
            && after.starts_with(is_alphanumeric) =>
        {
            (Sort::Markup, one)
        }
        '_' => {
            let len = run(text, |c| c == '_');
            let is_in_word = before.ends_with(is_letter) || text[len..].starts_with(is_letter);
            (if is_in_word { Sort::Markup } else { Sort::Cell }, len)
        }
        c if is_letter(c) => {
            let len = run(text, is_letter);
            (words::sort_of(&text[..len]), len)
        }
        _ => (Sort::Unknown, one),
    }
}

fn numeral(text: &str) -> (Sort, usize) {
    let whole = run(text, is_digit);
    let fraction = text[whole..].strip_prefix('.').unwrap_or_default();
    match run(fraction, is_digit) {
        0 => (Sort::Number, whole),
        len if len == run(fraction, |c| c == '0') => (Sort::Number, whole + 1 + len),
        len => (Sort::Decimal, whole + 1 + len),
    }
}

/// A command, a maths bracket or a space, from its backslash on.
fn latex(text: &str) -> (Sort, usize) {
    let backslash = text.chars().next().map_or(0, char::len_utf8);
    let (name, after) = text.split_at(backslash + run(&text[backslash..], is_letter));
    if name.len() > backslash {
        let sort = match words::sort_of(name) {
            Sort::Delimiter if after.starts_with(['(', ')', '[', ']', '\\']) => Sort::Markup,
            sort => sort,
        };
        return (sort, name.len());
    }
    match after.as_bytes().first() {
        Some(b'_') => (Sort::Markup, backslash),
        Some(sign) if br"()[]{},;:! \".contains(sign) => (Sort::Markup, backslash + 1),
        _ => (Sort::Unknown, backslash),
    }
}

/// The length of a code fence, with the name of its language.
fn fence(text: &str) -> usize {
    let ticks = run(text, |c| c == '`');
    ticks + language(&text[ticks..])
}

/// The length of the language's name that starts a fence's text, or 0.
pub fn language(fenced: &str) -> usize {
    let len = run(fenced, is_letter);
    if words::sort_of(&fenced[..len]) == Sort::Language { len } else { 0 }
}

/// The length of the run of characters that starts `text`.
fn run(text: &str, goes_on: fn(char) -> bool) -> usize {
    text.find(|c| !goes_on(normal(c))).unwrap_or(text.len())
}

fn ends_word(text: &str) -> bool {
    text.ends_with(is_alphanumeric)
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}
