//! Characters to tokens. Nothing else in the grammar walks a line's text.

use crate::text::chars::{normal, starts_comment};
use crate::text::names::look_up;
use crate::value::Board;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// Certainly one cell: `7`, `x`, `None`, `007`, `7.0`, or spaces between two bars.
    Cell(u16),
    /// Cells without gaps, or else one number: `234`, `02`, `5x`, `b58`.
    Digits,
    /// `2-8-3`
    Dashed,
    /// Any other character by itself, or a word that may be the blank.
    Odd,
    Name,
    Word,
    /// A word that touches its `(`.
    Call,
    /// `---`, `+===+`
    Rule,
    Stray,
    /// `:` or `=`
    Colon,
    Slash,
    Open,
    Close,
    /// The line's end. Its text is the comment.
    #[default]
    End,
}

static BLANKS: phf::Map<&str, Kind> = include!(concat!(env!("OUT_DIR"), "/blanks.rs"));

#[derive(Clone, Copy, Default)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub column: usize,
    /// In characters.
    pub len: usize,
    /// The delimiters since the token before. A semicolon is a comma.
    pub commas: usize,
    pub tabs: usize,
}

impl Token<'_> {
    /// Whether it is text, and not punctuation.
    pub fn is_chunk(&self) -> bool {
        !matches!(self.kind, Kind::Colon | Kind::Slash | Kind::Open | Kind::Close | Kind::End)
    }

    pub fn is_packed_board(&self, cells: usize) -> bool {
        self.kind == Kind::Digits && self.len == cells
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Call)
            || (self.kind == Kind::Odd && is_letter(self.text.chars().next().unwrap_or(' ')))
    }
}

pub struct Tokens<'a> {
    pub rest: &'a str,
    pub column: usize,
    /// One more character that is the blank, whatever else it would be.
    pub blank: Option<char>,
    pub previous: Kind,
}

