//! The full entry's answers: every size, from `Engine`.

use core::cell::Cell;
use core::fmt::Display;
use core::mem;
use core::ops::{ControlFlow, RangeInclusive};

use tilebase::records::{Event, Options, Reader};
use tilebase::{
    Engine, EngineError, Hint, Metric, Move, Notation, Push, Puzzle, PuzzleSolution, Size, rows,
};

use crate::host::{self, Kind, Thrown, refuse, send, throw};

pub type Board = Puzzle;

thread_local! {
    /// It lasts between calls, so that the table of a small size is built once.
    static ENGINE: Cell<Engine> = Cell::default();
}

pub fn board(text: &str, size: &str) -> Result<Puzzle, Thrown> {
    Ok(Puzzle::parse(text, size_of(size)?)?)
}

pub fn goal(text: &str, board: &Puzzle) -> Result<Puzzle, Thrown> {
    Ok(Puzzle::parse(text, board.size())?)
}

/// The only board in some text, its own goal and the notes, as a JSON array.
pub fn record(text: &str, size: &str) -> Result<impl Display, Thrown> {
    let mut options = Options::default();
    (options.size, options.is_skip_explicit) = (size_of(size)?, true);
    let (mut only, mut notes) = (None, Vec::new());
    for event in Reader::from_text(text, options) {
        match event.map_err(|error| refuse(&error))? {
            Event::Invalid(error, _) => {
                notes.push(error.to_string());
                return Err(refuse(&notes.join("; ")));
            }
            Event::Record(record) if only.is_some() => {
                let line = record.line;
                return Err(refuse(&format_args!(
                    "line {line}: found a second board where one was expected; label a goal with \"Goal:\""
                )));
            }
            Event::Record(record) => only = Some((record.board, record.goal)),
            Event::Note(note) => notes.push(note.to_string()),
            _ => {}
        }
    }
    let (board, goal) = only.ok_or_else(|| refuse(&"the text holds no board"))?;
    Ok(serde_json::to_string(&(board, goal, notes)).expect("these are strings"))
}

fn size_of(size: &str) -> Result<Size, Thrown> {
    Ok(if size.is_empty() { Size::EIGHT_PUZZLE } else { size.parse()? })
}

pub fn apply(board: &Puzzle, moves: &str, notation: Notation) -> Result<Puzzle, Thrown> {
    let moves = board.read_moves(moves, notation)?;
    Ok(board.apply(moves.iter()).expect("moves that were read are legal"))
}

pub fn after(board: &Puzzle, push: Push) -> Option<Puzzle> {
    board.apply(push).ok()
}

pub fn written(notation: Notation, board: &Puzzle, moves: PuzzleSolution) -> String {
    notation.display_on(board, moves.iter()).to_string()
}

pub fn word(direction: Move, board: &Puzzle) -> impl Display {
    Notation::Words.display_on(board, [direction])
}

/// Answers for one goal.
pub struct Answers {
    engine: Engine,
    goal: Puzzle,
}

impl Drop for Answers {
    fn drop(&mut self) {
        ENGINE.set(mem::take(&mut self.engine));
    }
}

impl Answers {
    pub fn new(goal: Puzzle) -> Answers {
        let engine =
            ENGINE.take().metric(metric()).quick(host::effort() > 0).effort(host::effort());
        Answers { engine: timed(engine, goal.size() == Size::FIFTEEN_PUZZLE), goal }
    }

    pub fn solve(&self, board: &Puzzle) -> Result<Option<PuzzleSolution>, Thrown> {
        self.engine.solve(board, &self.goal).map_err(|error| self.throw(error, board))
    }

    pub fn distance(&self, board: &Puzzle) -> Result<Option<u32>, Thrown> {
        self.engine.distance(board, &self.goal).map_err(|error| self.throw(error, board))
    }

    pub fn hint(&self, board: &Puzzle) -> Result<Hint<u32, u16>, Thrown> {
        self.engine.hint(board, &self.goal).map_err(|error| self.throw(error, board))
    }

    /// The clock is a watcher here, and an engine that its watcher stops looks for no quick solution.
    fn throw(&self, mut error: EngineError, board: &Puzzle) -> Thrown {
        if let EngineError::GaveUp { at_most: at_most @ None, .. } = &mut error {
            let quick = Engine::new().quick(true).solve(board, &self.goal).ok().flatten();
            *at_most = quick.map(|solution| metric().length(solution.iter()) as u32);
        }
        error.into()
    }

    pub fn send_check(
        &self,
        board: &Puzzle,
        answer: &str,
        notation: Notation,
        mark: &str,
    ) -> Result<(), Thrown> {
        let mark = Some(mark).filter(|mark| !mark.is_empty());
        let mut judgement = self
            .engine
            .judge(board, &self.goal, answer, notation, mark)
            .map_err(|error| self.throw(error, board))?;
        self.engine.find_wasted(&mut judgement)?;
        send(&serde_json::to_string(&rows::judged(&judgement)).expect("every key is a string"))
    }

    pub fn scramble(
        mut self,
        distances: RangeInclusive<u8>,
        seed: u64,
    ) -> Result<Option<Puzzle>, Thrown> {
        // A walk may never get as far as it is asked to.
        self.engine = timed(mem::take(&mut self.engine), false);
        Ok(self.engine.scrambles(&self.goal, distances, seed)?.next().transpose()?)
    }

    pub fn histogram(&self) -> Result<Vec<u32>, Thrown> {
        Ok(self.engine.histogram(&self.goal)?)
    }
}

fn metric() -> Metric {
    if host::is_multi() { Metric::Multi } else { Metric::Single }
}

/// A quick solve always ends soon, so the clock never stops one.
fn timed(engine: Engine, is_sure_to_end: bool) -> Engine {
    engine.with_watcher(move |_| match host::effort() == 0 && host::is_late(is_sure_to_end) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    })
}

impl From<EngineError> for Thrown {
    fn from(error: EngineError) -> Thrown {
        match error {
            EngineError::GaveUp { at_least, at_most, .. } => {
                let thrown = throw(Kind::Timeout, &error);
                host::bound(at_least, at_most.unwrap_or(0));
                thrown
            }
            EngineError::OtherSize { .. } => refuse(&error),
            // The library's cure is a table file, which this package cannot take.
            EngineError::NeedsTable { .. } | EngineError::TooLarge { .. } => throw(
                Kind::Range,
                &"this needs a complete table: only 3x3 and sizes of up to 8 cells have one",
            ),
            EngineError::NoMultiTable { .. } => throw(
                Kind::Range,
                &"in the multi-tile metric, distances are known only up to 9 cells; solve and check can do without, by `quick`",
            ),
            _ => throw(Kind::Range, &error),
        }
    }
}
