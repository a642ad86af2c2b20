//! The third layer: the cells of consecutive lines to boards.

use super::line::{Item, Line};
use crate::rules::shape::Shape;
use crate::text::error::{Cause, Excerpt, ParseError, ParseErrorKind};
use crate::value::grid::Grid;
use crate::value::validate::BoardError;

/// What the text has said about its boards so far.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The shape of boards that do not show their own.
    pub shape: Shape,
    /// Whether a size line gave the shape, so that rows must match it.
    pub is_declared: bool,
}

/// How the board in hand marks its rows, and so shows its own shape.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Frame {
    None,
    Slashes,
    /// Each row is in brackets at this depth.
    Brackets(usize),
}

/// Lines that are being read as a whole number of boards.
pub struct Run {
    layout: Layout,
    /// The first cells of the board in hand, of which there are `len`.
    cells: [u8; Shape::MAX_CELLS],
    len: usize,
    first_line: u64,
    frame: Frame,
    rows: usize,
    width: usize,
    row_start: usize,
    depth: usize,
    /// The first token that is no cell, or row that does not fit. It explains any other fault.
    misfit: Option<ParseError>,
    fault: Option<Cause>,
    /// Whether any board showed its own shape or was closed by a bracket.
    is_framed: bool,
    /// Whether brackets failed to match, so that they show nothing.
    is_unbalanced: bool,
    /// How many boards have ended, good or bad.
    pub boards: u64,
    total_cells: usize,
}

impl Run {
    pub fn new(layout: Layout) -> Run {
        Run {
            layout,
            cells: [0; Shape::MAX_CELLS],
            len: 0,
            first_line: 0,
            frame: Frame::None,
            rows: 0,
            width: 0,
            row_start: 0,
            depth: 0,
            misfit: None,
            fault: None,
            is_framed: false,
            is_unbalanced: false,
            boards: 0,
            total_cells: 0,
        }
    }

    /// Takes a line, and gives `found` each valid board that ends in it, with its first line.
    pub fn feed(&mut self, line: &Line<'_>, found: &mut dyn FnMut(u64, Grid)) {
        let shape = self.layout.shape;
        let is_whole_boards = self.len == 0 && line.cells.is_multiple_of(shape.cell_count());
        let fits = !self.layout.is_declared
            || line.cells == shape.columns()
            || is_whole_boards
            || line.cells == 0;
        line.items(self.depth > 0, |item| self.take(item, line, found));
        if !fits {
            self.misfit.get_or_insert(
                line.error(Cause::AgainstSizeLine { found: line.cells, size: shape.columns() }),
            );
        }

        if self.frame == Frame::Slashes {
            self.end_row(line);
            if self.rows > 1 {
                self.end_board(found);
            }
            // A slash that only ends a line is one more separator.
            (self.frame, self.rows, self.row_start) = (Frame::None, 0, 0);
        }
        if self.is_full() {
            self.end_board(found);
        }
    }

    pub fn has_open_board(&self) -> bool {
        self.len > 0
    }

    /// Whether the run has not yet ended, because a board or its opening brackets are open.
    pub fn is_open(&self) -> bool {
        self.has_open_board() || (self.depth > 0 && self.boards == 0)
    }

    /// Whether nested brackets are open around the board in hand, which will show where it ends.
    pub fn is_nested(&self) -> bool {
        self.has_open_board()
            && !self.is_unbalanced
            && (self.depth > 1 || matches!(self.frame, Frame::Brackets(_)))
    }

    /// Whether slashes or brackets showed where a board ended.
    pub fn is_framed(&self) -> bool {
        self.is_framed && !self.is_unbalanced
    }

    pub fn is_faulty(&self) -> bool {
        self.misfit.is_some() || self.fault.is_some()
    }

    /// What is wrong with the run, if it ends here. `excerpt` is its text, from `first_line` on.
    pub fn error(&self, first_line: u64, excerpt: Excerpt) -> Option<ParseError> {
        let cause = if self.frame != Frame::None {
            self.fault.or(Some(Cause::Stated(ParseErrorKind::Rows, "a bracket is not closed")))
        } else if self.has_open_board() {
            Some(self.wrong_cell_count())
        } else {
            self.fault
        };
        self.misfit.or(cause.map(|cause| ParseError::quoting(cause, excerpt).at(first_line)))
    }

    /// How many boards the text was probably meant to be.
    pub fn boards_meant(&self) -> u64 {
        (self.boards + u64::from(2 * self.len >= self.layout.shape.cell_count())).max(1)
    }

    fn wrong_cell_count(&self) -> Cause {
        // A nearly whole board after good ones is a board by itself; a cell or two are an excess.
        let follows_good_boards = self.boards_meant() > 1 && self.fault.is_none();
        // The first nine cells of a solved 15-puzzle are a good board.
        let is_one_board = !self.is_framed && (!follows_good_boards || self.total_cells == 16);
        let found = if is_one_board { self.total_cells } else { self.len };
        let side = found.isqrt();
        match Shape::new(side, side) {
            Err(error) if side > 1 && side * side == found => Cause::Shape(error),
            _ => {
                let cells =
                    self.cells.get(..self.len).filter(|_| found == self.len).unwrap_or_default();
                Cause::Board(BoardError::cell_count(self.layout.shape, found, cells))
            }
        }
    }

