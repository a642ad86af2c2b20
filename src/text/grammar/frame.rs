//! Boards that show their own shape, by slashes or by nested brackets.

use super::cells::{self, AnyBoard, Found, Layout, Sink, board_of};
use super::list::List;
use crate::rules::size::Size;
use crate::text::error::{Cause, Excerpt, ParseError, ParseErrorKind};

/// The cells of the line in hand, and of earlier lines while brackets hold them together.
pub struct Frame {
    pub cells: List<u16, 32>,
    pub layout: Layout,
    /// The line in hand, and the one on which the cells start.
    pub place: (u64, Excerpt),
    pub first_line: u64,
    /// The depth of the brackets around each row, or 0 if slashes end the rows.
    pub row_depth: usize,
    pub rows: usize,
    width: usize,
    /// Whether each row has turned out to be a board.
    is_list: bool,
    /// Since the last verdict: the boards that have ended, and the first fault.
    pub boards: usize,
    pub fault: Option<ParseError>,
    pub last_size: Size,
    /// The first line of the board in hand to repeat a tile.
    suspect: Option<(u64, Excerpt)>,
    /// The last odd one out.
    pub odd: Option<(u64, Excerpt)>,
}

impl Frame {
    pub fn new(layout: Layout) -> Frame {
        Frame {
            cells: List::new(),
            layout,
            place: (0, Excerpt::default()),
            first_line: 0,
            row_depth: 0,
            rows: 0,
            width: 0,
            is_list: false,
            boards: 0,
            fault: None,
            last_size: layout.size,
            suspect: None,
            odd: None,
        }
    }

    pub fn fail(&mut self, cause: Cause) {
        self.fault.get_or_insert(ParseError::quoting(cause, self.place.1).at(self.place.0));
    }

    pub fn fail_rows(&mut self, fault: &'static str) {
        self.fail(Cause::Stated(ParseErrorKind::Rows, fault));
    }

    /// Whether the row in hand is as long as those before it.
    pub fn has_full_row(&self) -> bool {
        self.rows > 0 && self.cells.len() == (self.rows + 1) * self.width
    }

    /// Whether so many more cells would make the row in hand longer than those before it.
    pub fn is_overfilled_by(&self, cells: usize) -> bool {
        self.rows > 0 && self.cells.len() + cells > (self.rows + 1) * self.width
    }

    /// Whether the rows so far are a square.
    pub fn has_all_rows(&self) -> bool {
        self.rows > 1 && self.rows == self.width
    }

    /// Makes way for another board on the same line: `123/45x 123/4x5`.
    pub fn end_slashed_board(&mut self, out: &mut Sink) {
        let is_valid = |size| board_of(size, &self.cells).is_ok();
        if self.row_depth == 0
            && self.has_full_row()
            && Size::new(self.rows + 1, self.width).is_ok_and(is_valid)
        {
            self.end_board(out);
        }
    }

    /// Gives out the plain boards that come before other low tiles, and so start no large board.
    pub fn end_plain_boards(&mut self, out: &mut Sink) {
        let (size, mut start) = (self.layout.size, 0);
        let len = size.cell_count();
        while self.rows == 0
            && self
                .cells
                .get(start + len)
                .is_some_and(|&next| usize::from(next) < len || next == cells::ODD)
            && let Ok(board) = board_of(size, &self.cells[start..start + len])
        {
            self.add(Ok(board), out);
            start += len;
        }
        self.cells.drop_first(start);
    }

    pub fn end_row(&mut self, out: &mut Sink) {
        self.end_plain_boards(out);
        let start = (self.rows * self.width).min(self.cells.len());
        let found = self.cells.len() - start;
        if found == 0 {
            return;
        }
        self.rows += 1;
        self.width = if self.rows == 1 { found } else { self.width };
        // Rows as long as a board are boards if they share tiles.
        let is_long = self.layout.size_of(self.width).or(self.layout.size_of(found)).is_some();
        let has_repeat = (self.rows <= 2 || self.cells.len() <= 256)
            && cells::first_misfit(&self.cells).is_some();
        self.is_list |= self.rows <= 2 && is_long && has_repeat;
        self.suspect = self.suspect.or((has_repeat && !self.is_list).then_some(self.place));
        if self.is_list {
            if start > 0 {
                self.end_line_of(start, out);
                if self.first_line != self.place.0 {
                    self.give_verdict(out);
                }
            }
            self.first_line = self.place.0;
            self.end_line_of(found, out);
        } else if found != self.width {
            self.fail(Cause::RaggedRow { row: self.rows, found, first: self.width });
        }
    }

    pub fn end_board(&mut self, out: &mut Sink) {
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
            self.end_line_of(self.cells.len(), out);
        }
        self.cells.clear();
        (self.rows, self.row_depth, self.is_list) = (0, 0, false);
    }

    /// Takes the first `len` cells for a board that shows no rows.
    fn end_line_of(&mut self, len: usize, out: &mut Sink) {
        let size = self.layout.size_of(len).unwrap_or(self.layout.size);
        self.add(board_of(size, &self.cells[..len]), out);
        self.cells.drop_first(len);
        self.rows = 0;
    }

    pub fn add(&mut self, board: Result<AnyBoard, Cause>, out: &mut Sink) {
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
