//! A line's tokens to cells, which go to the frame once something shows a board's shape.

use super::Grammar;
use super::cells::{ODD, STRAY, Sink, named};
use super::frame::Frame;
use super::line::Line;
use super::rows::{More, Row};
use super::token::Kind;
use crate::text::chars::normal;
use crate::text::error::{Cause, Excerpt, ParseError, ParseErrorKind};

const MAX_DEPTH: usize = 256;

impl Grammar {
    pub(super) fn take_tokens(&mut self, line: &mut Line, row: &mut Row, out: &mut Sink) {
        let (mut previous, mut has_slash, mut has_brackets) = (None, false, self.depth > 0);
        // The remark's first token, and how many digits it holds.
        let mut remark: Option<(&str, usize)> = None;
        loop {
            let is_before_word = line.is_before_word();
            let token = line.next();
            let delimiters = line.delimiters(&token);
            row.delimiters
                [if token.kind == Kind::End { 2 } else { usize::from(previous.is_some()) }] +=
                delimiters;
            if previous.is_some() && remark.is_none() && token.kind != Kind::End {
                (1..delimiters).for_each(|_| self.push(0, &mut has_slash, out));
            } else if line.lacks_blank && delimiters > 0 {
                self.push(0, &mut has_slash, out);
            }
            let is_sign = matches!(token.kind, Kind::Odd | Kind::Stray | Kind::Colon | Kind::Rule)
                || matches!(token.text, "-" | "*");
            if remark.is_none()
                && (token.kind == Kind::Word || (is_sign && is_before_word))
                && previous.is_some()
                && self.is_after_board()
            {
                remark = Some((token.text, 0));
            }
            match (token.kind, &mut remark) {
                (Kind::End, _) => {
                    // A remark that ends in a name may be giving the goal.
                    remark = remark.map(|(word, digits)| {
                        (word, if previous == Some(Kind::Name) { usize::MAX - 1 } else { digits })
                    });
                    row.columns = if token.text.is_empty() { token.column } else { row.columns };
                    break;
                }
                (Kind::Open, _) => (self.depth, has_brackets) = (self.depth + 1, true),
                (Kind::Close, _) => self.close(out),
                (_, Some((_, digits))) => {
                    *digits += token.text.chars().filter(|&c| normal(c).is_ascii_digit()).count()
                }
                (Kind::Call, _) => {}
                (Kind::Slash, _) => {
                    has_slash = line.slashes_end_rows && !self.frame.cells.is_empty()
                }
                (Kind::Cell(0), _)
                    if token.text == "." && previous == Some(Kind::Close) && self.depth == 0 => {}
                (Kind::Name, _) if !row.is_text => self.take_name(token.text, out),
                _ => line.cells(&token, &mut |tile, span| {
                    self.push(tile, &mut has_slash, out);
                    if tile >= ODD
                        && (row.stray.is_none() || tile == STRAY && self.frame.fault.is_none())
                    {
                        row.stray = Some(Excerpt::new(token.text));
                        if tile == STRAY {
                            self.frame.fault.get_or_insert(not_a_cell(token.text, row.line));
                        }
                    }
                    for (edges, column) in row.edges.iter_mut().zip(span) {
                        *edges |= if column < 64 { 1 << column } else { 0 };
                    }
                    row.columns = span[1] + 1;
                }),
            }
            if self.depth > MAX_DEPTH {
                self.start_frame(out).fail_rows("brackets may nest at most 256 deep");
                return self.abandon_frame(out);
            }
            previous = Some(token.kind);
        }
        // A remark with as many digits as a board may hide one.
        if let Some((word, _)) = remark
            .filter(|&(_, digits)| digits + 1 >= self.progress.layout.size.cell_count().max(9))
        {
            self.start_frame(out).fault.get_or_insert(not_a_cell(word, row.line));
        }
        if has_brackets {
            (row.delimiters, row.edges) = ([0; 3], [0; 2]);
        }
    }

    /// Whether the cells so far are as many as a board has.
    fn is_after_board(&self) -> bool {
        let (layout, open) = (self.progress.layout, self.frame.cells.len());
        let is_whole = |len: usize| {
            len.is_multiple_of(layout.size.cell_count()) || layout.size_of(len).is_some()
        };
        let rows = self.rows.rows.iter().take(3).filter(|row| !is_whole(row.width));
        let mut held = rows.map(|row| self.rows.cells.len() - row.start);
        match open {
            0 => self.is_framed,
            _ => {
                is_whole(open)
                    || self.frame.has_full_row()
                    || held.any(|held| is_whole(held + open))
            }
        }
    }

    fn start_frame(&mut self, out: &mut Sink) -> &mut Frame {
        if !core::mem::replace(&mut self.is_framed, true) {
            self.progress.settle(&mut self.rows, More::None, out);
            self.frame.layout = self.progress.layout;
        }
        &mut self.frame
    }

    fn push(&mut self, tile: u16, has_slash: &mut bool, out: &mut Sink) {
        let depth = self.depth;
        if depth > 1 || self.frame.row_depth > 0 {
            let frame = self.start_frame(out);
            if frame.row_depth != depth {
                if frame.row_depth > 0 && !frame.cells.is_empty() {
                    frame.fail_rows("the brackets around the rows do not match");
                }
                frame.end_board(out);
                frame.row_depth = if depth > 1 { depth } else { 0 };
            }
        } else if *has_slash {
            self.start_frame(out).end_row(out);
        } else if self.is_framed {
            self.frame.end_slashed_board(out);
        }
        *has_slash = false;
        if self.frame.cells.room() == 0 {
            let frame = self.start_frame(out);
            frame.end_plain_boards(out);
            if frame.cells.room() == 0 {
                frame.fail(Cause::Stated(ParseErrorKind::Size, TOO_LARGE));
                frame.cells.clear();
            }
        }
        if self.frame.cells.is_empty() {
            self.frame.first_line = self.frame.place.0;
        }
        self.frame.cells.push(tile);
    }

    fn close(&mut self, out: &mut Sink) {
        if self.frame.row_depth == self.depth && self.depth > 0 {
            self.frame.end_row(out);
        } else if self.frame.row_depth > self.depth {
            self.frame.end_board(out);
        }
        self.depth = self.depth.saturating_sub(1);
    }

    fn take_name(&mut self, name: &str, out: &mut Sink) {
        let frame = self.start_frame(out);
        if frame.rows == 0 && !frame.cells.len().is_multiple_of(frame.layout.size.cell_count()) {
            frame.fail(Cause::Stated(
                ParseErrorKind::CellCount,
                "a board's name stands among the cells of another",
            ));
        }
        frame.end_board(out);
        frame.first_line = frame.place.0;
        frame.add(named(name, frame.layout.size), out);
    }
}

const TOO_LARGE: &str = if cfg!(feature = "alloc") {
    "there are too many cells: the limit is 255x255"
} else {
    "there are too many cells: the limit is 12"
};

fn not_a_cell(text: &str, line: u64) -> ParseError {
    ParseError::new(Cause::NotA("a tile or a blank"), text).at(line)
}
