//! What a line's first tokens show about all of them: `12` is two cells in `12/3x`, and one in
//! `9 10 11 12`.

use super::cells::{ODD, STRAY};
use super::token::{self, Kind, Token, Tokens, cell_of, normal_cell};
use crate::rules::size::Size;
use crate::text::names::{self, Role};

const HEAD: usize = 40;

pub struct Line<'a> {
    head: [Token<'a>; HEAD],
    len: usize,
    /// The next token to give out. At first, it is the one after the label.
    at: usize,
    tokens: Tokens<'a>,
    size: Size,
    /// The shortest [`Kind::Digits`] that is several cells.
    splits_from: usize,
    /// A tab delimits fields unless commas do.
    has_commas: bool,
    pub slashes_end_rows: bool,
    /// Whether it is rows between slashes, with an empty field at one end for their blank.
    pub lacks_blank: bool,
    pub role: Option<Role>,
    /// Whether the cells after the label are a board.
    pub holds_board: bool,
    /// Whether it is mostly words, and no label for cells.
    pub is_text: bool,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, size: Size, blank: Option<char>) -> Line<'a> {
        let mut line = Line {
            head: [Token::default(); HEAD],
            len: 0,
            at: 0,
            tokens: Tokens { rest: text, column: 0, blank, previous: Kind::Stray },
            size,
            splits_from: 0,
            has_commas: false,
            slashes_end_rows: false,
            lacks_blank: false,
            role: None,
            holds_board: false,
            is_text: false,
        };
        while line.len < HEAD && line.tokens.previous != Kind::End {
            line.head[line.len] = line.tokens.next();
            line.len += 1;
        }
        line
    }

    /// The tokens after the label, as far as they are known.
    pub fn body(&self) -> &[Token<'a>] {
        &self.head[self.at..self.len]
    }

    pub fn next(&mut self) -> Token<'a> {
        self.at += 1;
        if self.at <= self.len { self.head[self.at - 1] } else { self.tokens.next() }
    }

    /// Whether a word follows the next token.
    pub fn is_before_word(&self) -> bool {
        self.head.get(self.at + 1).is_some_and(|token| token.kind == Kind::Word)
    }

    /// Whether it says nothing: it is empty, a comment, a row of empty fields, or a table's rule.
    pub fn is_empty(&self) -> bool {
        let has_rule = count(self.body(), Kind::Rule) > 0;
        (has_rule || self.tokens.previous == Kind::End)
            && self.body().iter().all(|token| match token.kind {
                Kind::Slash | Kind::End => true,
                _ => token.text.is_empty() || (has_rule && token.text.chars().all(token::is_rule)),
            })
    }

    pub fn ends_in_colon(&self) -> bool {
        matches!(
            self.head[..self.len],
            [.., Token { kind: Kind::Colon, .. }, Token { kind: Kind::End, .. }]
        )
    }

    /// Passes over the label, and settles how the rest is read. `may_be_wide` says that the lines
    /// before it suggest a board with long numbers.
    pub fn survey(&mut self, may_be_wide: bool) {
        let (cells, head) = (self.size.cell_count(), &self.head[..self.len]);
        // A row of single cells, the commonest line, has nothing to settle.
        if cfg!(feature = "std")
            && self.len < HEAD
            && head[..self.len - 1].iter().all(|token| matches!(token.kind, Kind::Cell(_)))
        {
            self.has_commas = head.iter().any(|token| token.commas > 0);
            let is_low = |token: &Token| !matches!(token.kind, Kind::Cell(tile) if usize::from(tile) > cells);
            self.holds_board = self.len > cells && head.iter().all(is_low);
            return;
        }
        let words = head.iter().filter(|token| token.is_word()).count();
        let chunks = head.iter().filter(|token| token.is_chunk()).count();
        let is_long = |token: &Token| token.kind == Kind::Digits && token.len == cells;
        let is_row = words == 1
            && count(head, Kind::Odd) == 1
            && (chunks == self.size.columns() || head[0].kind == Kind::Open);
        let is_wordy = words > 0 && 2 * words >= chunks && !is_row && !head.iter().any(is_long);

        // A colon after cells is part of a remark. A label may be a number, or hold a few.
        let (mut numbers, mut has_word) = (0, false);
        let before_cells = head.iter().take_while(|token| {
            has_word |= token.is_word() && numbers == 0;
            numbers += match token.kind {
                Kind::Cell(_) | Kind::Digits if has_word => 1,
                Kind::Cell(_) | Kind::Digits | Kind::Dashed | Kind::Close | Kind::Word
                    if !has_word =>
                {
                    2
                }
                _ => 0,
            };
            numbers < 4 && !is_long(token)
        });
        let colon =
            head[..before_cells.count()].iter().rposition(|token| token.kind == Kind::Colon);
        let start = colon.map_or(0, |colon| colon + 1);
        let is_label = |token: &&Token| matches!(token.kind, Kind::Word | Kind::Call);
        self.at = start + head[start..].iter().take_while(is_label).count();
        self.role = role(&head[..colon.unwrap_or(self.at)]);

        let body = &head[self.at..];
        let body =
            &body[..body.iter().position(|token| token.kind == Kind::Word).unwrap_or(body.len())];
        let (slashes, opens) = (count(body, Kind::Slash), count(body, Kind::Open));
        self.has_commas = body.iter().any(|token| token.commas > 0);
        self.splits_from = self.shortest_packed(body, slashes, may_be_wide || opens > 1);
        let (mut found, mut seen) = (0, 0_u64);
        for token in body.iter().filter(|token| token.is_chunk() && token.kind != Kind::Stray) {
            self.cells(token, &mut |tile, _| {
                (found, seen) = (found + 1, seen | 1 << if tile == ODD { 0 } else { tile.min(63) });
            });
        }
        self.slashes_end_rows = slashes == 0 || (found > 3 && slashes + 1 < found);
        self.lacks_blank = slashes > 0
            && opens == 0
            && found + 1 == cells
            && seen & 1 == 0
            && body.iter().all(|token| self.delimiters(token) < 2)
            && (self.delimiters(&body[0]) > 0) != (self.delimiters(&body[body.len() - 1]) > 0);
        let is_whole = found >= cells || (found >= 4 && slashes > 0 && colon.is_some());
        self.holds_board = is_whole && (seen | 1).trailing_ones() as usize >= found.min(cells);

        let is_marked = colon.is_some() || (self.at > 0 && head[self.at - 1].kind == Kind::Call);
        let parts = body.iter().filter(|token| token.is_chunk()).count();
        let has_cells = match body.first().map(|token| token.kind) {
            Some(Kind::Open) => parts >= 3 || opens > count(body, Kind::Close),
            Some(Kind::Name) => self.role.is_some(),
            _ => {
                (parts >= self.size.columns() && words <= 2)
                    || (self.role.is_some() && found == self.size.columns())
            }
        };
        self.is_text =
            (is_wordy || self.ends_in_colon()) && !self.holds_board && !(is_marked && has_cells);
        if self.is_text || (self.at > 0 && !is_marked && found < cells && opens == 0) {
            self.at = 0;
        }
    }

    fn shortest_packed(&self, body: &[Token], slashes: usize, may_be_wide: bool) -> usize {
        let chunks = || body.iter().filter(|token| token.is_chunk());
        let Some(first) = chunks().find(|token| token.kind == Kind::Digits).map(|token| token.len)
        else {
            return if self.len == HEAD { 6 } else { 4 };
        };
        let (cells, len) = (self.size.cell_count(), chunks().count());
        let mut seen = 0;
        let has_no_repeats =
            chunks().flat_map(|token| token.text.chars()).enumerate().all(|(at, c)| {
                let bit = 1 << cell_of(normal_cell(c, self.tokens.blank)).unwrap_or(0);
                seen = if at % cells == 0 { bit } else { seen ^ bit };
                seen & bit != 0
            });
        let is_packed = chunks().all(|token| token.len == first)
            && (has_no_repeats || 2 * slashes + 1 >= len)
            || chunks().any(|token| {
                token.kind == Kind::Digits
                    && token.len > 2
                    && token::tile_number(token.text).is_none()
            });
        if cells > 100 || (!is_packed && (len > 10 || (len > 1 && may_be_wide))) {
            return 6;
        }
        // Two chunks like `02` would be two blanks, and in `02,` the comma shows a second field.
        let is_padded =
            |token: &&Token| token.len == 2 && token::number(token.text).is_some_and(|n| n < 10);
        let padded = chunks().filter(is_padded).count();
        let is_field = padded == len && body.iter().any(|token| token.commas + token.tabs > 0);
        let has_pairs = slashes > 0 || (self.size.columns() == 2 && cells <= 10 && !is_field);
        match chunks().any(|token| matches!(token.kind, Kind::Cell(_) | Kind::Odd)) {
            false if has_pairs && padded < 2 => 2,
            false => 3,
            true => 4,
        }
    }

    /// The delimiters before a token.
    pub fn delimiters(&self, token: &Token) -> usize {
        if self.has_commas { token.commas } else { token.tabs.max(token.commas) }
    }

    /// Gives `each` the cells that a chunk stands for, with the columns that they span.
    pub fn cells(&self, token: &Token, each: &mut dyn FnMut(u16, [usize; 2])) {
        let span = [token.column, token.column + token.len.max(1) - 1];
        let packed = |text: &str, each: &mut dyn FnMut(u16, [usize; 2])| {
            for (column, c) in (token.column..).zip(text.chars()) {
                each(cell_of(normal_cell(c, self.tokens.blank)).unwrap_or(ODD), [column; 2]);
            }
        };
        let number = |text: &str| {
            token::tile_number(text)
                .unwrap_or_else(|| token::blank_word(text).map_or(STRAY, |_| ODD))
        };
        match token.kind {
            Kind::Cell(tile) => each(tile, span),
            Kind::Odd => each(ODD, span),
            Kind::Digits if token.len >= self.splits_from => packed(token.text, each),
            Kind::Digits => each(number(token.text), span),
            Kind::Dashed => {
                for part in token.text.split(|c| normal_cell(c, self.tokens.blank) == '-') {
                    if part.chars().count() == 2 {
                        each(number(part), span)
                    } else {
                        packed(part, each)
                    }
                }
            }
            _ => {
                // A mistyped packed board stands for all its cells.
                let cells = self.size.cell_count();
                let is_board = token.len.abs_diff(cells) <= 1 && token.kind == Kind::Stray;
                (0..if is_board { cells } else { 1 }).for_each(|_| each(STRAY, span));
            }
        }
    }
}

fn count(tokens: &[Token], kind: Kind) -> usize {
    tokens.iter().filter(|token| token.kind == kind).count()
}

/// The role that a label names, whatever its numbers: `Goal state`, `start2`, `int goal[3][3]`.
fn role(label: &[Token]) -> Option<Role> {
    let of = |tokens: &[Token]| {
        let words = tokens.iter().filter(|token| token.is_word());
        names::role(
            words.flat_map(|token| names::folded(token.text)).filter(|c| !c.is_ascii_digit()),
        )
    };
    let last = label.iter().rposition(Token::is_word)?;
    let (role, _) = of(label).or_else(|| of(&label[last..]))?;
    Some(role).filter(|&role| role != Role::Answer)
}
