//! The grammar of boards. It is given a line at a time, and keeps no text. Syntax and counts say
//! where each board ends, and only the last stage asks whether its tiles are valid.
//!
//! ```text
//! line ─┬─ heading: a count, a size or an index
//!       └─ parts ─┬─ label: what the words say
//!                 └─ shape: slashes and brackets ─┬─────────────────────┬─ validate
//!                                                 └─ rows: plain cells ─┘
//! ```

mod cells;
mod heading;
mod label;
mod parts;
mod preamble;
mod prose;
mod rows;
mod run;
mod shape;
mod spacing;
mod validate;

pub use self::cells::Layout;
pub use self::run::Tally;
pub use self::shape::Shaper;
pub use self::validate::{Draft, Found, Sink};

use self::parts::{Body, Parts};
use self::preamble::Preamble;
use self::prose::Prose;
use self::validate::Place;
use super::chars::{is_letter, normal, split_comment, trimmed};
use super::error::{Cure, ParseError, ParseErrorKind};
use super::lexer::{Lexer, is_separator};
use crate::rules::Size;
use crate::value::{Board, NamedGoal};

#[derive(Default)]
pub struct Grammar {
    blank: Option<char>,
    preamble: Preamble,
    prose: Prose,
    shaper: Shaper,
}

impl Grammar {
    #[inline]
    pub fn new(layout: Layout, blank: Option<char>) -> Grammar {
        let mut grammar = Grammar { blank, shaper: Shaper::new(layout), ..Grammar::default() };
        grammar.preamble.blank = blank;
        grammar
    }

    #[inline]
    pub fn layout(&self) -> Layout {
        self.shaper.layout()
    }

    pub fn read(&mut self, number: u64, line: &str, out: &mut Sink) {
        let has_words = has_words(line, self.blank);
        let (text, comment) = match has_words && self.blank != Some('#') {
            true => split_comment(line),
            false => (line, ""),
        };
        if !comment.is_empty() && self.has_hash_for_blank(number, line, comment) {
            self.finish(out);
            self.shaper.has_started = true;
            let error = ParseError::new(
                ParseErrorKind::Ambiguous,
                "a # starts a comment, but here it may be a blank",
            );
            return out(Found::Invalid(error.quoting(line).at(number).cured_by(Cure::Blank('#'))));
        }
        if is_empty(text) {
            self.shaper.plain.follows_gap |=
                line.chars().all(|c| matches!(normal(c), ' ' | '\t' | ',' | ';'));
            return;
        }
        let text = match self.preamble.is_active(self.shaper.has_started) {
            true => self.preamble.read(&mut self.shaper, number, text, out),
            false => Some(text),
        };
        match text.map(|text| Lexer::new(text, self.blank)) {
            Some(lexer) if has_words => self.read_parts(number, lexer, out),
            Some(lexer) => self.shaper.read(number, lexer, out),
            None => {}
        }
    }

    fn read_parts(&mut self, number: u64, lexer: Lexer<'_>, out: &mut Sink) {
        let layout = Layout { size: self.shaper.plain.size_in_force(), ..self.layout() };
        let (lacking, is_in_brackets) = (self.shaper.lacking(), self.shaper.is_open());
        let mut parts = Parts { lexer, layout, lacking, is_in_brackets };
        let mut part = parts.next();
        if part.1.is_none() {
            if !parts::is_text(lexer) {
                return self.shaper.read(number, lexer, out);
            }
            self.shaper.close(out);
            self.shaper.has_started |=
                self.prose.read_line(number, lexer.text, self.shaper.has_started, out);
            return;
        }
        while let (words, Some(body)) = part {
            if !is_empty(words) {
                self.shaper.close(out);
                self.prose.read_label(number, words, out);
            }
            match (body, game_size(words)) {
                (Body::Name(name), _) => self.read_name(number, name, out),
                (Body::Run(run), Some(size)) => self.read_game(number, size, run, out),
                (Body::Run(run), None) => self.shaper.read(number, run, out),
            }
            part = parts.next();
        }
        let remark = part.0;
        if remark.contains(is_letter) {
            self.shaper.close(out);
            prose::read_remark(number, remark, out);
        } else if remark.contains(|c: char| c.is_ascii_digit()) {
            self.shaper.read(number, Lexer::new(remark, self.blank), out);
        }
    }

    fn read_name(&mut self, number: u64, name: &str, out: &mut Sink) {
        self.shaper.close(out);
        self.shaper.has_started = true;
        let name = name.trim_end_matches(['.']);
        if let Some(goal) = NamedGoal::from_name(name) {
            out(Found::Named(number, goal));
        } else if let Some(board) = Board::named(name) {
            let (cells, place) = (&mut board.cells().map(u16::from), &Place::new(number, name));
            out(Draft::settle(Size::EIGHT_PUZZLE, cells, place, None));
        }
    }

