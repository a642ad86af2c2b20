//! Characters to tokens, for boards and for answers.

use super::chars::{SURELY_A_BOARD, error_value, is_letter, normal, number, spells, split};
use super::names::{look_up, word_list};
use crate::value::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Certainly one cell: `7`, `x`, `None`, `7.0e+00`, or spaces between two bars.
    Cell(u16),
    /// Cells without gaps, or else one number: `234`, `02`, `5x`, `b58`, `7.0`.
    Digits,
    /// `2-8-3`
    Dashed,
    /// Any other character by itself, or a word that may be the blank.
    Odd,
    /// Digits, mixed with characters that are no cells.
    Stray,
    /// `spiral`, `sample`
    Name,
    Word,
    /// `<-`, `---`
    Sign,
    /// `:` or `=`
    Colon,
    Slash,
    Open,
    Close,
    End,
}

impl Kind {
    /// Whether the token is in a cell's place, wherever it stands.
    pub fn is_cell_like(self) -> bool {
        matches!(self, Kind::Cell(_) | Kind::Digits | Kind::Dashed | Kind::Odd | Kind::Stray)
    }
}

static BLANKS: phf::Map<&str, Kind> = word_list!("blanks");

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
    /// The commas and semicolons since the token before, or if there are none, the tabs.
    pub delimiters: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Lexer<'a> {
    pub text: &'a str,
    pub at: usize,
    /// One more character that is the blank, whatever else it would be.
    blank: char,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, blank: Option<char>) -> Lexer<'a> {
        Lexer { text, at: 0, blank: blank.unwrap_or('x') }
    }

    /// The lexer for a part of the text. Tokens keep their places in the whole.
    pub fn within(self, start: usize, end: usize) -> Lexer<'a> {
        Lexer { text: &self.text[..end], at: start, ..self }
    }

    pub fn text_of(&self, token: Token) -> &'a str {
        &self.text[token.start..token.end]
    }

    /// `c` in its normal form, where the chosen blank is `x`.
    #[inline]
    pub fn normal(&self, c: char) -> char {
        if c == self.blank { 'x' } else { normal(c) }
    }

    pub fn peek(mut self) -> Kind {
        self.next_outlined().kind
    }

    /// [`Lexer::next`], for callers that are not worth a copy of it.
    #[inline(never)]
    pub fn next_outlined(&mut self) -> Token {
        self.next()
    }

    #[cfg_attr(fast, inline(always))]
    pub fn next(&mut self) -> Token {
        if !cfg!(fast) {
            return self.next_of_any_kind();
        }
        // Boards are mostly single digits and brackets, with commas and spaces between them.
        let bytes = self.text.as_bytes();
        let mut at = self.at;
        let mut delimiters = 0;
        while let Some(&byte) = bytes.get(at) {
            let is_alone = || ends_cell(&bytes[at + 1..]);
            let kind = match byte {
                b' ' | b',' => {
                    at += 1;
                    delimiters += usize::from(byte == b',');
                    continue;
                }
                b'0'..=b'9' if is_alone() => Kind::Cell((byte - b'0').into()),
                b'[' if self.blank != '[' => Kind::Open,
                b']' if self.blank != ']' => Kind::Close,
                ..0x80 if (byte == b'x' || char::from(byte) == self.blank) && is_alone() => {
                    Kind::Cell(0)
                }
                _ => return self.next_of_any_kind(),
            };
            self.at = at + 1;
            return Token { kind, start: at, end: at + 1, delimiters };
        }
        self.at = at;
        Token { kind: Kind::End, start: at, end: at, delimiters }
    }

    /// The next token's tile and whether a comma is before it, if it is one digit after one gap.
    #[inline(always)]
    pub fn next_digit(&mut self) -> Option<(u16, bool)> {
        let (digit, len, has_comma) = match *self.text.as_bytes().get(self.at..)? {
            [b',', b' ', digit @ b'0'..=b'9', ref rest @ ..] if ends_cell(rest) => (digit, 3, true),
            [gap @ (b',' | b' '), digit @ b'0'..=b'9', ref rest @ ..] if ends_cell(rest) => {
                (digit, 2, gap == b',')
            }
            _ => return None,
        };
        self.at += len;
        Some(((digit - b'0').into(), has_comma))
    }

    #[cfg_attr(fast, inline(never))]
    fn next_of_any_kind(&mut self) -> Token {
        let gap = self.at;
        let [mut commas, mut tabs, mut quotes] = [0; 3];
        // The end of a bar that only spaces have followed.
        let mut bar = None;
        let follows = |marks: [char; 3]| self.text[..gap].ends_with(marks);
        let (kind, start) = loop {
            let start = self.at;
            let Some((c, end)) = self.char_at(start) else { break (Kind::End, start) };
            let is_full_stop = c == '.' && start == gap && follows([']', ')', '}']);
            if !is_separator(c) && !is_full_stop {
                break (self.chunk(), start);
            }
            // Bars that touch are one thick bar, so an empty cell needs a space.
            if c == '|' && bar.is_some_and(|bar| bar < start) {
                break (Kind::Cell(0), start);
            }
            bar = match c {
                '|' => Some(end),
                ' ' => bar,
                _ => None,
            };
            self.at = end;
            match c {
                ',' | ';' => {
                    // A list may start or end with a quoted empty cell: ['', 1, 2].
                    let is_quoted = commas == 0 && quotes > 1 && follows(['[', '(', '{']);
                    commas += 1 + usize::from(is_quoted);
                    quotes = 0;
                }
                '\t' => tabs += 1,
                '"' | '\'' | '`' => quotes += 1,
                ':' | '=' => break (Kind::Colon, start),
                '/' => break (Kind::Slash, start),
                '[' | '(' | '{' => break (Kind::Open, start),
                ']' | ')' | '}' => {
                    commas += usize::from(quotes > 1);
                    break (Kind::Close, start);
                }
                _ => {}
            }
        };
        Token { kind, start, end: self.at, delimiters: if commas > 0 { commas } else { tabs } }
    }

    /// The character at a place, in its normal form, and the place after it.
    #[inline]
    fn char_at(&self, at: usize) -> Option<(char, usize)> {
        let c = match *self.text.as_bytes().get(at)? {
            byte @ ..0x80 => char::from(byte),
            _ => self.text[at..].chars().next()?,
        };
        Some((self.normal(c), at + c.len_utf8()))
    }

    /// Reads up to the next separator.
    fn chunk(&mut self) -> Kind {
        let start = self.at;
        // `others` are the characters that are no cell, and `seen` has a bit for each digit.
        let [mut len, mut digits, mut letters, mut others, mut dashes] = [0; 5];
        let mut seen = 0_u16;
        let mut last = ' ';
        while let Some((c, end)) = self.char_at(self.at) {
            match c {
                '0'..='9' => {
                    digits += 1;
                    seen |= 1 << (c as u8 - b'0');
                }
                '-' => dashes += usize::from(!matches!(last, ' ' | '-')),
                'x' | 'X' | '_' | '.' | '*' => {}
                _ if is_separator(c) => break,
                _ => {
                    letters += usize::from(is_letter(c));
                    // What did not decode is never the odd one out.
                    others += 1 + usize::from(c.is_control() || c == char::REPLACEMENT_CHARACTER);
                }
            }
            self.at = end;
            len += 1;
            last = c;
        }
        let text = &self.text[start..self.at];
        let holds_board = seen.count_ones() as usize >= SURELY_A_BOARD;
        match (len, others) {
            (1, 0) => Kind::Cell(cell_of(last).unwrap_or(0)),
            (1, 1) if letters == 1 && self.text[self.at..].starts_with(['(', '[']) => Kind::Word,
            (1, 1) => Kind::Odd,
            (_, 0) if dashes > 1 && last != '-' && is_date(text) && !holds_board => Kind::Word,
            (_, 0) if dashes > 1 && last != '-' => Kind::Dashed,
            (_, 0) if digits > 0 => Kind::Digits,
            (3.., 1) if digits > 0 => Kind::Digits,
            _ if holds_board => Kind::Stray,
            _ if letters >= digits.max(1) => self.word(start),
            _ if digits == 0 && others < 2 * len => blank_word(text).unwrap_or(Kind::Sign),
            _ => scientific(text).map_or(Kind::Stray, Kind::Cell),
        }
    }

    /// The kind of the word that was just read. Some kinds go on past its end.
    fn word(&mut self, start: usize) -> Kind {
        let (word, rest) = self.text[start..].split_at(self.at - start);
        if let Some(value) = error_value(&self.text[start..]) {
            self.at = start + value.len();
            return Kind::Stray;
        }
        let numpy_type = word.strip_prefix("np.u").or(word.strip_prefix("np."));
        if numpy_type.is_some_and(|name| name.starts_with("int") || name.starts_with("float"))
            && let Some(inside) = rest.strip_prefix('(')
            && let Some(len) = inside.bytes().take(12).position(|byte| byte == b')')
            && let Some(tile) = tile_number(&inside[..len])
        {
            self.at += len + 2;
            return Kind::Cell(tile);
        }
        if spells(word, "blank") && rest.get(..6).is_some_and(|next| spells(next, " first")) {
            self.at += 6;
            return Kind::Name;
        }
        if Board::named(word.trim_end_matches(['.'])).is_some() {
            return Kind::Name;
        }
        blank_word(word).unwrap_or(Kind::Word)
    }
}

