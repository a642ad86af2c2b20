//! What `solve`, `hint` and `check` share: giving each board of the input its goal, and reporting
//! those that get no answer.

use std::cell::Cell;
use std::io::{self, IsTerminal};

use anyhow::Result;
use tilebase::text::Entry;
use tilebase::{Engine, EngineError, Puzzle};

use crate::console::Console;
use crate::input::{Input, Next};
use crate::render::refusal::Refusal;
use crate::render::unsolvable;
use crate::setup::Setup;

/// A board, its goal, and where it came from.
pub struct Job {
    pub board: Puzzle,
    pub goal: Puzzle,
    pub line: u64,
}

pub struct Session {
    pub setup: Setup,
    has_overridden_goal: Cell<bool>,
    has_explained_unsolvable: Cell<bool>,
}

impl Session {
    pub fn new(setup: Setup) -> Session {
        Session { setup, has_overridden_goal: false.into(), has_explained_unsolvable: false.into() }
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
        input: &Input,
        console: &mut Console,
    ) -> Result<Option<Result<Job, Refusal>>> {
        match next {
            Next::Board(entry) => {
                if let Some(own_goal) = entry.goal.filter(|_| self.overrides(&entry)) {
                    self.has_overridden_goal.set(true);
                    let line = entry.line;
                    console.note(input.placed(format_args!(
                        "line {line}: --goal overrides the input's own goal, {own_goal}"
                    )))?;
                }
                return Ok(Some(Ok(self.job(&entry))));
            }
            Next::Invalid(error) => {
                console.complain(input.placed(error))?;
                return Ok(Some(Err(Refusal {
                    line: error.line(),
                    error: error.reason().to_string(),
                })));
            }
            Next::Note(note) => console.note(note)?,
            Next::Failure(failure) => console.complain(failure)?,
            Next::Waiting | Next::End => console.flush()?,
        }
        Ok(None)
    }

    /// Whether this is the first board whose own goal `--goal` overrides.
    pub fn overrides(&self, entry: &Entry) -> bool {
        !self.has_overridden_goal.get()
            && entry.goal.is_some_and(|own_goal| self.job(entry).goal != own_goal.into())
    }

    fn job(&self, entry: &Entry) -> Job {
        let (board, size) = (entry.board.into(), entry.board.shape().into());
        let goal = self.setup.stated_goal(size).or(entry.goal.map(Puzzle::from));
        Job { board, goal: goal.unwrap_or_else(|| self.setup.goal(size)), line: entry.line }
    }

    /// Puts a job's question to the engine, unless the job or the question is refused.
    pub fn ask<T>(
        &self,
        job: Result<Job, Refusal>,
        input: &Input,
        console: &mut Console,
        question: impl FnOnce(&Engine, &Job) -> Result<T, EngineError>,
    ) -> Result<Result<(Job, T), Refusal>> {
        Ok(match job.map(|job| (question(&self.setup.engine, &job), job)) {
            Ok((Ok(answer), job)) => Ok((job, answer)),
            Ok((Err(error), job)) => Err(self.refuse(&job.board, job.line, error, input, console)?),
            Err(refusal) => Err(refusal),
        })
    }

    /// Reports a board that the engine cannot answer. A damaged table ends the run instead.
    pub fn refuse(
        &self,
        board: &Puzzle,
        line: u64,
        error: EngineError,
        input: &Input,
        console: &mut Console,
    ) -> Result<Refusal> {
        if matches!(error, EngineError::Table(_)) {
            return Err(self.setup.explain(error));
        }
        let error = self.setup.explain(error).to_string();
        let place = if input.name.is_some() { format!("line {line}") } else { board.to_string() };
        console.complain(input.placed(format_args!("{place}: {error}")))?;
        Ok(Refusal { line: Some(line), error })
    }

    /// Tells a person at a terminal, once, why a board is unsolvable: they often meant another goal.
    pub fn explain_unsolvable(
        &self,
        board: &Puzzle,
        goal: &Puzzle,
        console: &mut Console,
    ) -> Result<()> {
        if self.has_explained_unsolvable.replace(true) || !io::stdout().is_terminal() {
            return Ok(());
        }
        unsolvable::reasons(board, goal).into_iter().try_for_each(|reason| console.note(reason))
    }
}
