//! A run's tokens to cells. Slashes and nested brackets show a board's own rows, and any other line
//! goes on as a plain row.

use super::cells::{Cells, LEAST_SHOWN_SIDE, Layout, ODD, are_rows_of_one_board, count_above};
use super::found::Sink;
use super::rows::{Row, Rows};
use super::run::{Tally, cells_of};
use super::spacing::Spacing;
use super::validate::{Draft, Place};
use crate::rules::Size;
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::lexer::{HUGE, Kind, Lexer, Token};
use crate::value::BoardError;

const MAX_DEPTH: usize = 256;
/// A bracketed row of so many cells may be a 3×3 board that has lost one.
const LONG_ROW: usize = 8;

/// What the lines so far lead the next one to be.
pub struct Expectation {
    /// The layout by which its digits are read.
    pub layout: Layout,
    /// How many cells would finish a grid.
    pub lacking: usize,
    pub is_in_brackets: bool,
}

#[derive(Default)]
pub struct Shaper {
    plain: Rows,
    /// Whether any cells have come, so that text is no longer a title.
    has_started: bool,
    cells: Cells,
    /// The line on which the cells start, and the line in hand.
    first: Row,
    line: u64,
    /// The open brackets, and how many of them the line in hand opened before its first cell.
    depth: usize,
    opened: usize,
    /// The depth of the brackets around each row, or 0 outside nested brackets.
    row_depth: usize,
    /// The rows that have ended: their number, the first one's width, and all their cells.
    rows: usize,
    width: usize,
    ended: usize,
    error: Option<ParseError>,
    /// The first thing that is no tile or usual blank, and whether it may yet be the blank.
    unusual: Option<Place>,
    is_unusual_odd: bool,
}

impl Shaper {
    #[inline]
    pub fn new(layout: Layout) -> Shaper {
        let mut shaper = Shaper::default();
        shaper.plain.set_layout(layout);
        shaper
    }

    #[inline]
    pub fn layout(&self) -> Layout {
        self.plain.layout()
    }

    pub fn expectation(&self) -> Expectation {
        let layout = Layout { size: self.plain.size_in_force(), ..self.layout() };
        Expectation { layout, lacking: self.lacking(), is_in_brackets: self.is_open() }
    }

    #[inline]
    pub fn has_started(&self) -> bool {
        self.has_started
    }

    /// Records that something other than cells has taken the first board's place.
    pub fn start(&mut self) {
        self.has_started = true;
    }

    /// The side of the last board, if it was a square of several lines.
    pub fn last_side(&self) -> Option<usize> {
        self.plain.last_side()
    }

    /// Takes a size line.
    pub fn declare(&mut self, size: Size, out: &mut Sink) {
        self.close(out);
        self.plain.set_layout(Layout { size, is_declared: true, ..self.layout() });
    }

    /// Takes an empty line.
    #[inline]
    pub fn read_gap(&mut self) {
        self.plain.read_gap();
    }

    /// Records that a line's `#` may have been a blank.
    pub fn suspect_hash(&mut self, line: u64) {
        self.plain.suspect_hash(line);
    }

    /// Reads a run that states its own size.
    pub fn read_at_size(&mut self, size: Size, line: u64, run: Lexer<'_>, out: &mut Sink) {
        let usual = self.layout();
        self.plain.set_layout(Layout { size, is_explicit: true, is_declared: false });
        self.read(line, run, out);
        if self.lacking() == 0 || size != usual.size {
            self.close(out);
        }
        self.plain.set_layout(usual);
    }

    /// How many more cells the grid in hand needs.
    #[inline]
    pub fn lacking(&self) -> usize {
        self.plain.lacking()
    }

    /// Whether nested brackets hold cells over from an earlier line.
    pub fn is_open(&self) -> bool {
        self.cells.count() > 0
    }

    pub fn read(&mut self, line: u64, run: Lexer<'_>, out: &mut Sink) {
        self.line = line;
        self.opened = 0;
        self.has_started = true;
        let size = self.plain.size_in_force();
        let mut lexer = run;
        // Found only if the run has a short group of digits.
        let mut is_packed = None;
        let mut spacing = Spacing::default();
        let mut chunks = 0;
        let mut has_brackets = false;
        let end = loop {
            let is_first = lexer.at == run.at;
            let token = lexer.next();
            if token.kind == Kind::End {
                break token;
            } else if is_first {
                spacing.before = token.delimiters;
            } else {
                spacing.is_delimited |= token.delimiters > 0;
                // Each empty field is a blank.
                for _ in 1..token.delimiters {
                    self.make_way(&run, token, chunks, out);
                    self.cells.push(0);
                }
            }
            match token.kind {
                Kind::Cell(tile) => {
                    self.make_way(&run, token, chunks, out);
                    self.cells.push(tile);
                }
                Kind::Open | Kind::Close | Kind::Slash | Kind::Colon => {
                    has_brackets = true;
                    self.punctuate(token.kind, out);
                    continue;
                }
                _ => {
                    self.make_way(&run, token, chunks, out);
                    self.push_chunk(&run, token, size, &mut is_packed);
                }
            }
            spacing.add_cell(token.start, token.end.max(token.start + 1) - 1);
            chunks += 1;
            // Most cells only follow another in its row.
            while cfg!(fast)
                && let Some((tile, has_comma)) = lexer.next_digit()
            {
                self.cells.push(tile);
                spacing.is_delimited |= has_comma;
                spacing.add_cell(lexer.at - 1, lexer.at - 1);
                chunks += 1;
            }
        };
        if self.row_depth == 0 && self.is_open() {
            spacing.after = end.delimiters;
            spacing.len = end.end;
            self.first.spacing = if has_brackets { Spacing::BRACKETED } else { spacing };
            self.first.is_packed = chunks == 1;
            self.end_board(out);
            self.depth = 0;
        }
    }