#[inline]
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '|' | ',' | ';' | '\t' | '"' | '\'' | '`' | '/' | ':' | '=')
        || matches!(c, '[' | '(' | '{' | ']' | ')' | '}')
}

fn is_date(text: &str) -> bool {
    let parts = || split(text, |c| c == '-');
    parts().count() == 3 && parts().any(|part| part.len() == "2026".len())
}

#[inline(always)]
fn ends_cell(rest: &[u8]) -> bool {
    matches!(rest, [] | [b' ' | b',' | b']', ..])
}

pub fn blank_word(text: &str) -> Option<Kind> {
    look_up(&BLANKS, text.chars())
}

/// The cell that one character, in its normal form, stands for.
pub fn cell_of(c: char) -> Option<u16> {
    match c {
        '0'..='9' => Some(c as u16 - u16::from(b'0')),
        'x' | 'X' | '_' | '.' | '*' | '-' => Some(0),
        _ => None,
    }
}

/// Stands for every number that is too great to be a tile.
pub const HUGE: u16 = u16::MAX - 2;

/// A whole number, which a spreadsheet or NumPy may have written as `7.0` or `7.`.
pub fn tile_number(text: &str) -> Option<u16> {
    let (whole, fraction) = text.split_once(['.']).unwrap_or((text, ""));
    let tile = number(whole)?.min(HUGE.into()) as u16;
    fraction.bytes().all(|digit| digit == b'0').then_some(tile)
}

