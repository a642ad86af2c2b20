//! What a line's first tokens show about all of them: `12` is two cells in `12/3x`, and one in
//! `9 10 11 12`.

use super::cells::{ODD, STRAY};
use super::label::Label;
use super::token::{self, Kind, Token, Tokens, cell_of, normal_cell};
use crate::rules::Size;
use crate::text::names::Role;

/// How many tokens are looked at before any is read.
const HEAD: usize = 40;
/// No tile has this many digits.
const LONGER_THAN_A_TILE: usize = 6;

pub struct Line<'a> {
    head: [Token<'a>; HEAD],
    len: usize,
    /// The next token to give out. At first, it is the one after the label.
    at: usize,
    tokens: Tokens<'a>,
    pub size: Size,
    /// The shortest [`Kind::Digits`] that is several cells.
    packed_from: usize,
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
            packed_from: 0,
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

    /// Whether the token just given out is a word, or a sign such as `<-` before one.
    pub fn starts_words(&self, token: &Token) -> bool {
        let is_sign = matches!(token.kind, Kind::Odd | Kind::Stray | Kind::Colon | Kind::Rule)
            || matches!(token.text, "-" | "*");
        token.kind == Kind::Word
            || (is_sign && self.head.get(self.at).is_some_and(|next| next.kind == Kind::Word))
    }

    /// The comment, with its `#`, unless the line is long.
    pub fn comment(&self) -> &'a str {
        Some(self.head[self.len - 1])
            .filter(|last| last.kind == Kind::End)
            .map_or("", |end| end.text)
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
        self.head[..self.len]
            .iter()
            .rev()
            .map(|token| token.kind)
            .take(2)
            .eq([Kind::End, Kind::Colon])
    }

    pub fn goes_past_colon(&self) -> bool {
        count(&self.head[..self.len], Kind::Colon) > 0 && !self.ends_in_colon()
    }

    /// Passes over the label, and settles how the rest is read. `may_be_wide` says that the lines
    /// before it suggest a board with long numbers.
    pub fn survey(&mut self, may_be_wide: bool) {
        let (cells, head) = (self.size.cell_count(), &self.head[..self.len]);
        let label = Label::of(head, cells);
        let body =
            head[label.len..].split(|token| token.kind == Kind::Word).next().unwrap_or_default();
        let (slashes, opens) = (count(body, Kind::Slash), count(body, Kind::Open));
        self.has_commas = body.iter().any(|token| token.commas > 0);
        self.packed_from = self.shortest_packed(body, slashes, may_be_wide || opens > 1);

        let (mut found, mut tiles) = (0, 0_u64);
        for token in chunks(body).filter(|token| token.kind != Kind::Stray) {
            self.cells(token, &mut |tile, _| {
                (found, tiles) =
                    (found + 1, tiles | 1 << if tile == ODD { 0 } else { tile.min(63) });
            });
        }
        let is_whole = found >= cells || (found >= 4 && slashes > 0 && label.is_marked);
        self.holds_board = is_whole && (tiles | 1).trailing_ones() as usize >= found.min(cells);
        // A slash between every two cells only parts them.
        self.slashes_end_rows = slashes == 0 || (found > 3 && slashes + 1 < found);
        let has_all_but_blank = found + 1 == cells && tiles & 1 == 0;
        self.lacks_blank =
            slashes > 0 && opens == 0 && has_all_but_blank && self.has_one_empty_end(body);

        let words = head.iter().filter(|token| token.is_word()).count();
        let (parts, columns) = (chunks(body).count(), self.size.columns());
        let is_row_or_board = found == columns || found + 2 >= cells;
        let starts_board = match body.first().map(|token| token.kind) {
            Some(Kind::Open) => parts >= 3 || opens > count(body, Kind::Close),
            Some(Kind::Name) => label.role.is_some(),
            _ => (parts >= columns && words <= 2) || (label.role.is_some() && is_row_or_board),
        };
        let has_cells = self.holds_board || (label.is_marked && starts_board);
        self.is_text = !has_cells && (self.is_wordy(words) || self.ends_in_colon());
        // Bare words before too few cells are a mistake among them.
        let has_label = !self.is_text && (label.is_marked || found >= cells || opens > 0);
        (self.at, self.role) = (if has_label { label.len } else { 0 }, label.role);
    }

    /// Whether half of it is words, unless it is a row with a letter as its blank, or has a board.
    fn is_wordy(&self, words: usize) -> bool {
        let head = &self.head[..self.len];
        let is_row = || chunks(head).count() == self.size.columns() || head[0].kind == Kind::Open;
        let is_odd_blank = words == 1 && count(head, Kind::Odd) == 1 && is_row();
        let has_board = || head.iter().any(|token| token.is_packed_board(self.size.cell_count()));
        words > 0 && 2 * words >= chunks(head).count() && !is_odd_blank && !has_board()
    }

    /// Whether the only empty field is the first or the last.
    fn has_one_empty_end(&self, body: &[Token]) -> bool {
        let [starts, ends] = [&body[0], &body[body.len() - 1]].map(|end| self.delimiters(end) > 0);
        starts != ends && body.iter().all(|token| self.delimiters(token) < 2)
    }

    fn shortest_packed(&self, body: &[Token], slashes: usize, may_be_wide: bool) -> usize {
        let (cells, len) = (self.size.cell_count(), chunks(body).count());
        if count(body, Kind::Digits) == 0 {
            return if self.len == HEAD { LONGER_THAN_A_TILE } else { 4 };
        }
        let may_be_large = len > 10 || (len > 1 && may_be_wide);
        if cells > 100 || (may_be_large && !self.looks_packed(body, slashes)) {
            return LONGER_THAN_A_TILE;
        }
        if chunks(body).any(|token| matches!(token.kind, Kind::Cell(_) | Kind::Odd)) {
            return 4;
        }
        // Two chunks like `02` would be two blanks, and in `02,` the comma shows a second field.
        let is_padded =
            |token: &&Token| token.len == 2 && token::number(token.text).is_some_and(|n| n < 10);
        let padded = chunks(body).filter(is_padded).count();
        let is_field = padded == len && body.iter().any(|token| token.commas + token.tabs > 0);
        let has_pairs = slashes > 0 || (self.size.columns() == 2 && cells <= 10 && !is_field);
        if has_pairs && padded < 2 { 2 } else { 3 }
    }

    /// Tells `123 456 78x` from `119 120 121`: one chunk is no number, or all are equally long and
    /// are parted by slashes or repeat no digit within a board.
    fn looks_packed(&self, body: &[Token], slashes: usize) -> bool {
        let is_no_number = |token: &Token| {
            token.kind == Kind::Digits && token.len > 2 && token::tile_number(token.text).is_none()
        };
        let is_regular = chunks(body).zip(chunks(body).skip(1)).all(|(a, b)| a.len == b.len);
        let (mut digits, mut seen) =
            (chunks(body).flat_map(|token| token.text.chars()).enumerate(), 0);
        let has_no_repeats = digits.all(|(at, c)| {
            let bit = 1 << cell_of(normal_cell(c, self.tokens.blank)).unwrap_or(0);
            seen = if at % self.size.cell_count() == 0 { bit } else { seen ^ bit };
            seen & bit != 0
        });
        let is_slashed = 2 * slashes + 1 >= chunks(body).count();
        body.iter().any(is_no_number) || (is_regular && (has_no_repeats || is_slashed))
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
            Kind::Digits if token.len >= self.packed_from => packed(token.text, each),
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

fn chunks<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = &'a Token<'a>> {
    tokens.iter().filter(|token| token.is_chunk())
}
