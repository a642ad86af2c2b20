//! The sizes that skipped text gives, and the boards that they must fit.

use alloc::collections::BTreeMap;

use super::words::Word;
use crate::rules::Size;
use crate::text::chars::{is_space, normal, number, spells};
use crate::text::error::{Cure, ParseError};
use crate::text::excerpt::Excerpt;

/// Unless they are equal, longer numbers around an `x` are a packed board: `123x45`.
const LONGEST_UNEQUAL_SIDE: u64 = 99;
/// The digits in a packed row of the 8-puzzle.
const PACKED_ROW: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Size(Size),
    Rows(usize),
    Columns(usize),
}

impl Claim {
    /// Whether a board's cells could be laid out as it says, but were not.
    fn would_change(self, size: Size) -> bool {
        let cells = size.cell_count();
        let is_other_side =
            |side: usize, own| side != own && side < cells && cells.is_multiple_of(side);
        match self {
            Claim::Size(claimed) => claimed != size && claimed.cell_count() == cells,
            Claim::Rows(rows) => is_other_side(rows, size.rows()),
            Claim::Columns(columns) => is_other_side(columns, size.columns()),
        }
    }

    /// One side alone may count something else, as `100 rows` does.
    fn contradicts(self, size: Size) -> bool {
        match self {
            Claim::Size(claimed) => claimed != size,
            _ => self.would_change(size),
        }
    }

    fn refuse(self, size: Size, (line, text): (u64, Excerpt)) -> ParseError {
        let cells = size.cell_count();
        let claimed = match self {
            Claim::Size(claimed) => Ok(claimed),
            Claim::Rows(rows) => Size::new(rows, cells / rows),
            Claim::Columns(columns) => Size::new(cells / columns, columns),
        };
        let meant = claimed.ok().filter(|claimed| claimed.cell_count() == cells).unwrap_or(size);
        ParseError::ambiguous("{text} gives a size, but the board reads as {}x{}")
            .with_figures(&[size.rows(), size.columns()])
            .quoting(text)
            .at(line)
            .cured_by(Cure::Size(meant))
    }
}

#[derive(Default)]
pub struct Claims {
    /// Those that wait for their board, each with its line and its text.
    waiting: BTreeMap<Claim, (u64, Excerpt)>,
    /// The last that had its board. It may be meant for later ones too.
    standing: Option<(Claim, (u64, Excerpt))>,
}

impl Claims {
    #[inline]
    pub fn see(&mut self, word: Word<'_>, line: u64) {
        let claim = match word.initial {
            'x' | '*' | 'b' => product(word),
            'r' | 'c' | 'w' | 'h' | 's' | 'd' | 'n' => labelled(word),
            _ => None,
        };
        if let Some(claim) = claim {
            self.waiting.entry(claim).or_insert((line, word.context().into()));
        }
    }

    #[inline]
    pub fn require(&mut self, size: Size, last_line: u64) -> Result<(), ParseError> {
        if self.waiting.is_empty() && self.standing.is_none() {
            return Ok(());
        }
        self.compare(size, last_line)
    }

    fn compare(&mut self, size: Size, last_line: u64) -> Result<(), ParseError> {
        let mut own = self.waiting.iter().filter(|(_, (line, _))| *line <= last_line);
        if let Some((claim, source)) = own.find(|(claim, _)| claim.contradicts(size)) {
            return Err(claim.refuse(size, *source));
        }
        self.excuse(last_line);
        match self.standing {
            Some((claim, source)) if claim.would_change(size) => Err(claim.refuse(size, source)),
            _ => Ok(()),
        }
    }

    pub fn excuse(&mut self, last_line: u64) {
        self.waiting.retain(|&claim, &mut source| {
            let is_later = source.0 > last_line;
            if !is_later {
                self.standing = Some((claim, source));
            }
            is_later
        });
    }

    #[cfg(feature = "records")]
    pub fn is_clear(&self) -> bool {
        self.waiting.is_empty()
    }
}

