//! The full entry's answers: every size, from `Engine`.

use core::fmt::Display;
use core::ops::{ControlFlow, RangeInclusive};
use std::sync::LazyLock;

use tilebase::records::{Event, Options, Reader};
use tilebase::{Engine, EngineError, Hint, Move, Notation, Puzzle, PuzzleSolution, Size, rows};

use crate::host::{self, Kind, Thrown, refuse, send, throw};

pub type Board = Puzzle;

/// These last, so that the table of a small size is built once.
static EXACT: LazyLock<Engine> = LazyLock::new(|| {
    let watcher =
        |_| if host::is_late() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    Engine::new().with_watcher(watcher)
});
static QUICK: LazyLock<Engine> = LazyLock::new(|| Engine::new().quick(true));

pub fn board(text: &str, size: &str) -> Result<Puzzle, Thrown> {
    Ok(Puzzle::parse(text, size_of(size)?)?)
}

pub fn goal(text: &str, board: &Puzzle) -> Result<Puzzle, Thrown> {
    Ok(Puzzle::parse(text, board.size())?)
}

/// The only board in some text, its own goal and the notes, as JSON.
pub fn record(text: &str, size: &str) -> Result<impl Display, Thrown> {
    let mut options = Options::default();
    (options.size, options.is_skip_explicit) = (size_of(size)?, true);
    let (mut only, mut notes) = (None, Vec::new());
    for event in Reader::from_text(text, options) {
        match event.map_err(|error| refuse(&error))? {
            Event::Invalid(error, _) => return Err(error.into()),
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
    Ok(serde_json::json!({ "board": board, "goal": goal, "notes": notes }))
}

fn size_of(size: &str) -> Result<Size, Thrown> {
    Ok(if size.is_empty() { Size::EIGHT_PUZZLE } else { size.parse()? })
}

pub fn apply(board: &Puzzle, moves: &str, notation: Notation) -> Result<Puzzle, Thrown> {
    let moves = board.read_moves(moves, notation)?;
    Ok(board.apply(moves.iter()).expect("moves that were read are legal"))
}

pub fn written(notation: Notation, board: &Puzzle, moves: PuzzleSolution) -> String {
    notation.display_on(board, moves.iter()).to_string()
}

pub fn word(direction: Move, board: &Puzzle) -> impl Display {
    Notation::Words.display_on(board, [direction])
}

/// Answers for one goal.
pub struct Answers {
    engine: &'static Engine,
    goal: Puzzle,
}

impl Answers {
    pub fn new(goal: Puzzle, quick: bool) -> Answers {
        Answers { engine: if quick { &QUICK } else { &EXACT }, goal }
    }

    pub fn solve(&self, board: &Puzzle) -> Result<Option<PuzzleSolution>, Thrown> {
        Ok(self.engine.solve(board, &self.goal)?)
    }

    pub fn distance(&self, board: &Puzzle) -> Result<Option<u32>, Thrown> {
        Ok(self.engine.distance(board, &self.goal)?)
    }

    pub fn hint(&self, board: &Puzzle) -> Result<Hint<u32, u16>, Thrown> {
        Ok(self.engine.hint(board, &self.goal)?)
    }

    pub fn send_check(
        &self,
        board: &Puzzle,
        answer: &str,
        notation: Notation,
        mark: &str,
    ) -> Result<(), Thrown> {
        let mark = Some(mark).filter(|mark| !mark.is_empty());
        let mut judgement = self.engine.judge(board, &self.goal, answer, notation, mark)?;
        self.engine.find_wasted(&mut judgement)?;
        send(&serde_json::to_string(&rows::judged(&judgement)).expect("every key is a string"))
    }

    pub fn scramble(
        &self,
        distances: RangeInclusive<u8>,
        seed: u64,
    ) -> Result<Option<Puzzle>, Thrown> {
        Ok(self.engine.scrambles(&self.goal, distances, seed)?.next().transpose()?)
    }

    pub fn histogram(&self) -> Result<Vec<u32>, Thrown> {
        Ok(self.engine.histogram(&self.goal)?)
    }
}

impl From<EngineError> for Thrown {
    fn from(error: EngineError) -> Thrown {
        match error {
            EngineError::GaveUp { at_least, .. } => throw(Kind::Timeout, &error, at_least),
            EngineError::OtherSize { .. } => refuse(&error),
            // The library's cure is a table file, which this package cannot take.
            EngineError::NeedsTable { .. } | EngineError::TooLarge { .. } => throw(
                Kind::Range,
                &"this needs a complete table: only 3x3 and sizes of up to 8 cells have one",
                0,
            ),
            _ => throw(Kind::Range, &error, 0),
        }
    }
}