    fn take(&mut self, item: Item<'_>, line: &Line<'_>, found: &mut dyn FnMut(u64, Grid)) {
        match item {
            Item::Cell(tile) => self.push(tile, line, found),
            Item::Stray(text) => {
                self.misfit.get_or_insert(
                    ParseError::new(Cause::NotA("a tile or a blank"), text).at(line.source.number),
                );
                // A typo in a packed board leaves one stray that stands for all its cells.
                let cells = self.layout.shape.cell_count();
                if text.chars().count().abs_diff(cells) <= 1
                    && text.contains(|c: char| c.is_ascii_digit())
                {
                    self.end_finished_board(line, found);
                    self.boards += 1;
                } else {
                    self.push(u8::MAX, line, found);
                }
            }
            Item::Named(board) => {
                self.end_finished_board(line, found);
                if self.has_open_board() {
                    self.misfit.get_or_insert(line.error(Cause::Stated(
                        ParseErrorKind::CellCount,
                        "a board's name stands among the cells of another",
                    )));
                }
                self.boards += 1;
                found(line.source.number, board);
            }
            Item::Slash | Item::Close if self.is_full() => {
                self.is_framed |= matches!(item, Item::Close) && self.depth > 1;
                self.depth = self.depth.saturating_sub(usize::from(matches!(item, Item::Close)));
                self.end_board(found);
            }
            Item::Slash
                if self.len > self.row_start && !matches!(self.frame, Frame::Brackets(_)) =>
            {
                self.frame = Frame::Slashes;
                self.end_row(line);
            }
            Item::Slash => {}
            Item::Open => self.depth += 1,
            Item::Close => self.close_bracket(line, found),
        }
    }

    fn push(&mut self, tile: u8, line: &Line<'_>, found: &mut dyn FnMut(u64, Grid)) {
        self.end_finished_board(line, found);
        if matches!(self.frame, Frame::Brackets(depth) if depth != self.depth) {
            self.misfit.get_or_insert(line.error(Cause::Stated(
                ParseErrorKind::Rows,
                "the brackets around the rows do not match",
            )));
            self.end_board(found);
            self.is_unbalanced = true;
        }
        if self.len == 0 {
            self.first_line = line.source.number;
        }
        if let Some(cell) = self.cells.get_mut(self.len) {
            *cell = tile;
        }
        self.len += 1;
        self.total_cells += 1;
    }

    fn close_bracket(&mut self, line: &Line<'_>, found: &mut dyn FnMut(u64, Grid)) {
        match self.frame {
            Frame::None if self.depth > 1 && self.has_open_board() => {
                self.frame = Frame::Brackets(self.depth);
                self.end_row(line);
            }
            Frame::Brackets(depth) if depth == self.depth => self.end_row(line),
            Frame::Brackets(depth) if depth > self.depth => self.end_board(found),
            _ => {}
        }
        self.depth = self.depth.saturating_sub(1);
    }

    /// Whether a board that shows no shape of its own has all its cells.
    fn is_full(&self) -> bool {
        self.frame == Frame::None && self.len == self.layout.shape.cell_count()
    }

    /// Makes way for another board on the same line: `123/45x 123/4x5`.
    fn end_finished_board(&mut self, line: &Line<'_>, found: &mut dyn FnMut(u64, Grid)) {
        let has_last_row = self.frame == Frame::Slashes && self.len - self.row_start == self.width;
        if has_last_row
            && Shape::new(self.rows + 1, self.width).is_ok_and(|shape| self.grid(shape).is_ok())
        {
            self.end_row(line);
            self.end_board(found);
        } else if self.is_full() && self.depth < 2 {
            self.end_board(found);
        }
    }

    fn end_row(&mut self, line: &Line<'_>) {
        let found = self.len - self.row_start;
        if found == 0 {
            return;
        }
        (self.rows, self.row_start) = (self.rows + 1, self.len);
        if self.rows == 1 {
            self.width = found;
        } else if found != self.width {
            self.misfit.get_or_insert(line.error(Cause::RaggedRow {
                row: self.rows,
                found,
                first: self.width,
            }));
        }
    }

    fn end_board(&mut self, found: &mut dyn FnMut(u64, Grid)) {
        self.is_framed |= self.frame != Frame::None;
        match self.shape().and_then(|shape| self.grid(shape).map_err(Cause::Board)) {
            Ok(grid) => found(self.first_line, grid),
            Err(cause) => _ = self.fault.get_or_insert(cause),
        }
        self.boards += 1;
        (self.len, self.frame, self.rows, self.row_start) = (0, Frame::None, 0, 0);
    }

    fn shape(&self) -> Result<Shape, Cause> {
        let wanted = self.layout.shape;
        if self.rows < 2 {
            return Ok(wanted);
        }
        match Shape::new(self.rows, self.width) {
            Ok(found) if self.layout.is_declared && found != wanted => {
                Err(Cause::Board(BoardError::OtherShape { found, wanted }))
            }
            shape => shape.map_err(Cause::Shape),
        }
    }

    fn grid(&self, shape: Shape) -> Result<Grid, BoardError> {
        let Some(cells) = self.cells.get(..self.len) else {
            return Err(BoardError::cell_count(shape, self.len, &[]));
        };
        if shape != Shape::EIGHT_PUZZLE || cells.contains(&0) {
            return Grid::new(shape, cells);
        }
        // Where the cells are 1 to 9, the 9 is the blank.
        Grid::new(shape, &self.cells.map(|tile| if tile == 9 { 0 } else { tile })[..self.len])
    }
}