impl<'a> Tokens<'a> {
    pub fn next(&mut self) -> Token<'a> {
        // Most tokens are one digit after a space or a comma.
        if cfg!(feature = "std")
            && let [gap @ (b' ' | b','), digit @ b'0'..=b'9', b' ' | b',' | b']', ..] =
                *self.rest.as_bytes()
        {
            let (kind, column, text) =
                (Kind::Cell((digit - b'0').into()), self.column + 1, &self.rest[1..2]);
            (self.rest, self.column, self.previous) = (&self.rest[2..], column + 1, kind);
            return Token { kind, text, column, len: 1, commas: (gap == b',').into(), tabs: 0 };
        }
        let (mut token, mut quotes, mut bar) = (Token::default(), 0, None);
        let kind = loop {
            (token.text, token.column) = (self.rest, self.column);
            let Some(c) = self.peek() else { break Kind::End };
            if !is_separator(c) || (matches!(c, ':' | '=') && self.is_at_rule()) {
                break self.chunk();
            }
            if c == '|' && bar.is_some_and(|bar| bar + 1 < self.column) {
                // Bars that touch are one thick bar, so an empty cell needs a space.
                break Kind::Cell(0);
            }
            bar = if c == '|' { Some(self.column) } else { bar.filter(|_| c == ' ') };
            self.advance();
            match c {
                ',' | ';' => {
                    // A list may start or end with a quoted empty cell: ['', 1, 2].
                    let is_quoted = self.previous == Kind::Open && token.commas == 0 && quotes > 1;
                    (token.commas, quotes) = (token.commas + 1 + usize::from(is_quoted), 0);
                }
                '\t' => token.tabs += 1,
                '"' | '\'' | '`' => quotes += 1,
                ':' | '=' => break Kind::Colon,
                '/' => break Kind::Slash,
                '[' | '(' | '{' => break Kind::Open,
                ']' | ')' | '}' => {
                    token.commas += usize::from(quotes > 1);
                    break Kind::Close;
                }
                _ => {}
            }
        };
        if kind != Kind::End {
            token.text = &token.text[..token.text.len() - self.rest.len()];
        }
        self.previous = kind;
        Token { kind, len: self.column - token.column, ..token }
    }

    /// The next character in its normal form, unless the line or its comment starts here.
    #[inline(always)]
    fn peek(&self) -> Option<char> {
        match self.rest.chars().next().map(|c| normal_cell(c, self.blank))? {
            '#' if starts_comment(self.rest) => None,
            c => Some(c),
        }
    }

    #[inline(always)]
    fn advance(&mut self) {
        let mut chars = self.rest.chars();
        chars.next();
        (self.rest, self.column) = (chars.as_str(), self.column + 1);
    }

    fn is_at_rule(&self) -> bool {
        self.rest.chars().take(3).filter(|&c| is_rule(c)).count() == 3
    }

    fn chunk(&mut self) -> Kind {
        let (start, column) = (self.rest, self.column);
        if self.peek().is_some_and(is_rule) && self.is_at_rule() {
            while self.peek().is_some_and(is_rule) {
                self.advance();
            }
            return Kind::Rule;
        }
        // `others` are the characters that are no cell.
        let (mut digits, mut letters, mut others, mut dashes, mut last) = (0, 0, 0, 0, ' ');
        while let Some(c) = self.peek().filter(|&c| !is_separator(c)) {
            match c {
                '0'..='9' => digits += 1,
                '-' => dashes += usize::from(!matches!(last, ' ' | '-')),
                _ => {
                    letters += usize::from(is_letter(c));
                    // What did not decode is never the odd one out.
                    let weight =
                        if c.is_control() || c == char::REPLACEMENT_CHARACTER { 2 } else { 1 };
                    others += if cell_of(c).is_some() { 0 } else { weight };
                }
            }
            last = c;
            self.advance();
        }
        let (text, len) = (&start[..start.len() - self.rest.len()], self.column - column);
        let is_word = letters >= digits.max(1);
        match (len, others) {
            (1, 0) => Kind::Cell(cell_of(last).unwrap_or(0)),
            _ if is_word && others > 0 && self.peek() == Some('(') => Kind::Call,
            (1, 1) => Kind::Odd,
            _ if text.starts_with('#') && others > 1 => Kind::Stray,
            (_, 0) if dashes > 1 && last != '-' => Kind::Dashed,
            (_, 0) => {
                // As packed cells these would hold two blanks.
                let is_padded = len < 4 && text.chars().map(normal).take(2).eq(['0', '0']);
                let is_float = len < 9 && last != '.' && text.bytes().any(|byte| byte == b'.');
                tile_number(text).filter(|_| is_padded || is_float).map_or(Kind::Digits, Kind::Cell)
            }
            (_, 1) if digits > 1 => Kind::Digits,
            _ if Board::named(text).is_some() => Kind::Name,
            _ => blank_word(text).unwrap_or(if is_word { Kind::Word } else { Kind::Stray }),
        }
    }
}

#[inline(always)]
pub fn normal_cell(c: char, blank: Option<char>) -> char {
    if Some(c) == blank { 'x' } else { normal(c) }
}

#[inline(always)]
fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '|' | ',' | ';' | '\t' | '"' | '\'' | '`' | '/' | ':' | '=')
        || matches!(c, '[' | '(' | '{' | ']' | ')' | '}')
}

pub fn is_rule(c: char) -> bool {
    matches!(normal(c), '-' | '=' | '+' | ':')
}

/// A title in a legacy encoding arrives as replacement characters.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

pub fn blank_word(text: &str) -> Option<Kind> {
    look_up(&BLANKS, text.chars().map(|c| normal(c).to_ascii_lowercase()))
}

/// The cell that one character, in its normal form, stands for.
pub fn cell_of(c: char) -> Option<u16> {
    match c {
        '0'..='9' => Some(c as u16 - u16::from(b'0')),
        'x' | 'X' | '_' | '.' | '*' | '-' => Some(0),
        _ => None,
    }
}

/// A tile's number, which a spreadsheet or NumPy may have written as `7.0` or `7.`.
pub fn tile_number(text: &str) -> Option<u16> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let is_whole = fraction.bytes().all(|digit| digit == b'0');
    number(whole).filter(|&tile| is_whole && tile < 255 * 255).map(|tile| tile as u16)
}

pub fn number(text: &str) -> Option<u64> {
    let value = text.chars().try_fold(0_u64, |value, c| {
        value.checked_mul(10)?.checked_add(normal(c).to_digit(10)?.into())
    });
    value.filter(|_| !text.is_empty())
}
