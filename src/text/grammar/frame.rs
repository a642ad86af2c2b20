//! Boards that show their own shape, by slashes or by nested brackets.

use super::cells::{self, AnyBoard, Found, Layout, Sink, board_of};
use super::line::Line;
use super::list::List;
use super::token::Kind;
use crate::rules::Size;
use crate::text::error::{Cause, Excerpt, ParseError, ParseErrorKind};

const TOO_LARGE: &str = if cfg!(feature = "alloc") {
    "there are too many cells: the limit is 255x255"
} else {
    "there are too many cells: the limit is 12"
};

/// The cells of the line in hand, and of earlier lines while brackets hold them together.
#[derive(Default)]
pub struct Frame {
    pub cells: List<u16, 32>,
    pub layout: Layout,
    /// Whether the cells are the frame's, and not a plain row.
    pub is_open: bool,
    /// The line in hand, and the one on which the cells start.
    pub place: (u64, Excerpt),
    pub first_line: u64,
    pub depth: usize,
    pub follows_slash: bool,
    /// The depth of the brackets around each row, or 0 if slashes end the rows.
    row_depth: usize,
    rows: usize,
    width: usize,
    /// Whether each row has turned out to be a board.
    is_list: bool,
    /// Since the last verdict: the boards that have ended, and the first fault.
    boards: usize,
    pub fault: Option<ParseError>,
    pub last_size: Size,
    /// The first line of the board in hand to repeat a tile.
    suspect: Option<(u64, Excerpt)>,
    /// The last odd one out.
    pub odd: Option<(u64, Excerpt)>,
}

impl Frame {
    fn fail(&mut self, cause: Cause) {
        self.fault.get_or_insert(ParseError::quoting(cause, self.place.1).at(self.place.0));
    }

    pub fn fail_rows(&mut self, fault: &'static str) {
        self.fail(Cause::Stated(ParseErrorKind::Rows, fault));
    }

    /// Whether the row in hand is as long as those before it.
    pub fn has_full_row(&self) -> bool {
        self.rows > 0 && self.cells.len() == (self.rows + 1) * self.width
    }

    /// The cells of the board that has just ended, or is about to, if it shows its shape.
    pub fn last_len(&self) -> Option<usize> {
        self.is_open.then(|| {
            if self.cells.is_empty() { self.last_size.cell_count() } else { self.cells.len() }
        })
    }

    /// Whether the next cell can be no part of a plain row.
    pub fn shows_shape(&self) -> bool {
        self.is_open || self.depth > 1 || self.follows_slash || self.cells.room() == 0
    }

    /// Ends the row or the board that the next cell does not belong to.
    pub fn make_way(&mut self, out: &mut Sink) {
        let row_depth = if self.depth > 1 { self.depth } else { 0 };
        if row_depth != self.row_depth {
            if self.row_depth > 0 && !self.cells.is_empty() {
                self.fail_rows("the brackets around the rows do not match");
            }
            self.end_board(out);
            self.row_depth = row_depth;
        } else if row_depth == 0 && self.follows_slash {
            self.end_row(out);
        } else if row_depth == 0 && self.has_full_row() && self.is_valid_with_row() {
            // Another board shares the line: `123/45x 123/4x5`.
            self.end_board(out);
        }
        self.follows_slash = false;
        if self.cells.room() == 0 {
            self.end_plain_boards(out);
        }
        if self.cells.room() == 0 {
            self.fail(Cause::Stated(ParseErrorKind::Size, TOO_LARGE));
            self.cells.clear();
        }
    }

    fn is_valid_with_row(&self) -> bool {
        Size::new(self.rows + 1, self.width).is_ok_and(|size| board_of(size, &self.cells).is_ok())
    }

    pub fn push(&mut self, tile: u16) {
        if self.cells.is_empty() {
            self.first_line = self.place.0;
        }
        self.cells.push(tile);
    }

    pub fn close_bracket(&mut self, out: &mut Sink) {
        if self.row_depth == self.depth && self.depth > 0 {
            self.end_row(out);
        } else if self.row_depth > self.depth {
            self.end_board(out);
        }
        self.depth = self.depth.saturating_sub(1);
    }

    pub fn add_named(&mut self, name: &str, out: &mut Sink) {
        if self.rows == 0 && !self.cells.len().is_multiple_of(self.layout.size.cell_count()) {
            let fault = "a board's name stands among the cells of another";
            self.fail(Cause::Stated(ParseErrorKind::CellCount, fault));
        }
        self.end_board(out);
        self.first_line = self.place.0;
        self.add(cells::named(name, self.layout.size), out);
    }

    /// Only brackets hold cells over to the next line, and a flat board does not wait for its own.
    pub fn end_line(&mut self, out: &mut Sink) {
        let is_flat = self.rows == 0 && self.cells.len() == self.layout.size.cell_count();
        if is_flat && self.cells.contains(&0) {
            self.depth = self.depth.min(1);
        } else if self.row_depth > 0 {
            return;
        }
        self.end_board(out);
    }

