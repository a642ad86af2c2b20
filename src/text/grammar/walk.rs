//! A line's tokens to cells. They go to the frame once something shows a board's shape, and are
//! otherwise held as a plain row.

use super::Grammar;
use super::cells::{ODD, STRAY, Sink, not_a_cell};
use super::frame::Frame;
use super::label;
use super::line::Line;
use super::rows::{More, Row};
use super::token::{Kind, Token};
use crate::text::chars::normal;
use crate::text::error::Excerpt;

const MAX_DEPTH: usize = 256;

impl Grammar {
    /// Returns the label of the other half of a pair, if one follows the cells.
    pub(super) fn take_cells<'a>(
        &mut self,
        line: &mut Line<'a>,
        row: &mut Row,
        out: &mut Sink,
    ) -> Option<&'a str> {
        let (mut previous, mut partner, mut has_brackets) = (None, None, self.frame.depth > 0);
        while previous != Some(Kind::End) {
            let token = line.next();
            let (delimiters, is_inner) =
                (line.delimiters(&token), previous.is_some() && token.kind != Kind::End);
            let empty_fields = match is_inner {
                true => delimiters.saturating_sub(1),
                false => usize::from(line.lacks_blank && delimiters > 0),
            };
            (0..empty_fields).for_each(|_| self.push(0, out));
            match previous {
                None => row.spacing.before = delimiters,
                Some(_) if is_inner => row.spacing.between += delimiters,
                Some(_) => row.spacing.after = delimiters,
            }
            let is_full_stop =
                token.text == "." && previous == Some(Kind::Close) && self.frame.depth == 0;
            match token.kind {
                _ if is_inner && line.starts_words(&token) && self.is_after_board() => {
                    partner = self.take_remark(token, line, out);
                    break;
                }
                Kind::Open if self.frame.depth == MAX_DEPTH => {
                    self.open_frame(out).fail_rows("brackets may nest at most 256 deep");
                    self.finish_frame(out);
                    return None;
                }
                Kind::Open => (self.frame.depth, has_brackets) = (self.frame.depth + 1, true),
                Kind::Close => self.frame.close_bracket(out),
                Kind::Slash => {
                    self.frame.follows_slash = line.slashes_end_rows && !self.frame.cells.is_empty()
                }
                Kind::Name if !row.is_text => self.open_frame(out).add_named(token.text, out),
                Kind::End if token.text.is_empty() => row.spacing.len = token.column,
                Kind::End | Kind::Call => {}
                _ if is_full_stop => {}
                _ => line.cells(&token, &mut |tile, span| {
                    self.push(tile, out);
                    row.spacing.add_cell(span);
                    if tile >= ODD {
                        self.see_stray(tile, token.text, row);
                    }
                }),
            }
            previous = Some(token.kind);
        }
        if has_brackets {
            row.spacing = Default::default();
        }
        self.frame.follows_slash = false;
        if self.frame.is_open {
            self.end_framed_line(row, out);
        } else {
            self.hold(row, out);
        }
        partner
    }

    /// A message should blame what cannot be the blank before what may be.
    fn see_stray(&mut self, tile: u16, text: &str, row: &mut Row) {
        let is_first_fault = tile == STRAY && self.frame.fault.is_none();
        if is_first_fault {
            self.frame.fault = Some(not_a_cell(row.line, Excerpt::new(text)));
        }
        if is_first_fault || row.stray.is_none() {
            row.stray = Some(Excerpt::new(text));
        }
    }

    /// Whether the cells so far are as many as a board has.
    fn is_after_board(&self) -> bool {
        let (layout, held, open) = (self.plain.layout, &self.plain.held, self.frame.cells.len());
        if open == 0 {
            return self.frame.is_open;
        }
        // The board may start on any of the first rows, since a count and a size may be among them.
        let mut tops = held.rows.iter().take(3).filter(|row| !layout.are_boards(row.width));
        layout.are_boards(open)
            || self.frame.has_full_row()
            || tops.any(|top| layout.are_boards(held.cells.len() - top.start + open))
    }

    /// Passes over the rest of the line, unless it may hide another board or give a goal.
    fn take_remark<'a>(
        &mut self,
        first: Token<'a>,
        line: &mut Line<'a>,
        out: &mut Sink,
    ) -> Option<&'a str> {
        let (mut token, mut last, mut digits, mut depth) = (first, first.kind, 0, 0);
        while token.kind != Kind::End {
            digits += token.text.chars().filter(|&c| normal(c).is_ascii_digit()).count();
            match token.kind {
                Kind::Open => depth += 1,
                Kind::Close if depth > 0 => depth -= 1,
                Kind::Close => self.frame.close_bracket(out),
                _ => {}
            }
            last = token.kind;
            token = line.next();
        }
        let is_partner =
            line.role.zip(label::role(&[first])).is_some_and(|(own, other)| own != other);
        let cells = self.frame.last_len().unwrap_or(self.plain.layout.size.cell_count());
        // A year, or a count of moves, has fewer digits than any but the smallest boards.
        let hides_board =
            last == Kind::Name || digits + 1 >= if is_partner { 4 } else { cells.max(6) };
        if hides_board && !is_partner {
            let frame = self.open_frame(out);
            frame.fault.get_or_insert(not_a_cell(frame.place.0, Excerpt::new(first.text)));
        }
        (hides_board && is_partner).then_some(first.text)
    }

    fn push(&mut self, tile: u16, out: &mut Sink) {
        if self.frame.shows_shape() {
            self.open_frame(out).make_way(out);
        }
        self.frame.push(tile);
    }

    /// Ends the plain rows before the cells in hand, which are then the frame's.
    fn open_frame(&mut self, out: &mut Sink) -> &mut Frame {
        if !core::mem::replace(&mut self.frame.is_open, true) {
            self.plain.settle(More::None, out);
            self.frame.layout = self.plain.layout;
        }
        &mut self.frame
    }

    fn hold(&mut self, row: &Row, out: &mut Sink) {
        if !self.frame.cells.is_empty() {
            self.plain.hold(row, &self.frame.cells, out);
            // A bracket that a finished board left open must not deepen the next.
            if self.plain.held.rows.is_empty() {
                self.frame.depth = 0;
            }
        }
        self.frame.cells.clear();
        self.frame.fault = None;
    }

    fn end_framed_line(&mut self, row: &Row, out: &mut Sink) {
        self.frame.end_line(out);
        self.frame.odd = row.stray.map(|odd| (row.line, odd)).or(self.frame.odd);
        if self.frame.cells.is_empty() {
            // A number over a square's bracketed rows was its side, and no count.
            let (size, spans_lines) = (self.frame.last_size, self.frame.first_line != row.line);
            if !self.plain.has_started && spans_lines && size.rows() == size.columns() {
                self.plain.count.take_if(|(_, count)| *count == size.rows() as u64);
            }
            self.close_frame(out);
            self.plain.is_steady = true;
        }
    }

    /// Ends a frame whose brackets are still open.
    pub(super) fn finish_frame(&mut self, out: &mut Sink) {
        if self.frame.is_open {
            self.frame.cut_short(out);
            self.close_frame(out);
        }
    }

    fn close_frame(&mut self, out: &mut Sink) {
        self.plain.note_blank(self.frame.odd.take().filter(|_| self.frame.fault.is_none()), out);
        self.frame.give_verdict(out);
        (self.frame.is_open, self.plain.has_started) = (false, true);
    }
}
