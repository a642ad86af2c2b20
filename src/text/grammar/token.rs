//! The first layer: characters to tokens.

use crate::text::chars::{normal, spells, uncommented, unquoted};
use crate::value::board::Board;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// Anything between separators: `7`, `23415x768`, `None`, `Title`.
    Chunk(&'a str),
    /// A comma or a semicolon.
    Comma,
    Tab,
    /// Nothing but spaces between two bars of a table.
    EmptyCell,
    Quote,
    Slash,
    Open,
    Close,
}

/// `None` for part of a chunk, and `Some(None)` for a character that only separates.
#[inline(always)]
fn separator(c: char) -> Option<Option<Token<'static>>> {
    Some(Some(match normal(c) {
        ' ' | '|' => return Some(None),
        ',' | ';' => Token::Comma,
        '\t' => Token::Tab,
        '"' | '\'' | '`' => Token::Quote,
        '/' => Token::Slash,
        '[' | '(' | '{' => Token::Open,
        ']' | ')' | '}' => Token::Close,
        _ => return None,
    }))
}

pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = uncommented(line);
    core::iter::from_fn(move || {
        loop {
            let first = rest.chars().next()?;
            let Some(token) = separator(first) else {
                let chunk;
                (chunk, rest) =
                    rest.split_at(rest.find(|c| separator(c).is_some()).unwrap_or(rest.len()));
                // NumPy prints its name in front of the brackets.
                if rest.starts_with('(') && matches!(chunk, "array" | "np.array") {
                    continue;
                }
                return Some(Token::Chunk(chunk));
            };
            rest = &rest[first.len_utf8()..];
            if token.is_some() {
                return token;
            }
            if normal(first) == '|' && is_empty_cell(rest) {
                return Some(Token::EmptyCell);
            }
        }
    })
}

/// Bars that touch are one thick bar, so an empty cell needs a space.
fn is_empty_cell(after_bar: &str) -> bool {
    let mut chars = after_bar.chars().map(normal);
    chars.next() == Some(' ') && chars.find(|&c| c != ' ') == Some('|')
}

/// Whether a line says nothing: it is empty, a comment, a row of empty fields, or a table's rule.
pub fn is_empty(line: &str) -> bool {
    let is_rule =
        |chunk: &str| chunk.chars().map(normal).all(|c| matches!(c, '-' | '=' | '+' | ':'));
    let mut longest_rule = None;
    for token in tokens(line) {
        match token {
            Token::Chunk(chunk) if is_rule(chunk) => {
                longest_rule = longest_rule.max(Some(chunk.chars().count()))
            }
            Token::Chunk(_) | Token::Open | Token::Close => return false,
            _ => {}
        }
    }
    // A shorter one may be a blank.
    longest_rule.is_none_or(|len| len >= 3)
}

/// What a chunk is, as far as it shows by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chunk {
    /// Certainly one cell: `7`, `x`, `None`, `007`, `7.0`.
    Cell(u8),
    /// Digits and blanks, which may be cells without gaps or else one number: `234`, `02`, `5x`.
    Packed {
        len: usize,
    },
    Named(Board),
    Word,
    Stray,
}

impl Chunk {
    pub fn of(text: &str) -> Chunk {
        let mut chars = text.chars();
        if let (Some(cell), None) = (chars.next().and_then(cell_of), chars.next()) {
            return Chunk::Cell(cell);
        }
        if !text.chars().all(|c| cell_of(c).is_some()) {
            return Chunk::of_letters(text);
        }
        let len = text.chars().count();

        // As packed cells these would hold two blanks.
        let is_padded = text.chars().map(normal).take(2).eq(['0', '0']) && len < 4;
        let is_float = text.split_once('.').is_some_and(|(_, zeros)| !zeros.is_empty()) && len < 9;
        match tile_number(text) {
            Some(tile) if is_padded || is_float => Chunk::Cell(tile),
            _ => Chunk::Packed { len },
        }
    }

    fn of_letters(text: &str) -> Chunk {
        if spells(text, "none") || spells(text, "null") {
            return Chunk::Cell(0);
        }
        if let Some(board) = Board::named(text) {
            return Chunk::Named(board);
        }
        // A title in a legacy encoding arrives as replacement characters.
        let letters =
            text.chars().filter(|&c| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER).count();
        let digits = text.chars().filter(|&c| normal(c).is_ascii_digit()).count();
        if letters >= digits.max(1) { Chunk::Word } else { Chunk::Stray }
    }
}

/// The cell that one character stands for.
pub fn cell_of(c: char) -> Option<u8> {
    match normal(c) {
        digit @ '0'..='9' => Some(digit as u8 - b'0'),
        'x' | 'X' | '_' | '.' | '*' | '-' => Some(0),
        _ => None,
    }
}

/// A small whole number, which a spreadsheet or NumPy may have written as `7.0` or `7.`.
pub fn tile_number(text: &str) -> Option<u8> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    number(whole)?.try_into().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

pub fn number(text: &str) -> Option<u64> {
    let value = text.chars().try_fold(0_u64, |value, c| {
        value.checked_mul(10)?.checked_add(normal(c).to_digit(10)?.into())
    });
    value.filter(|_| !text.is_empty())
}

/// Whether a line is the fields 0, 1, 2 and so on, `len` of them, as a data frame heads its columns.
pub fn counts_from_zero(line: &str, len: usize) -> bool {
    uncommented(line)
        .split([',', ';', '\t'])
        .map(|field| number(unquoted(field)))
        .eq((0..len as u64).map(Some))
}