    fn push_chunk(
        &mut self,
        run: &Lexer<'_>,
        token: Token,
        size: Size,
        is_packed: &mut Option<bool>,
    ) {
        let is_nested = self.row_depth > 0;
        let mut highest = 0;
        let is_packed = || {
            !is_nested && *is_packed.get_or_insert_with(|| Tally::of(*run, size).is_packed(size))
        };
        cells_of(run, token, size, is_packed, |tile| {
            highest = highest.max(tile);
            self.cells.push(tile);
        });
        // A message should blame what cannot be the blank before what may be.
        if highest >= HUGE && (self.unusual.is_none() || (highest != ODD && self.is_unusual_odd)) {
            self.is_unusual_odd = highest == ODD;
            self.unusual = Some(Place::new(self.line, run.text_of(token)));
        }
    }

    /// Deals with a change of depth before the next cell, which is the line's `nth` chunk.
    #[cfg_attr(fast, inline(always))]
    fn make_way(&mut self, run: &Lexer<'_>, token: Token, nth: usize, out: &mut Sink) {
        if self.nested_depth() != self.row_depth && self.is_open() {
            self.change_depth(run.text_of(token), nth == 0, out);
        }
        if !self.is_open() {
            self.start_board(excerpt(run, token, nth));
        }
    }

    fn nested_depth(&self) -> usize {
        if self.depth > 1 { self.depth } else { 0 }
    }

    fn start_board(&mut self, text: &str) {
        self.row_depth = self.nested_depth();
        self.first.place = Place::new(self.line, text);
        self.first.spacing = Spacing::BRACKETED;
        self.first.is_packed = false;
    }

    #[cold]
    fn change_depth(&mut self, text: &str, starts_line: bool, out: &mut Sink) {
        if self.row_depth == 0 {
            self.end_board(out);
        } else if starts_line && (self.opened > 1 || self.depth < self.row_depth) {
            let depth = self.opened;
            self.close_brackets(out);
            self.depth = depth;
        } else {
            let error =
                ParseError::new(ParseErrorKind::Rows, "the brackets around the rows do not match");
            self.error.get_or_insert(error.quoting(text).at(self.line));
            self.depth = self.row_depth;
        }
    }

    #[inline]
    fn punctuate(&mut self, kind: Kind, out: &mut Sink) {
        match kind {
            Kind::Open if self.depth == MAX_DEPTH => self.refuse_depth(),
            Kind::Open => {
                self.depth += 1;
                self.opened += 1;
            }
            Kind::Close => {
                if self.row_depth > 0 && self.depth == self.row_depth {
                    self.end_row(out);
                } else if self.row_depth > self.depth {
                    self.end_board(out);
                }
                self.depth = self.depth.saturating_sub(1);
                self.opened = self.opened.saturating_sub(1);
            }
            Kind::Slash if self.row_depth == 0 => {
                self.end_board_within_row(out);
                self.end_row(out);
            }
            _ => {}
        }
    }

    #[cold]
    fn refuse_depth(&mut self) {
        let error = ParseError::new(ParseErrorKind::Limit, "brackets may nest at most 256 deep");
        self.error.get_or_insert(error.at(self.line));
    }

    /// In `123/45x 123/4x5`, a row of twice the width holds the end of one board and the start of
    /// the next. If its second half has higher numbers, only a slash is missing.
    fn end_board_within_row(&mut self, out: &mut Sink) {
        let len = self.ended + self.width;
        let is_double = self.rows > 0 && self.width > 1 && self.cells.count() == len + self.width;
        if is_double && count_above(len - 1, self.cells.get(len..).unwrap_or_default()) == 0 {
            self.end_board_at(len, out);
        }
    }

    /// Ends a board after `len` cells. Those after it start the next.
    fn end_board_at(&mut self, len: usize, out: &mut Sink) {
        let rest = self.cells.split_off(len);
        let Shaper { row_depth, unusual, .. } = *self;
        self.end_board(out);
        self.cells = rest;
        self.row_depth = row_depth;
        self.unusual = unusual;
        if self.first.place.line != self.line {
            self.first.place = Place::new(self.line, "");
        }
    }