    /// Whether a line's first cell is as deep in brackets as the rows are, and starts no other board.
    pub fn goes_on_in(&self, line: &Line) -> bool {
        let (body, mut depth) = (line.body(), self.depth);
        let first = body.iter().find(|token| {
            depth = (depth + usize::from(token.kind == Kind::Open))
                .saturating_sub((token.kind == Kind::Close).into());
            !matches!(token.kind, Kind::Open | Kind::Close | Kind::Call | Kind::Slash)
        });
        let is_in_row = depth == self.depth;
        let is_square = self.rows > 1 && self.rows == self.width;
        let chunks = body.iter().filter(|token| token.is_chunk()).count();
        let is_bare = is_in_row && body.iter().all(|token| token.kind != Kind::Close);
        let overfills =
            is_bare && self.rows > 0 && self.cells.len() + chunks > (self.rows + 1) * self.width;
        let is_other_board = overfills || (line.holds_board && (is_in_row || is_square));
        first.is_none_or(|first| first.kind == Kind::End)
            || (depth == self.row_depth && !line.is_text && !is_other_board)
    }

    pub fn cut_short(&mut self, out: &mut Sink) {
        // The first of a list of boards is whole without the list's end.
        if self.rows != 1 || self.layout.size_of(self.cells.len()).is_none() {
            self.fail_rows("a bracket is not closed");
        }
        self.end_board(out);
        self.depth = 0;
    }

    /// Gives out the plain boards that come before other low tiles, and so start no large board.
    fn end_plain_boards(&mut self, out: &mut Sink) {
        let (size, mut start) = (self.layout.size, 0);
        let len = size.cell_count();
        let is_low = |&tile: &u16| usize::from(tile) < len || tile == cells::ODD;
        while self.rows == 0
            && self.cells.get(start + len).is_some_and(is_low)
            && let Ok(board) = board_of(size, &self.cells[start..start + len])
        {
            self.add(Ok(board), out);
            start += len;
        }
        self.cells.drop_first(start);
    }

    fn end_row(&mut self, out: &mut Sink) {
        self.end_plain_boards(out);
        let start = (self.rows * self.width).min(self.cells.len());
        let found = self.cells.len() - start;
        if found == 0 {
            return;
        }
        self.rows += 1;
        self.width = if self.rows == 1 { found } else { self.width };
        // Searching a large board again after each row would take quadratic time.
        let is_searched = self.rows <= 2 || self.cells.len() <= 256;
        let has_repeat = is_searched && cells::first_misfit(&self.cells).is_some();
        // Rows as long as a board are boards if they share tiles.
        let is_long = self.layout.size_of(self.width).or(self.layout.size_of(found)).is_some();
        self.is_list |= self.rows <= 2 && is_long && has_repeat;
        if self.is_list {
            if start > 0 {
                self.end_flat_board(start, out);
                if self.first_line != self.place.0 {
                    self.give_verdict(out);
                }
            }
            self.first_line = self.place.0;
            return self.end_flat_board(found, out);
        }
        self.suspect = self.suspect.or(has_repeat.then_some(self.place));
        if found != self.width {
            self.fail(Cause::RaggedRow { row: self.rows, found, first: self.width });
        }
    }

    fn end_board(&mut self, out: &mut Sink) {
        self.end_row(out);
        if self.rows > 1 {
            let wanted = self.layout.size;
            let board = match Size::new(self.rows, self.width).map_err(Cause::Shape) {
                Ok(found) if self.layout.is_declared && found != wanted => {
                    Err(Cause::OtherSize { found, wanted })
                }
                size => size.and_then(|size| board_of(size, &self.cells)),
            };
            self.add(board, out);
        } else if !self.cells.is_empty() {
            self.end_flat_board(self.cells.len(), out);
        }
        self.cells.clear();
        (self.rows, self.row_depth, self.is_list) = (0, 0, false);
    }

    /// Takes the first `len` cells for a board that shows no rows.
    fn end_flat_board(&mut self, len: usize, out: &mut Sink) {
        let size = self.layout.size_of(len).unwrap_or(self.layout.size);
        self.add(board_of(size, &self.cells[..len]), out);
        self.cells.drop_first(len);
        self.rows = 0;
    }

    fn add(&mut self, board: Result<AnyBoard, Cause>, out: &mut Sink) {
        self.boards += 1;
        let (line, text) = self.suspect.take().unwrap_or(self.place);
        match board {
            Ok(board) => {
                self.last_size = cells::size_of(&board);
                out(Found::Board(self.first_line, board));
            }
            Err(cause) => _ = self.fault.get_or_insert(ParseError::quoting(cause, text).at(line)),
        }
    }

    pub fn give_verdict(&mut self, out: &mut Sink) {
        match (self.fault.take(), core::mem::take(&mut self.boards)) {
            (Some(error), boards) => out(Found::Invalid(error, boards.max(1))),
            (None, 0) => {}
            (None, _) => out(Found::Valid),
        }
    }
}
