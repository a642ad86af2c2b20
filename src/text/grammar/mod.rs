//! The grammar of boards, in layers: `token`, `line` and `run`, and then the choice of what the
//! next lines are: a `record`, part of the `preamble`, or `boards`. It holds no text and allocates
//! nothing. Its caller shows it a window of lines, and drops as many as it used.

mod boards;
mod extent;
mod line;
mod preamble;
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
use window::Sources;
pub use window::{NeedMore, Source, Window};

use super::error::{Cause, Excerpt, ParseError, ParseErrorKind};
use crate::rules::shape::Shape;
use crate::value::grid::Grid;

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
    pub fn takes_judge_lines(&self) -> bool {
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
            let text = record
                .board
                .map_err(|fault| source.error(Cause::Stated(ParseErrorKind::Record, fault)))?;
            let board = field(text, self.layout.shape)?;
            let goal = |text| {
                Grid::named(board.shape(), text).map_or_else(|| field(text, board.shape()), Ok)
            };
            Ok(Kind::Record { board, goal: record.goal.map(goal).transpose()? })
        };
        Step::line(read().unwrap_or_else(Kind::BadRecord))
    }
}
