//! The grammar of boards, in layers: [`token`], [`line`], [`run`], and here the choice of what
//! the next lines are. It holds no text and allocates nothing. Its caller shows it a window of
//! lines, and drops as many as it used.

mod extent;
mod line;
mod record;
mod run;
mod token;
mod window;

use line::Line;
use record::{Columns, Record};
use run::{Layout, Run};
pub use token::is_empty;
pub use window::{NeedMore, Source, Window};

use super::error::{Cause, Excerpt, ParseError};
use crate::grid::Grid;
use crate::model::shape::Shape;

/// What the first `lines` of a window are.
pub struct Step {
    pub lines: usize,
    pub kind: Kind,
}

#[cfg_attr(
    not(feature = "std"),
    expect(dead_code, reason = "some fields are for the streaming reader")
)]
pub enum Kind {
    /// The boards that were given to the callback. After any other kind, those are void.
    Boards,
    Record {
        board: Grid,
        goal: Option<Grid>,
    },
    Invalid {
        error: ParseError,
        boards_meant: u64,
    },
    BadRecord(ParseError),
    Title,
    Count(u64),
    /// A size line, a header that names the columns, or a lone bracket.
    Layout,
}

impl Step {
    fn line(kind: Kind) -> Step {
        Step { lines: 1, kind }
    }

    fn invalid(lines: usize, error: ParseError) -> Step {
        Step { lines, kind: Kind::Invalid { error, boards_meant: 1 } }
    }
}

pub struct Grammar {
    layout: Layout,
    columns: Option<Columns>,
    has_count: bool,
    /// Whether a board, good or bad, has ended the preamble.
    has_started: bool,
}

/// The bound on a window's lines, which is too long to repeat.
pub trait Sources<'a>: Iterator<Item = Source<'a>> + Clone {}

impl<'a, I: Iterator<Item = Source<'a>> + Clone> Sources<'a> for I {}

impl Grammar {
    pub fn new(shape: Shape) -> Grammar {
        Grammar {
            layout: Layout { shape, is_declared: false },
            columns: None,
            has_count: false,
            has_started: false,
        }
    }

    /// Whether a line of nine plain cells is now certain to be a 3×3 board.
    #[cfg(feature = "std")]
    pub fn takes_plain_lines(&self) -> bool {
        self.has_started && self.columns.is_none() && self.layout.shape == Shape::EIGHT_PUZZLE
    }