/// `2x8`, `2 × 8` or `2 by 8`, unless the `x` is a blank among more cells.
fn product(word: Word<'_>) -> Option<Claim> {
    if !["x", "*", "by"].iter().any(|sign| spells(word.text(), sign)) {
        return None;
    }
    let is_gap = |c| is_space(c) || (c == '-' && spells(word.text(), "by"));
    let (before, rows) = last_number(word.before().trim_end_matches(is_gap))?;
    let (columns, after) = first_number(word.after().trim_start_matches(is_gap))?;
    if is_in_id(before, after) {
        return None;
    }
    let is_spaced = word.before().ends_with(is_space);
    let is_board = goes_on(before.chars().rev(), is_spaced) || goes_on(after.chars(), is_spaced);
    let is_size = rows == columns || (rows.max(columns) <= LONGEST_UNEQUAL_SIDE && !is_board);
    if is_size { size(rows, columns) } else { None }
}

/// Whether the text around `3x7` makes it a part of an id such as `a3x7f`, and not of `size3x7`.
fn is_in_id(before: &str, after: &str) -> bool {
    let letters =
        before.bytes().rev().take_while(u8::is_ascii_alphabetic).take("size".len()).count();
    (1.."size".len()).contains(&letters) || after.starts_with(|c: char| c.is_ascii_alphabetic())
}

/// Whether the characters that lead away from `4x5` or `4 x 5` are more of a board.
fn goes_on(mut outward: impl Iterator<Item = char>, is_spaced: bool) -> bool {
    let gap = outward.next();
    let digits = outward.skip_while(|&c| is_space(c)).take_while(|&c| is_digit(c)).count();
    match gap {
        Some('/') => digits > 0,
        Some(' ') if is_spaced => digits > 0,
        Some(' ' | ',' | '\n') => digits == PACKED_ROW,
        _ => false,
    }
}

#[derive(Clone, Copy)]
enum Label {
    Rows,
    Columns,
    Both,
}

fn label(word: Word<'_>) -> Option<Label> {
    const LABELS: [(&str, Label); 9] = [
        ("rows", Label::Rows),
        ("height", Label::Rows),
        ("cols", Label::Columns),
        ("columns", Label::Columns),
        ("width", Label::Columns),
        ("size", Label::Both),
        ("shape", Label::Both),
        ("dims", Label::Both),
        ("dimensions", Label::Both),
    ];
    // Many a field is `nrows` or `n_cols`, and only the second parts into words.
    let text = word.text().strip_prefix(['n', 'N']).unwrap_or(word.text());
    LABELS.iter().find(|(name, _)| text.eq_ignore_ascii_case(name)).map(|&(_, label)| label)
}

#[cfg(feature = "records")]
pub fn may_claim(word: Word<'_>) -> bool {
    label(word).is_some() || product(word).is_some()
}

/// `rows: 2`, `8 columns` or `"shape": [2, 8]`.
fn labelled(word: Word<'_>) -> Option<Claim> {
    let label = label(word)?;
    let is_mark = |c| matches!(normal(c), ' ' | '\t' | '"' | '\'' | ':' | '=' | '[' | '(');
    let value = word.after().trim_start_matches(is_mark);
    let has_colon = word.after()[..word.after().len() - value.len()].contains([':', '=']);
    let side = || {
        let side = match word.before().strip_suffix(' ').and_then(last_number) {
            Some((_, side)) if !has_colon => side,
            _ => first_number(value)?.0,
        };
        size(side, side).map(|_| side as usize)
    };
    match label {
        Label::Rows => side().map(Claim::Rows),
        Label::Columns => side().map(Claim::Columns),
        Label::Both => {
            let (rows, rest) = first_number(value)?;
            let (columns, _) = first_number(rest.trim_start_matches([',', ' ', '\n', '\r', '\t']))?;
            size(rows, columns)
        }
    }
}

fn size(rows: u64, columns: u64) -> Option<Claim> {
    Size::new(rows.try_into().ok()?, columns.try_into().ok()?).ok().map(Claim::Size)
}

fn is_digit(c: char) -> bool {
    normal(c).is_ascii_digit()
}

/// The number that starts some text, and the rest.
fn first_number(text: &str) -> Option<(u64, &str)> {
    let rest = text.trim_start_matches(is_digit);
    Some((number(&text[..text.len() - rest.len()])?, rest))
}

/// The text before the number that ends some text, and that number.
fn last_number(text: &str) -> Option<(&str, u64)> {
    let rest = text.trim_end_matches(is_digit);
    Some((rest, number(&text[rest.len()..])?))
}
