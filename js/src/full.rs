//! The full entry's answers: every size, from `Engine`.

use core::cell::Cell;
use core::fmt::Display;
use core::mem;
use core::ops::{ControlFlow, RangeInclusive};

use serde::Serialize;
use tilebase::{
    Engine, EngineError, Metric, Move, NamedGoal, Notation, Push, Puzzle, PuzzleSolution, Size,
    Target, rows,
};

use crate::host::{self, Kind, Thrown, refuse, send, throw};
use crate::json::{HintObject, MoveObject, Number};

pub type Board = Puzzle;
pub type Tile = u16;

thread_local! {
    /// It lasts between calls, so that the table of a small size is built once.
    static ENGINE: Cell<Engine> = Cell::default();
}

pub fn board(text: &str, size: &str) -> Result<Puzzle, Thrown> {
    Ok(Puzzle::parse(text, size_of(size)?)?)
}

pub fn goal(text: &str, size: &str) -> Result<Puzzle, Thrown> {
    Ok(Puzzle::clone(&*Target::parse(text, size_of(size)?, None)?))
}

/// A goal with its own names says how to read the board. Any other takes the board's size.
pub fn pair(text: &str, size: &str, goal: &str) -> Result<(Puzzle, Puzzle), Thrown> {
    if let Some(named) = NamedGoal::from_name(goal) {
        let board = board(text, size)?;
        let goal = Puzzle::goal(board.size(), named);
        return Ok((board, goal));
    }
    let (board, goal) = match Target::parse(goal, size_of(size)?, None) {
        Ok(goal) if goal.has_own_names() => (goal.parse_board(text)?, goal),
        _ => {
            let board = board(text, size)?;
            let goal = Target::parse(goal, board.size(), None)?;
            (board, goal)
        }
    };
    Ok((board, Puzzle::clone(&goal)))
}

pub fn name(tile: Tile, board: &Puzzle) -> String {
    json(&board.name_of(tile))
}

/// The library's objects have only strings for keys, so this cannot fail.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub fn size_of(size: &str) -> Result<Size, Thrown> {
    Ok(if size.is_empty() { Size::EIGHT_PUZZLE } else { size.parse()? })
}

/// In the multi-tile metric, any tile in line with the blank names a push.
pub fn read_moves(
    board: &Puzzle,
    text: &str,
    notation: Notation,
) -> Result<PuzzleSolution, Thrown> {
    let read = if host::is_multi() { Puzzle::read_pushes } else { Puzzle::read_moves };
    Ok(read(board, text, notation)?)
}

pub fn apply(board: &Puzzle, moves: &str, notation: Notation) -> Result<Puzzle, Thrown> {
    let moves = read_moves(board, moves, notation)?;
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
    pub engine: Engine,
    pub goal: Puzzle,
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
        let engine = engine.any_shortest(host::takes_any());
        let is_sure_to_end =
            goal.size() == Size::FIFTEEN_PUZZLE && goal.is_whole() && !host::is_multi();
        Answers { engine: timed(engine, is_sure_to_end), goal }
    }

    pub fn solve(&self, board: &Puzzle) -> Result<Option<PuzzleSolution>, Thrown> {
        self.engine.solve(board, &self.goal).map_err(|error| self.throw(error, board))
    }

    pub fn distance(&self, board: &Puzzle) -> Result<Option<u32>, Thrown> {
        self.engine.distance(board, &self.goal).map_err(|error| self.throw(error, board))
    }

    pub fn send_hint(&self, board: &Puzzle) -> Result<(), Thrown> {
        match self.engine.hint(board, &self.goal) {
            Ok(hint) => send(&HintObject(board, hint)),
            Err(EngineError::NotSearched) => self.send_quick_hint(board),
            Err(error) => Err(self.throw(error, board)),
        }
    }

    /// The first move of a quick solution. Only a board that needs moves gets this far.
    fn send_quick_hint(&self, board: &Puzzle) -> Result<(), Thrown> {
        let solution = self.solve(board)?.unwrap_or_default();
        let first = metric().pushes(&solution).next().and_then(|push| {
            let tile = board.cells().nth(after(board, push)?.blank())?;
            Some(MoveObject {
                board,
                push,
                tile,
                distance: Number::nullable(None::<u32>),
                optimal: None,
            })
        });
        send(&format_args!(
            r#"{{"distance":null,"shortestSolutions":null,"atMost":{},"moves":[{}]}}"#,
            metric().length(&solution),
            first.map(|first| first.to_string()).unwrap_or_default(),
        ))
    }

    /// The clock is a watcher here, and an engine that its watcher stops looks for no quick solution.
    fn throw(&self, mut error: EngineError, board: &Puzzle) -> Thrown {
        if let EngineError::GaveUp { at_most: at_most @ None, .. } = &mut error {
            let quick =
                Engine::new().metric(metric()).quick(true).solve(board, &self.goal).ok().flatten();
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
        send(&json(&rows::judged(&judgement)))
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

pub fn metric() -> Metric {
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
            EngineError::OtherSize { .. } | EngineError::OtherTiles => refuse(&error),
            // The library's cure is a table file, which this package cannot take.
            EngineError::NeedsTable { .. }
            | EngineError::TooLarge { .. }
            | EngineError::NoMultiTable { .. } => throw(
                Kind::Range,
                &"this needs a complete table: only 3x3 and sizes of up to 8 cells have one",
            ),
            _ => throw(Kind::Range, &error),
        }
    }
}
