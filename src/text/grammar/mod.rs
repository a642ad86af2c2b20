//! The grammar of boards. It is given a line at a time. Syntax and counts say where each board
//! ends, and only the last stage asks whether its tiles are valid.
//!
//! ```text
//! line ─┬─ preamble: a count or a size
//!       └─ parts ─┬─ prose: labels, and text for the check
//!                 └─ shape: slashes and brackets ─┬─────────────────────┬─ validate
//!                                                 └─ rows: plain cells ─┘
//! ```

mod cells;
mod found;
mod heading;
mod label;
mod line;
mod parts;
mod preamble;
mod prose;
mod rows;
mod run;
mod shape;
mod spacing;
mod token_stream;
mod validate;

pub use self::cells::Layout;
#[cfg(all(test, feature = "records"))]
pub use self::found::record;
pub use self::found::{Found, Label, Sink};
#[cfg(feature = "records")]
pub use self::line::is_empty;
pub use self::run::Tally;
pub use self::shape::Shaper;
pub use self::token_stream::TokenStream;
pub use self::validate::{Draft, Place};

use self::parts::{Body, Part, Parts};
use self::preamble::Preamble;
use self::prose::{Prose, Remark};
use super::chars::{has, is_letter};
use super::error::{Cure, ParseError, ParseErrorKind};
use super::lexer::Lexer;
use super::skipped::Span;
use crate::rules::Size;
use crate::value::{Board, NamedGoal};

pub struct Grammar {
    blank: Option<char>,
    preamble: Preamble,
    prose: Prose,
    shaper: Shaper,
}

impl Grammar {
    #[inline]
    pub fn new(layout: Layout, blank: Option<char>) -> Grammar {
        let preamble = Preamble::new(blank);
        Grammar { blank, preamble, prose: Prose::default(), shaper: Shaper::new(layout) }
    }

    pub fn read(&mut self, number: u64, line: &str, out: &mut Sink) {
        let has_words = line::has_words(line, self.blank);
        let mut span = Span::new(number, line);
        if has_words && self.blank != Some('#') {
            let comment;
            (span, comment) = span.split_comment();
            let is_ambiguous = self.has_hash_for_blank(number, line, comment.text());
            skip(comment, out);
            if is_ambiguous {
                return self.refuse_hash(span, line, out);
            }
        }
        if line::is_empty(span.text()) {
            if line::is_gap(line) {
                self.preamble.read_gap(&mut self.shaper);
            }
            return skip(span, out);
        }
        let mut lexer = span.into_cells(self.blank);
        if self.preamble.read(&mut self.shaper, number, lexer, out) {
            return;
        }
        if !self.shaper.is_open() {
            lexer.at = line::list_number_len(lexer.text, self.shaper.layout().size);
        }
        if has_words {
            self.read_parts(number, lexer, out)
        } else {
            self.shaper.read(number, lexer, out)
        }
    }

    fn read_parts(&mut self, number: u64, lexer: Lexer<'_>, out: &mut Sink) {
        let mut parts = Parts::new(number, lexer, self.shaper.expectation());
        let Part { mut words, body } = parts.next();
        let Some(mut body) = body else { return self.read_words(words, lexer, out) };
        let mut follows_bare_board = false;
        loop {
            let game_size = line::game_size(words.text());
            let is_bare = line::is_empty(words.text());
            if is_bare {
                skip(words, out);
            } else {
                self.shaper.close(out);
                self.prose.read_between(follows_bare_board, words, out);
            }
            follows_bare_board = is_bare;
            let next = parts.next();
            let Some(next_body) = next.body else {
                return self.read_last_body(body, game_size, next.words, out);
            };
            self.read_body(number, body, game_size, out);
            words = next.words;
            body = next_body;
        }
    }

    /// Reads a line in which nothing is surely a board.
    fn read_words(&mut self, words: Span<'_>, lexer: Lexer<'_>, out: &mut Sink) {
        if !parts::is_text(lexer) {
            let number = words.line();
            // The lexer of the whole line keeps the columns of its cells.
            words.into_cells(self.blank);
            return self.shaper.read(number, lexer, out);
        }
        self.shaper.close(out);
        if self.prose.read_line(words, self.shaper.has_started(), out) {
            self.shaper.start();
        }
    }

    /// A remark goes to the check before its board does, so that it can hold that board back.
    fn read_last_body(
        &mut self,
        body: Body<'_>,
        game_size: Option<[usize; 2]>,
        remark: Span<'_>,
        out: &mut Sink,
    ) {
        let number = remark.line();
        let kind = Remark::of(remark.text());
        let mut after = None;
        match kind {
            Remark::Signs => skip(remark, out),
            Remark::Words => out(Found::Remark(remark)),
            Remark::Cells | Remark::Goal => after = Some(remark),
        }
        self.read_body(number, body, game_size, out);
        if matches!(kind, Remark::Words | Remark::Goal) {
            self.shaper.close(out);
        }
        match after {
            Some(cells) if kind == Remark::Cells => {
                self.shaper.read(number, cells.into_cells(self.blank), out);
            }
            Some(goal) => self.prose.read_goal_remark(goal, out),
            None => {}
        }
    }

    fn read_body(
        &mut self,
        number: u64,
        body: Body<'_>,
        game_size: Option<[usize; 2]>,
        out: &mut Sink,
    ) {
        match (body, game_size) {
            (Body::Name(name), _) => self.read_name(number, name, out),
            (Body::Run(run), Some(size)) => self.read_game(number, size, run, out),
            (Body::Run(run), None) => self.shaper.read(number, run, out),
        }
    }

