//! What the commands that read boards share: giving each board of the input its goal, and reporting
//! those that get no answer.

use std::cell::{Cell, RefCell};
use std::fmt::Display;

use anyhow::Result;
use tilebase::records::Record;
use tilebase::{Board, Engine, EngineError, Metric, Puzzle, Size};

use crate::console::{Console, Status};
use crate::cure::cured;
use crate::input::{Input, Next};
use crate::keep::Kept;
use crate::render::refusal::{Cause, Refusal};
use crate::render::unsolvable::Unsolvable;
use crate::setup::Setup;

/// A board, its goal, and where it came from.
#[derive(Clone)]
pub struct Job {
    pub board: Puzzle,
    pub goal: Puzzle,
    pub line: u64,
    pub answer: Option<String>,
    pub kept: Kept,
}

impl Job {
    /// `message`, after the job's file and line, or else its board.
    pub fn placed(&self, message: impl Display, input: &Input) -> String {
        match input.name {
            Some(_) => input.placed(format_args!("line {}: {message}", self.line)),
            None => format!("{}: {message}", self.board),
        }
    }

    pub fn refuse(
        self,
        error: impl Display,
        input: &Input,
        console: &mut Console,
    ) -> Result<Refusal> {
        console.complain(self.placed(&error, input))?;
        let cause = Cause::Invalid { line: Some(self.line), error: error.to_string() };
        Ok(Refusal { cause, kept: self.kept })
    }
}

pub struct Session {
    pub setup: Setup,
    has_overridden_goal: Cell<bool>,
    /// Whether the reading of some input has stopped short.
    pub has_lost_boards: Cell<bool>,
    pub unsolvable: RefCell<Unsolvable>,
}

impl Session {
    pub fn new(setup: Setup) -> Session {
        Session {
            setup,
            has_overridden_goal: false.into(),
            has_lost_boards: false.into(),
            unsolvable: RefCell::default(),
        }
    }

    /// The next board's job, or its refusal, whose cause has been reported.
    pub fn next_job(
        &self,
        input: &mut Input,
        console: &mut Console,
    ) -> Result<Option<Result<Job, Refusal>>> {
        loop {
            let next = input.next();
            if matches!(next, Next::End) {
                return Ok(None);
            }
            if let Some(job) = self.take(next, input, console)? {
                return Ok(Some(job));
            }
        }
    }

    /// Deals with anything but a board's place, for which it returns the job or the refusal.
    pub fn take(
        &self,
        next: Next,
        input: &mut Input,
        console: &mut Console,
    ) -> Result<Option<Result<Job, Refusal>>> {
        match next {
            Next::Board(entry) => {
                if let Some(own_goal) = &entry.goal
                    && self.overrides(&entry)
                {
                    self.has_overridden_goal.set(true);
                    let line = entry.line;
                    console.note(input.placed(format_args!(
                        "line {line}: --goal overrides the input's own goal, {own_goal}"
                    )))?;
                }
                let goal = self.goal(&entry);
                let Record { board, line, answer, fields, .. } = entry;
                let kept = input.keep.select(fields, line, input.name.as_deref(), console)?;
                let job = Job { board, goal, line, answer, kept };
                if input.keep.needs_utf8 && !job.kept.is_utf8() {
                    let error = "JSON cannot hold a kept field that is not UTF-8; save the file as UTF-8, or pass --format csv";
                    return Ok(Some(Err(
                        Job { kept: Kept::default(), ..job }.refuse(error, input, console)?
                    )));
                }
                return Ok(Some(Ok(job)));
            }
            Next::Invalid(error, fields) => {
                console.complain(input.placed(cured(error, error.cure())))?;
                let line = error.line();
                let name = input.name.as_deref();
                let kept = input.keep.select(fields, line.unwrap_or(1), name, console)?;
                let kept =
                    if input.keep.needs_utf8 && !kept.is_utf8() { Kept::default() } else { kept };
                let cause = Cause::Invalid { line, error: error.reason().to_string() };
                return Ok(Some(Err(Refusal { cause, kept })));
            }
            Next::Note(note) => console.note(note)?,
            Next::Failure(failure) => {
                self.has_lost_boards.set(true);
                console.complain(failure)?;
            }
            Next::Waiting | Next::End => console.flush()?,
        }
        Ok(None)
    }

    /// Whether a record becomes a job with no message, so that earlier answers may wait.
    pub fn is_quiet(&self, record: &Record, input: &Input) -> bool {
        let is_utf8 = || {
            record
                .fields
                .iter()
                .all(|field| field.bytes() == (field.name.as_bytes(), field.text.as_bytes()))
        };
        !self.overrides(record) && (!input.keep.needs_utf8 || is_utf8())
    }

    /// Whether this is the first board whose own goal `--goal` overrides.
    fn overrides(&self, record: &Record) -> bool {
        !self.has_overridden_goal.get()
            && record.goal.as_ref().is_some_and(|own_goal| self.goal(record) != *own_goal)
    }

    /// The goal of 3×3 boards, if they may be taken in bulk, which drops their lines and fields.
    /// With a table, each board needs its line in case it is refused. Pushes may not fit a `Solution`.
    pub fn bulk_goal(&self, input: &Input) -> Option<Board> {
        let is_bulk = self.setup.engine.table_goal().is_none()
            && !input.options.fields
            && self.setup.metric == Metric::Single;
        if is_bulk { Board::try_from(&self.setup.goal(Size::EIGHT_PUZZLE)).ok() } else { None }
    }

    fn goal(&self, record: &Record) -> Puzzle {
        match &record.goal {
            Some(own) if !self.setup.has_stated_goal() => own.clone(),
            _ => self.setup.goal(record.board.size()),
        }
    }

    /// Puts a job's question to the engine, unless the job or the question is refused.
    pub fn ask<T>(
        &self,
        job: Result<Job, Refusal>,
        input: &Input,
        console: &mut Console,
        question: impl FnOnce(&Engine, &Job) -> Result<T, EngineError>,
    ) -> Result<Result<(Job, T), Refusal>> {
        if let Ok(job) = &job {
            self.setup.flush_if_slow(&job.goal, console)?;
        }
        Ok(match job.map(|job| (question(&self.setup.engine, &job), job)) {
            Ok((Ok(answer), job)) => Ok((job, answer)),
            Ok((Err(error), job)) => Err(self.refuse(job, error, input, console)?),
            Err(refusal) => Err(refusal),
        })
    }

    /// Reports a board that the engine did not answer. A damaged table ends the run instead.
    pub fn refuse(
        &self,
        job: Job,
        error: EngineError,
        input: &Input,
        console: &mut Console,
    ) -> Result<Refusal> {
        let explained = self.setup.explain(error.clone(), &job.goal);
        match error {
            EngineError::Table(_) => Err(explained),
            EngineError::GaveUp { at_least, at_most, .. } => {
                console.raise(Status::GaveUp);
                console.note(job.placed(explained, input))?;
                let Job { board, goal, kept, .. } = job;
                Ok(Refusal { cause: Cause::GaveUp { board, goal, at_least, at_most }, kept })
            }
            _ => job.refuse(explained, input, console),
        }
    }

    /// What follows each answer.
    pub fn answered(
        &self,
        board: &Puzzle,
        goal: &Puzzle,
        is_solvable: bool,
        console: &mut Console,
    ) -> Result<()> {
        self.unsolvable.borrow_mut().see(board, goal, is_solvable, console)
    }
}