    #[inline]
    fn end_row(&mut self, out: &mut Sink) {
        let width = self.cells.count() - self.ended;
        if width == 0 {
            return;
        }
        if self.rows == 1 && self.is_list_of_boards(width) {
            self.end_board_at(self.ended, out);
        }
        if self.rows == 0 {
            self.width = width;
        } else if width != self.width && self.error.is_none() {
            let template = "the rows differ in length: row 1 has {}, and row {} has {}";
            let error = ParseError::new(ParseErrorKind::Rows, template);
            self.error =
                Some(error.with_figures(&[self.width, self.rows + 1, width]).at(self.line));
        }
        self.rows += 1;
        self.ended = self.cells.count();
    }

    /// Whether the first two rows, of which the second has this width, are a board each.
    fn is_list_of_boards(&self, width: usize) -> bool {
        let layout = self.layout();
        let (first, second) = self.cells.split_at(self.ended.min(self.cells.len()));
        let is_long = |width| width >= LONG_ROW || width == layout.size.cell_count();
        (is_long(self.width) || is_long(width))
            && width.min(self.width) >= LEAST_SHOWN_SIDE
            && !are_rows_of_one_board(first, second)
    }

    #[inline]
    fn end_board(&mut self, out: &mut Sink) {
        self.end_row(out);
        let is_flat = self.rows == 1 || self.rows == self.cells.count();
        if is_flat && self.error.is_none() {
            if self.is_open() {
                self.plain.add(&self.first, &self.cells, self.unusual.as_ref(), out);
            }
        } else {
            let is_square = self.first.place.line < self.line && self.rows == self.width;
            self.plain.interrupt(is_square.then_some(self.width), out);
            let size = self.size();
            let place = &self.first.place;
            let unusual = self.unusual.as_ref();
            let draft = size
                .and_then(|size| Draft::settle(size, &mut self.cells, place, self.line, unusual));
            out(draft.into());
        }
        self.cells.clear();
        self.rows = 0;
        self.ended = 0;
        self.row_depth = 0;
        self.error = None;
        self.unusual = None;
    }

    /// The size that the rows show.
    fn size(&self) -> Result<Size, ParseError> {
        self.error.map_or(Ok(()), Err)?;
        let place = &self.first.place;
        let layout = self.layout();
        let found = Size::new(self.rows, self.width).map_err(|error| place.blame(error.into()))?;
        if layout.is_declared && found != layout.size {
            return Err(
                place.blame(BoardError::<u16, _>::OtherShape { found, wanted: layout.size }.into())
            );
        }
        Ok(found)
    }

    /// Gives out all that is held, since words or the end of the text follow.
    pub fn close(&mut self, out: &mut Sink) {
        self.close_brackets(out);
        self.plain.close(out);
    }

    fn close_brackets(&mut self, out: &mut Sink) {
        // The last of a list of boards is whole without the list's end.
        let is_whole = self.rows == 1 && self.ended == self.cells.count();
        if self.is_open() && !is_whole {
            let error = ParseError::new(ParseErrorKind::Rows, "a bracket is not closed");
            self.error.get_or_insert(self.first.place.blame(error));
        }
        self.end_board(out);
        self.depth = 0;
    }
}

#[cfg(feature = "records")]
impl Shaper {
    pub fn is_waiting(&self) -> bool {
        self.is_open() || self.plain.is_waiting()
    }

    pub fn is_between_boards(&self) -> bool {
        !self.is_open() && self.plain.is_between_boards()
    }

    pub fn holds_board(&self) -> bool {
        !self.is_open() && self.plain.holds_board()
    }

    #[inline]
    pub fn holds_judge_line(&self) -> bool {
        self.plain.holds_judge_line() && !self.is_open()
    }

    pub fn pause(&mut self, out: &mut Sink) {
        self.plain.pause(out);
    }
}

/// The text by which a message shows a board that starts at `token`, the run's `nth` chunk.
#[inline]
fn excerpt<'a>(run: &Lexer<'a>, token: Token, nth: usize) -> &'a str {
    &run.text[if nth == 0 { run.at } else { token.start }..]
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use std::string::String;
    use std::vec::Vec;

    use super::super::found::record;
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let mut shaper = Shaper::new(Layout::default());
        record(|out| {
            text.lines().for_each(|line| shaper.read(1, Lexer::new(line, None), out));
            shaper.close(out);
        })
    }

    #[test]
    fn slashes_and_nested_brackets_show_the_rows() {
        for text in ["123/4x5", "1,2,3/4,,5", "[[1,2,3],\n[4,0,5]]"] {
            assert_eq!(read(text), ["2x3 [1, 2, 3, 4, 0, 5]"], "{text}");
        }
        assert_eq!(read("12/3x 1x/32"), ["2x2 [1, 2, 3, 0]", "2x2 [1, 0, 3, 2]"]);
    }

    #[test]
    fn bad_rows_are_one_error_and_take_nothing_from_the_next_line() {
        for text in ["123/4x", "[[1,2],[3,0]", "[[1,2],3,0]"] {
            assert_eq!(read(&[text, "12/3x"].join("\n")), ["Rows", "2x2 [1, 2, 3, 0]"], "{text}");
        }
    }
}
