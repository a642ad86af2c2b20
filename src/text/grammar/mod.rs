//! The grammar of boards. It is given a line at a time, lexes it once, and keeps no text.
//!
//! ```text
//! token ─ line ─┬─ a title or a caption
//!               ├─ frame:  slashes, nested brackets or a name show where a board ends
//!               └─ rows:   plain cells wait, until `settle` sees boards or `fault` a bad one
//! ```

mod cells;
mod fault;
mod frame;
mod line;
mod list;
mod rows;
mod settle;
mod token;
mod walk;

pub use cells::{AnyBoard, Found, Layout, Sink};

use frame::Frame;
use line::Line;
use list::List;
use rows::{More, Row, Rows};
use settle::Progress;
use token::{Kind, Token};

use super::chars::normal;
use super::error::Excerpt;
use super::note::{Note, Remark};
use crate::rules::size::Size;

pub struct Grammar {
    blank: Option<char>,
    progress: Progress,
    rows: Rows,
    frame: Frame,
    /// Whether the cells in hand are the frame's, and not a plain row.
    is_framed: bool,
    depth: usize,
    follows_gap: bool,
    /// The last titles, as hashes of all but their numbers.
    titles: [u32; 4],
    has_labels: bool,
}

impl Grammar {
    pub fn new(layout: Layout, blank: Option<char>) -> Grammar {
        Grammar {
            blank,
            progress: Progress { layout, ..Progress::default() },
            rows: Rows { rows: List::new(), cells: List::new(), more: More::Coming },
            frame: Frame::new(layout),
            is_framed: false,
            depth: 0,
            follows_gap: false,
            titles: [0; 4],
            has_labels: false,
        }
    }

    /// The count's line, and its value.
    pub fn count(&self) -> Option<(u64, u64)> {
        self.progress.count
    }

    pub fn read(&mut self, number: u64, text: &str, out: &mut Sink) {
        let mut line = Line::new(text, self.progress.layout.size, self.blank);
        let is_empty = line.is_empty();
        let mut row = Row { line: number, text: Excerpt::new(text), ..Row::default() };
        row.follows_gap = core::mem::replace(&mut self.follows_gap, is_empty);
        if let [.., end @ Token { kind: Kind::End, .. }] = line.body() {
            self.check_comment(text, end.text, number, out);
        }
        if is_empty {
            return;
        }
        let is_large = |top: &Row| {
            top.number > Some(10) || top.sides.is_some_and(|size| size.cell_count() > 100)
        };
        line.survey(
            self.depth > 0 && self.is_framed || self.rows.rows.first().is_some_and(is_large),
        );
        if self.is_framed && !self.continues_frame(&line) {
            self.abandon_frame(out);
        }
        if line.is_text && self.skips(&line, text, &row, out) {
            return;
        }
        if let Some(role) = line.role.filter(|_| !line.is_text) {
            self.label(role, out);
        }
        self.frame.place = (number, row.text);
        row.is_text = line.is_text;
        describe_numbers(&mut row, line.body(), self.progress.layout.size);
        self.take_tokens(&mut line, &mut row, out);
        if self.is_framed { self.end_framed_line(&row, out) } else { self.hold(row, out) }
    }

    /// Decides all that is held, since no more lines will come.
    pub fn finish(&mut self, out: &mut Sink) {
        self.abandon_frame(out);
        self.progress.settle(&mut self.rows, More::None, out);
    }

    /// Notices a `#` that may have been meant as the blank.
    fn check_comment(&mut self, text: &str, comment: &str, line: u64, out: &mut Sink) {
        let (before, mut after) = (&text[..text.len() - comment.len()], comment.chars().skip(1));
        let is_digit = |c: char| c.is_ascii_digit();
        if !comment.is_empty()
            && (before.ends_with(is_digit) || after.clone().next().is_some_and(is_digit))
        {
            self.progress.hash_line = Some(line);
        }
        let cells = self.progress.layout.size.cell_count();
        if cfg!(feature = "std") && before.trim().is_empty() && cells <= 10 {
            let tiles = after.try_fold(0_u32, |seen, c| match c.to_digit(10) {
                Some(tile) if seen >> tile & 1 == 0 => Some(seen | 1 << tile),
                _ => matches!(c, ' ' | ',' | '\t').then_some(seen),
            });
            if tiles == Some((1 << cells) - 2) {
                out(Found::Note(Note { line, remark: Remark::HiddenBoard }));
            }
        }
    }

    /// Passes over a title, a caption or a label, if that is what a line of text is.
    fn skips(&mut self, line: &Line, text: &str, row: &Row, out: &mut Sink) -> bool {
        let letters = text.chars().filter(|c| !c.is_ascii_digit() && !c.is_whitespace());
        let hash = letters.fold(1_u32, |hash, c| (hash ^ c as u32).wrapping_mul(0x0100_0193));
        let is_preamble = !self.progress.has_started
            && self.rows.rows.iter().all(|row| {
                row.number.is_some() && row.lone_len != self.progress.layout.size.columns()
            });
        let role = line.role.filter(|_| is_preamble || self.has_labels || line.ends_in_colon());
        if !(is_preamble || role.is_some() || line.ends_in_colon() || self.titles.contains(&hash)) {
            return false;
        }
        self.progress.settle(&mut self.rows, More::None, out);
        if is_preamble {
            self.titles = [hash, self.titles[0], self.titles[1], self.titles[2]];
            if role.is_none() || !line.ends_in_colon() {
                out(Found::Note(Note { line: row.line, remark: Remark::Title(row.text) }));
            }
        }
        role.into_iter().for_each(|role| self.label(role, out));
        true
    }

