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
#[cfg(feature = "std")]
pub use token::counts_from_zero;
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
        } else if let Some(columns) = self.header(source, &rest)? {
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

    /// The columns that a line heads, if the line after it has as many.
    fn header<'a>(
        &self,
        source: Source<'a>,
        rest: &Window<impl Sources<'a>>,
    ) -> Result<Option<Columns>, NeedMore> {
        let Some(columns) = Columns::of_header(source.text) else { return Ok(None) };
        Ok(rest.clone().take()?.is_none_or(|next| columns.fits(next.text)).then_some(columns))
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
            let text = record.board.map_err(|fault| source.error(Cause::Plain(fault)))?;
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
        let chunk = line.lone_chunk.filter(|chunk| !resembles_board(chunk, shape));
        let may_head_grid = !self.has_started && line.cells <= shape.columns();
        if chunk.is_none() && !may_head_grid {
            return Ok(None);
        }
        let next = rest.clone().take()?.map(|source| Line::new(source, shape));
        let number = chunk.and_then(token::number);
        if let Some(next) =
            next.filter(|next| number == Some(next.cells as u64) && self.is_row(next))
        {
            return self.size_line(&line, next.cells, rest).map(Some);
        }
        if self.has_started || self.starts_board(window)? {
            return Ok(None);
        }

        let grid = next.filter(|next| next.cells == shape.columns());
        // A data frame's column numbers, and a judge's rows and columns.
        let is_header = token::counts_from_zero(source.text, shape.columns());
        let is_two_sizes = line.cells == 2
            && shape.columns() > 2
            && usize::from(line.highest_tile) == shape.columns();
        // `113` over `456` may be a count, or the first row of a bad board.
        let may_be_row = chunk.is_none()
            || (line.is_packed_row() && grid.is_some_and(|row| row.is_packed_row()));
        let may_be_other = is_header || is_two_sizes || number.is_some();
        if may_be_row && !(may_be_other && grid.is_some() && self.starts_board(&rest)?) {
            return Ok(None);
        }
        Ok(match (number, grid) {
            _ if is_header => Some(Step::line(Kind::Title)),
            (Some(count), _) if !self.has_count => {
                self.has_count = true;
                Some(Step::line(Kind::Count(count)))
            }
            (_, Some(top_row)) => {
                let mut below = rest;
                below.take()?;
                let error = source.error(Cause::NotA("a size, a count or a row"));
                Some(Step::invalid(1 + extent::grid_height(&top_row, below, shape)?, error))
            }
            _ => None,
        })
    }

    /// Whether a line under a number that matches its length is a row, and not the first of that
    /// many boards.
    fn is_row(&self, line: &Line<'_>) -> bool {
        let has_length_of_boards =
            line.cells > 4 && line.cells.is_multiple_of(self.layout.shape.cell_count());
        line.cells > 1 && !has_length_of_boards && !self.is_whole(line)
    }

    fn starts_board<'a>(&self, window: &Window<impl Sources<'a>>) -> Result<bool, NeedMore> {
        Ok(self.read_run(window, &mut |_, _| {})?.is_ok())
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
        let (mut after_gap, mut has_adjacent_lines) = (None, false);
        while let (before, Some(source)) = (rest.clone(), rest.take()?) {
            let line = Line::new(source, self.layout.shape);
            if !run.has_open_board() && run.is_open() && Record::json(source.text).is_some() {
                return Ok(Ok(Step { lines: before.taken - window.taken, kind: Kind::Layout }));
            }
            if run.has_open_board() && source.follows_gap {
                after_gap = Some(before);
            } else if run.has_open_board() {
                has_adjacent_lines = true;
            }
            // Were a good line to complete a short one, it would shift every board after it.
            if run.has_open_board() && self.is_whole(&line) {
                break;
            }
            let (lines, was_nested) = (rest.taken - window.taken, run.is_nested());
            run.feed(&line, found);
            if run.is_faulty() && !run.is_nested() {
                return Ok(Err((run.is_framed() && (was_nested || lines == 1)).then_some(lines)));
            }
            if !run.is_open() {
                // Nor may a grid that lacks a row take one from a whole grid in the next paragraph.
                if let Some(paragraph) = after_gap.filter(|_| has_adjacent_lines)
                    && self.is_whole_paragraph(paragraph)?
                {
                    break;
                }
                return Ok(Ok(Step {
                    lines,
                    kind: if run.boards == 0 { Kind::Layout } else { Kind::Boards },
                }));
            }
        }
        Ok(Err(None))
    }

    /// Whether the lines up to the next gap are exactly one valid board.
    fn is_whole_paragraph<'a>(
        &self,
        mut lines: Window<impl Sources<'a>>,
    ) -> Result<bool, NeedMore> {
        let (mut run, first) = (Run::new(self.layout), lines.taken + 1);
        while let Some(source) =
            lines.take()?.filter(|source| lines.taken == first || !source.follows_gap)
        {
            if run.boards > 0 {
                return Ok(false);
            }
            run.feed(&Line::new(source, self.layout.shape), &mut |_, _| {});
        }
        Ok(!run.is_faulty() && !run.has_open_board())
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
    let repeats = || chunk.char_indices().filter(|&(at, c)| chunk[..at].contains(c)).count();
    len >= shape.cell_count()
        || (len > 6 && repeats() <= 1)
        || matches!(token::Chunk::of(chunk), token::Chunk::Named(_))
}