    /// Reads a game ID, such as `4x4:1,2,…`, whose size has the width first.
    fn read_game(
        &mut self,
        number: u64,
        [columns, rows]: [usize; 2],
        run: Lexer<'_>,
        out: &mut Sink,
    ) {
        let usual = self.layout();
        let is_settled = usual.is_explicit && usual.size.cell_count() == rows * columns;
        let place = Place::new(number, run.text);
        self.shaper.has_started = true;
        let size = match Size::new(rows, columns) {
            _ if is_settled => usual.size,
            Ok(size) if rows == columns => size,
            Ok(size) => {
                let error = ParseError::new(
                    ParseErrorKind::Ambiguous,
                    "the size before the colon may have its width first",
                );
                return out(Found::Invalid(place.blame(error).cured_by(Cure::Size(size))));
            }
            Err(error) => return out(Found::Invalid(place.blame(error))),
        };
        self.shaper.plain.layout = Layout { size, is_explicit: true, is_declared: false };
        self.shaper.read(number, run, out);
        if self.shaper.lacking() == 0 || size != usual.size {
            self.shaper.close(out);
        }
        self.shaper.plain.layout = usual;
    }

    /// Whether a line would be a whole board, were its `#` the blank. Where it may be a row, an error
    /// in that board will name the cure.
    fn has_hash_for_blank(&mut self, number: u64, line: &str, comment: &str) -> bool {
        if comment.contains(is_letter) {
            return false;
        }
        self.shaper.plain.hash_line = Some(number);
        let (layout, hash) = (self.layout(), comment.chars().next());
        let tally = Tally::of(Lexer::new(line, hash), layout.size);
        let cells = tally.cells(layout.size);
        layout.is_whole(cells) && tally.different_cells(layout.size) == cells.min(64)
    }

    /// Gives out all that is held, since no more of it will come.
    #[inline]
    pub fn finish(&mut self, out: &mut Sink) {
        self.preamble.settle_headings(&mut self.shaper, None, out);
        self.shaper.close(out);
    }

    /// The error, if the text had a count and none of `found` is that count.
    pub fn check_count(&self, found: [u64; 2]) -> Result<(), ParseError> {
        let is_side = |count| count > 1 && count == self.shaper.plain.last_side as u64;
        match self.preamble.count {
            Some((line, count)) if !found.contains(&count) && !is_side(count) => {
                let figures =
                    [count, found[0]].map(|figure| figure.try_into().unwrap_or(usize::MAX));
                let error = ParseError::new(
                    ParseErrorKind::BoardCount,
                    "the count says {}, but the input holds {}",
                );
                let cure = (count.checked_mul(2) == Some(found[0])).then_some(Cure::Pairs);
                Err(error.with_figures(&figures).at(line).cured_by(cure))
            }
            _ => Ok(()),
        }
    }
}

#[cfg(feature = "records")]
impl Grammar {
    pub fn has_started(&self) -> bool {
        self.shaper.has_started
    }

    pub fn has_count(&self) -> bool {
        self.preamble.count.is_some()
    }

    /// Whether some lines wait for more.
    pub fn is_waiting(&self) -> bool {
        self.shaper.is_open() || self.shaper.plain.is_waiting()
    }

    /// Whether a board waits only for the look at the next line.
    pub fn holds_board(&self) -> bool {
        !self.shaper.is_open() && self.shaper.plain.is_complete()
    }

    pub fn pause(&mut self, out: &mut Sink) {
        self.shaper.plain.pause(out);
    }

    /// Whether all that is in hand is a 3×3 board's line. If the next is one too, the board can be
    /// [given out](Grammar::finish), and more such lines read without the grammar.
    #[inline]
    pub fn holds_judge_line(&self) -> bool {
        let line = self.shaper.plain.long_line();
        line.is_some_and(|(_, cells)| cells.len() == 9 && cells::count_above(9, cells) == 0)
            && self.layout().size == Size::EIGHT_PUZZLE
            && self.preamble.is_at_rest()
            && !self.shaper.is_open()
    }
}

/// Whether a line has anything but digits, the usual blanks, and what parts them.
#[inline]
fn has_words(line: &str, blank: Option<char>) -> bool {
    const IS_PLAIN: [bool; 256] = {
        let (mut is_plain, plain, mut at) = ([false; 256], b"0123456789xX ,;\t/|[](){}\"'", 0);
        while at < plain.len() {
            is_plain[plain[at] as usize] = true;
            at += 1;
        }
        is_plain
    };
    let is_blank = |byte: u8| byte.is_ascii() && Some(char::from(byte)) == blank;
    !line.bytes().all(|byte| IS_PLAIN[usize::from(byte)] || is_blank(byte))
}

/// Whether text says nothing: it is separators, a table's rule, or a code fence.
#[inline]
pub fn is_empty(text: &str) -> bool {
    if text.starts_with(|c: char| c.is_ascii_digit() || c == '[') {
        return false;
    }
    let is_rule = |c: char| matches!(normal(c), '-' | '=' | '+' | ':');
    let is_gap = |c: char| {
        is_separator(normal(c))
            && !is_rule(c)
            && !matches!(normal(c), '[' | '(' | '{' | ']' | ')' | '}')
    };
    let has_rule = || text.split(|c| !is_rule(c)).any(|rule| rule.len() >= 3);
    let is_fence = || {
        trimmed(text)
            .strip_prefix("```")
            .is_some_and(|name| name.chars().all(is_letter) && Board::named(name).is_none())
    };
    text.chars().all(is_gap)
        || (text.chars().all(|c| is_gap(c) || is_rule(c)) && has_rule())
        || is_fence()
}

/// The two numbers of a label such as `4x4:`.
fn game_size(label: &str) -> Option<[usize; 2]> {
    let (first, second) = trimmed(label).strip_suffix(':')?.split_once(['x', 'X', '×'])?;
    let side = |text| super::chars::number(text)?.try_into().ok();
    Some([side(first)?, side(second)?])
}