    fn read_name(&mut self, number: u64, name: &str, out: &mut Sink) {
        self.shaper.close(out);
        self.shaper.start();
        let name = name.trim_end_matches(['.']);
        if let Some(goal) = NamedGoal::from_name(name) {
            out(Found::Named { line: number, goal, size: self.shaper.layout().size });
        } else if let Some(board) = Board::named(name) {
            let cells = &mut board.cells().map(u16::from);
            let place = &Place::new(number, name);
            out(Draft::settle(Size::EIGHT_PUZZLE, cells, place, number, None).into());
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
        let usual = self.shaper.layout();
        let is_settled = usual.is_explicit && usual.size.cell_count() == rows * columns;
        let error = match Size::new(rows, columns) {
            _ if is_settled => return self.shaper.read_at_size(usual.size, number, run, out),
            Ok(size) if rows == columns => return self.shaper.read_at_size(size, number, run, out),
            Ok(size) => {
                let template = "the size before the colon may have its width first";
                ParseError::ambiguous(template).cured_by(Cure::Size(size))
            }
            Err(error) => error.into(),
        };
        self.shaper.start();
        out(Found::Invalid(Place::new(number, run.text).blame(error)));
    }

    /// Whether a line would be a whole board, were its `#` the blank. Where it may be a row, an error
    /// in that board will name the cure.
    fn has_hash_for_blank(&mut self, number: u64, line: &str, comment: &str) -> bool {
        if comment.is_empty() || has(comment, is_letter) {
            return false;
        }
        self.shaper.suspect_hash(number);
        let layout = self.shaper.layout();
        let tally = Tally::of(Lexer::new(line, comment.chars().next()), layout.size);
        layout.is_whole(tally.cells(layout.size)) && tally.are_all_different(layout.size)
    }

    fn refuse_hash(&mut self, span: Span<'_>, line: &str, out: &mut Sink) {
        self.finish(out);
        self.shaper.start();
        let error = span.refuse("a # starts a comment, but here it may be a blank");
        let error = error.of_kind(ParseErrorKind::Ambiguous).quoting(line);
        out(Found::Invalid(error.cured_by(Cure::Blank('#'))));
    }

    /// Gives out all that is held, since no more of it will come.
    #[inline]
    pub fn finish(&mut self, out: &mut Sink) {
        self.preamble.finish(&mut self.shaper, out);
        self.shaper.close(out);
    }

    /// The error, if the text had a count that is neither its `results` nor its `boards`. Those
    /// differ where boards have goals.
    pub fn check_count(&self, results: u64, boards: u64) -> Result<(), ParseError> {
        let Some((line, count)) = self.preamble.count() else { return Ok(()) };
        let is_side = self.shaper.last_side().is_some_and(|side| side as u64 == count);
        if count == results || count == boards || is_side {
            return Ok(());
        }
        let figures = [count.try_into().unwrap_or(usize::MAX), results as usize];
        let template = "the count says {}, but the input holds {}";
        let error = ParseError::new(ParseErrorKind::BoardCount, template).with_figures(&figures);
        let cure = match results {
            _ if count.checked_mul(2) == Some(results) => Some(Cure::Pairs),
            1 if cfg!(feature = "records") => Some(Cure::Skip(line)),
            _ => None,
        };
        Err(error.at(line).cured_by(cure))
    }
}

#[inline]
fn skip(span: Span<'_>, out: &mut Sink) {
    if !span.text().is_empty() {
        out(Found::Skipped(span));
    }
}

#[cfg(feature = "records")]
impl Grammar {
    #[inline]
    pub fn layout(&self) -> Layout {
        self.shaper.layout()
    }

    /// Gives later boards a size, as a size line does.
    pub fn declare(&mut self, size: Size, out: &mut Sink) {
        self.finish(out);
        self.shaper.declare(size, out);
    }

    /// Whether any cells have come, so that text is no longer a title.
    #[inline]
    pub fn has_started(&self) -> bool {
        self.shaper.has_started()
    }

    /// Whether there has been no cell, count or size.
    pub fn is_untouched(&self) -> bool {
        !self.has_started() && self.preamble.is_untouched()
    }

    pub fn has_labelled_start(&self) -> bool {
        self.prose.has_labelled_start()
    }

    pub fn has_count(&self) -> bool {
        self.preamble.count().is_some()
    }

    /// Whether the lines so far are whole boards, so that the next can be no row.
    pub fn is_between_boards(&self) -> bool {
        !self.preamble.is_waiting() && self.shaper.is_between_boards()
    }

    pub fn is_in_brackets(&self) -> bool {
        self.shaper.is_open()
    }

    /// Whether some lines wait for more.
    pub fn is_waiting(&self) -> bool {
        self.shaper.is_waiting()
    }

    /// Whether a whole board waits only in case the next line belongs to it.
    pub fn holds_board(&self) -> bool {
        self.shaper.holds_board()
    }

    /// Gives out such a board at once.
    pub fn pause(&mut self, out: &mut Sink) {
        self.shaper.pause(out);
    }

    /// Whether all that is in hand is a 3×3 board's line. If the next is one too, the board can be
    /// [given out](Grammar::finish), and more such lines read without the grammar.
    #[inline]
    pub fn holds_judge_line(&self) -> bool {
        self.shaper.holds_judge_line() && !self.preamble.is_waiting()
    }
}