/// A tile as NumPy's `savetxt` writes it: `1.200000e+01`.
fn scientific(text: &str) -> Option<u16> {
    let (mantissa, exponent) = text.split_once(['e']).or(text.split_once(['E']))?;
    let (whole, fraction) = mantissa.split_once(['.'])?;
    let places = number(exponent.strip_prefix('+')?).filter(|&places| places < 5)? as usize;
    let fraction = fraction.trim_end_matches(['0']);
    let mut digits =
        fraction.bytes().chain(core::iter::repeat(b'0')).take(places.max(fraction.len()));
    let tile = digits.try_fold(tile_number(whole)?, |tile, digit| {
        tile.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)? as u16)
    });
    tile.filter(|&tile| fraction.len() <= places && tile < HUGE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_token_is_known() {
        for (text, kind) in [
            ("７", Kind::Cell(7)),
            ("None", Kind::Cell(0)),
            ("np.int64(12)", Kind::Cell(12)),
            ("1.2e+01", Kind::Cell(12)),
            ("15x", Kind::Digits),
            ("2-8-3", Kind::Dashed),
            ("?", Kind::Odd),
            ("#N/A", Kind::Stray),
            ("Blank first", Kind::Name),
            ("2026-12-25", Kind::Word),
            ("<-", Kind::Sign),
        ] {
            let token = Lexer::new(text, None).next();
            assert_eq!((token.kind, token.end), (kind, text.len()), "{text}");
        }
    }

    #[test]
    fn tabs_are_delimiters_only_where_there_are_no_commas() {
        let delimiters = |text| Lexer::new(text, None).next().delimiters;
        assert_eq!([" 1", ",;1", "\t\t1", ",\t1"].map(delimiters), [0, 2, 2, 1]);
    }
}