    /// Decides what the window starts with, or returns `None` if the text has ended.
    pub fn step<'a>(
        &mut self,
        window: &Window<impl Sources<'a>>,
        found: &mut dyn FnMut(u64, Grid),
    ) -> Result<Option<Step>, NeedMore> {
        let mut rest = window.clone();
        let Some(source) = rest.take()? else { return Ok(None) };
        let step = if let Some(record) = Record::json(source.text) {
            self.record(source, &record)
        } else if let Some(columns) = Columns::of_header(source.text) {
            self.columns = Some(columns);
            Step::line(Kind::Layout)
        } else if let Some(columns) = self.columns {
            self.record(source, &columns.record(source.text))
        } else if let Some(step) = self.preamble(source, window, rest)? {
            step
        } else {
            self.boards(window, found)?
        };
        self.has_started |= !matches!(step.kind, Kind::Title | Kind::Count(_) | Kind::Layout);
        Ok(Some(step))
    }

    fn record(&self, source: Source<'_>, record: &Record<'_>) -> Step {
        let field = |text: &str, shape: Shape| {
            let line = Line::new(Source { text, ..source }, shape);
            let (mut run, mut board) = (Run::new(Layout { shape, is_declared: false }), None);
            run.feed(&line, &mut |_, grid| board = Some(grid));
            match (run.error(source.number, Excerpt::new(text)), board) {
                (None, Some(board)) if run.boards == 1 => Ok(board),
                (error, _) => Err(error.unwrap_or(line.error(Cause::SeveralBoards(run.boards)))),
            }
        };
        let read = || {
            let text = record.board.ok_or(source.error(Cause::Plain("the record has no board")))?;
            let board = field(text, self.layout.shape)?;
            let goal = |text| {
                Grid::named(board.shape(), text).map_or_else(|| field(text, board.shape()), Ok)
            };
            Ok(Kind::Record { board, goal: record.goal.map(goal).transpose()? })
        };
        Step::line(read().unwrap_or_else(Kind::BadRecord))
    }

    /// Reads a title, a size line or a count. Size lines may recur, as when files are joined.
    fn preamble<'a, I: Sources<'a>>(
        &mut self,
        source: Source<'a>,
        window: &Window<I>,
        rest: Window<I>,
    ) -> Result<Option<Step>, NeedMore> {
        if self.has_started && !self.layout.is_declared && !self.has_count {
            return Ok(None);
        }
        let (shape, line) = (self.layout.shape, Line::new(source, self.layout.shape));
        if line.is_wordy && !self.has_started {
            return Ok(Some(Step::line(Kind::Title)));
        }
        let Some(chunk) = line.lone_chunk.filter(|chunk| !resembles_board(chunk, shape)) else {
            return Ok(None);
        };
        let next = rest.clone().take()?.map(|source| Line::new(source, shape));
        let number = token::number(chunk);
        let starts_board =
            |window: &Window<I>| Ok::<_, NeedMore>(self.read_run(window, &mut |_, _| {})?.is_ok());

        if let Some(next) =
            next.filter(|next| number == Some(next.cells as u64) && self.is_row(next))
        {
            return self.size_line(&line, next.cells, rest).map(Some);
        }
        if self.has_started || starts_board(window)? {
            return Ok(None);
        }
        let is_over_grid = next.is_some_and(|next| next.cells == shape.columns());
        // `113` over `456` is more likely the first row of a bad board than a count.
        let is_first_row = line.cells == shape.columns() && is_over_grid && !starts_board(&rest)?;
        Ok(match (number, next) {
            _ if is_first_row => None,
            (Some(count), _) if !self.has_count => {
                self.has_count = true;
                Some(Step::line(Kind::Count(count)))
            }
            (_, Some(next)) if is_over_grid => {
                let mut below = rest;
                below.take()?;
                let error = ParseError::new(Cause::NotA("a size, a count or a row"), chunk)
                    .at(source.number);
                Some(Step::invalid(1 + extent::grid_height(&next, below, shape)?, error))
            }
            _ => None,
        })
    }

    /// Whether a line under a number that matches its length is a row, and not the first of that
    /// many boards.
    fn is_row(&self, line: &Line<'_>) -> bool {
        let cells = self.layout.shape.cell_count();
        let has_boards = line.cells.is_multiple_of(cells)
            && usize::from(line.highest_tile) <= cells
            && line.cells > 4;
        line.cells > 1 && !has_boards && !self.is_whole(line)
    }

    fn size_line<'a>(
        &mut self,
        line: &Line<'_>,
        size: usize,
        mut rest: Window<impl Sources<'a>>,
    ) -> Result<Step, NeedMore> {
        match Shape::new(size, size) {
            Ok(shape) => {
                self.layout = Layout { shape, is_declared: true };
                Ok(Step::line(Kind::Layout))
            }
            Err(error) => {
                let mut rows = 0;
                while rows < size
                    && rest
                        .take()?
                        .is_some_and(|row| Line::new(row, Shape::EIGHT_PUZZLE).cells == size)
                {
                    rows += 1;
                }
                Ok(Step::invalid(1 + rows, line.error(Cause::Shape(error))))
            }
        }
    }

    /// Reads the shortest run of lines that holds only whole, valid boards, or else one bad board.
    fn boards<'a>(
        &self,
        window: &Window<impl Sources<'a>>,
        found: &mut dyn FnMut(u64, Grid),
    ) -> Result<Step, NeedMore> {
        let framed_lines = match self.read_run(window, found)? {
            Ok(step) => return Ok(step),
            Err(framed_lines) => framed_lines,
        };
        let (shape, mut rest) = (self.layout.shape, window.clone());
        let Some(first) = rest.take()?.map(|source| Line::new(source, shape)) else {
            return Err(NeedMore);
        };
        let lines = match framed_lines {
            Some(lines) => lines,
            None if first.cells == 0 => 1,
            None => extent::grid_height(&first, rest.clone(), shape)?,
        };

        // The attempt may have run into the next board, so find the cause in these lines alone.
        let (mut run, mut excerpt) = (Run::new(self.layout), Excerpt::new(first.source.text));
        run.feed(&first, &mut |_, _| {});
        for _ in 1..lines {
            if let Some(source) = rest.take()? {
                run.feed(&Line::new(source, shape), &mut |_, _| {});
                excerpt.push_line(source.text);
            }
        }
        let kind = run.error(first.source.number, excerpt).map_or(Kind::Layout, |error| {
            Kind::Invalid { error, boards_meant: run.boards_meant() }
        });
        Ok(Step { lines, kind })
    }

    /// On failure, gives the number of lines in the bad board if its brackets or slashes show it.
    fn read_run<'a>(
        &self,
        window: &Window<impl Sources<'a>>,
        found: &mut dyn FnMut(u64, Grid),
    ) -> Result<Result<Step, Option<usize>>, NeedMore> {
        let (mut rest, mut run) = (window.clone(), Run::new(self.layout));
        while let Some(source) = rest.take()? {
            let line = Line::new(source, self.layout.shape);
            // Were a good line to complete a short one, it would shift every board after it.
            if run.has_open_board() && self.is_whole(&line) {
                break;
            }
            let (lines, was_nested) = (rest.taken - window.taken, run.is_nested());
            run.feed(&line, found);
            if run.is_faulty() && !run.is_nested() {
                return Ok(Err((run.is_framed && (was_nested || lines == 1)).then_some(lines)));
            }
            if !run.is_open() {
                return Ok(Ok(Step {
                    lines,
                    kind: if run.boards == 0 { Kind::Layout } else { Kind::Boards },
                }));
            }
        }
        Ok(Err(None))
    }

    /// Whether a line by itself holds only whole, valid boards.
    fn is_whole(&self, line: &Line<'_>) -> bool {
        let mut run = Run::new(Layout { is_declared: false, ..self.layout });
        line.cells >= 4 && {
            run.feed(line, &mut |_, _| {});
            !run.is_faulty() && !run.has_open_board()
        }
    }
}

/// Whether a lone chunk is long enough to be a board, or one that lacks a cell, and so no count.
fn resembles_board(chunk: &str, shape: Shape) -> bool {
    let len = chunk.chars().count();
    let is_distinct = || chunk.char_indices().all(|(at, c)| !chunk[..at].contains(c));
    len >= shape.cell_count()
        || (len > 6 && is_distinct())
        || matches!(token::Chunk::of(chunk), token::Chunk::Named(_))
}