    fn label(&mut self, role: super::names::Role, out: &mut Sink) {
        self.progress.settle(&mut self.rows, More::None, out);
        self.has_labels = true;
        out(Found::Label(role));
    }

    fn hold(&mut self, row: Row, out: &mut Sink) {
        if self.rows.rows.room() == 0 || self.rows.cells.room() < self.frame.cells.len() {
            self.progress.settle(&mut self.rows, More::None, out);
        }
        if !self.frame.cells.is_empty() {
            self.rows.push(row, &self.frame.cells);
            self.progress.settle(&mut self.rows, More::Coming, out);
            // A bracket that a finished board left open must not deepen the next.
            self.depth = if self.rows.rows.is_empty() { 0 } else { self.depth };
        }
        self.frame.cells.clear();
        self.frame.fault = None;
    }

    /// Whether a line's first cell is as deep in brackets as the open board's rows are.
    fn continues_frame(&self, line: &Line) -> bool {
        let mut depth = self.depth;
        for token in line.body() {
            match token.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth = depth.saturating_sub(1),
                Kind::Call | Kind::Slash => {}
                Kind::End => break,
                _ => {
                    let (frame, body) = (&self.frame, line.body());
                    let is_bare =
                        depth == self.depth && body.iter().all(|token| token.kind != Kind::Close);
                    let is_other_board = if is_bare {
                        line.holds_board
                            || frame.is_overfilled_by(
                                body.iter().filter(|token| token.is_chunk()).count(),
                            )
                    } else {
                        line.holds_board && (depth == self.depth || frame.has_all_rows())
                    };
                    return depth == frame.row_depth && !line.is_text && !is_other_board;
                }
            }
        }
        true
    }

    fn abandon_frame(&mut self, out: &mut Sink) {
        if self.is_framed {
            // The first of a list of boards is whole without the list's end.
            if self.frame.rows != 1
                || self.progress.layout.size_of(self.frame.cells.len()).is_none()
            {
                self.frame.fail_rows("a bracket is not closed");
            }
            self.frame.end_board(out);
            self.progress
                .note_blank(self.frame.odd.take().filter(|_| self.frame.fault.is_none()), out);
            self.frame.give_verdict(out);
            (self.is_framed, self.depth, self.progress.has_started) = (false, 0, true);
        }
    }

    fn end_framed_line(&mut self, row: &Row, out: &mut Sink) {
        let frame = &mut self.frame;
        let is_plain = frame.rows == 0
            && frame.cells.contains(&0)
            && frame.cells.len() == frame.layout.size.cell_count();
        if frame.row_depth == 0 || is_plain {
            self.depth = self.depth.min(if is_plain { 1 } else { usize::MAX });
            frame.end_board(out);
        }
        frame.odd = row.stray.map(|odd| (row.line, odd)).or(frame.odd);
        if frame.cells.is_empty() {
            // A number over a square's bracketed rows was its side.
            let (size, spans_lines) = (frame.last_size, frame.first_line != row.line);
            if !self.progress.has_started && spans_lines && size.rows() == size.columns() {
                self.progress.count.take_if(|(_, count)| *count == size.rows() as u64);
            }
            self.progress.note_blank(frame.odd.take().filter(|_| frame.fault.is_none()), out);
            frame.give_verdict(out);
            (self.is_framed, self.progress.has_started, self.progress.is_steady) =
                (false, true, true);
        }
    }
}

#[cfg(feature = "std")]
impl Grammar {
    /// Gives out a whole board that is held only in case it is the top row of a large one.
    pub fn pause(&mut self, out: &mut Sink) {
        self.progress.settle(&mut self.rows, More::Paused, out);
    }

    /// Ends the boards so far and the preamble, since records follow.
    pub fn interrupt(&mut self, out: &mut Sink) {
        self.finish(out);
        self.progress.has_started = true;
    }

    /// Whether the preamble is over.
    pub fn has_started(&self) -> bool {
        self.progress.has_started
            || self.rows.rows.iter().take(2).any(|row| row.width >= 8 && row.lone_len == 0)
    }

    /// Whether some lines wait for more.
    pub fn is_waiting(&self) -> bool {
        self.is_framed || !self.rows.rows.is_empty()
    }

    /// Whether a plain 3×3 board would now be read as just that.
    pub fn is_at_rest(&self) -> bool {
        let Progress { is_steady, layout, .. } = self.progress;
        is_steady && layout.size == Size::EIGHT_PUZZLE && self.depth == 0 && !self.is_waiting()
    }

    pub fn layout(&self) -> Layout {
        self.progress.layout
    }
}

/// Notes what a line would be as a count or a size.
fn describe_numbers(row: &mut Row, body: &[Token], size: Size) {
    let sides = match body {
        [only, Token { kind: Kind::End, .. }] if only.is_chunk() => {
            let (text, len) = (only.text, only.len);
            // A board, or one that lacks a cell, is no count.
            let repeats = || {
                text.chars()
                    .enumerate()
                    .filter(|&(at, c)| text.chars().take(at).any(|other| other == c))
                    .count()
            };
            let is_short = len < size.cell_count().min(20) && (len <= 6 || repeats() > 1);
            (row.lone_len, row.number) = (len, token::number(text).filter(|_| is_short));
            text.split_once(|c| matches!(normal(c), 'x' | 'X' | '*'))
        }
        [rows, columns, Token { kind: Kind::End, .. }] => Some((rows.text, columns.text)),
        _ => None,
    };
    let side = |text| token::tile_number(text).map(usize::from);
    row.sides = sides.and_then(|(rows, columns)| Size::new(side(rows)?, side(columns)?).ok());
}
