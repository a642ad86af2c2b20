//! What `solve`, `hint` and `check` share: turning input into boards that have a solver.

use std::io::{self, IsTerminal};

use anyhow::{Result, anyhow};
use serde::Serialize;
use tilebase::Grid;
use tilebase::table::GridSolver;
use tilebase::text::Entry;

use crate::args::ReportFormat;
use crate::console::{Console, counted};
use crate::input::{Input, Next};
use crate::solvers::Solvers;

/// A board and the solver for its goal, or why there is none. The cause has been reported.
pub type Job = Result<(Grid, GridSolver<'static>), Refusal>;

/// The JSON form of `invalid`.
#[derive(Serialize)]
pub struct Refusal {
    line: Option<u64>,
    error: String,
}

impl Refusal {
    pub fn print(&self, format: ReportFormat, console: &mut Console) -> Result<()> {
        match format {
            ReportFormat::Text => console.line("invalid"),
            ReportFormat::Json => console.json(self),
        }
    }
}

pub struct Session {
    pub input: Input,
    pub solvers: Solvers,
    has_overridden_goal: bool,
    has_explained_unsolvable: bool,
}

impl Session {
    pub fn new(input: Input, solvers: Solvers) -> Session {
        Session { input, solvers, has_overridden_goal: false, has_explained_unsolvable: false }
    }

    pub fn next_job(&mut self, console: &mut Console) -> Result<Option<Job>> {
        loop {
            let next = self.input.next();
            if matches!(next, Next::End) {
                return Ok(None);
            }
            if let Some(job) = self.take(next, console)? {
                return Ok(Some(job));
            }
        }
    }

    /// Deals with anything but a board's place, for which it returns the job.
    pub fn take(&mut self, next: Next, console: &mut Console) -> Result<Option<Job>> {
        match next {
            Next::Board(entry) => return self.job(entry, console).map(Some),
            Next::Invalid(error) => {
                console.complain(self.input.placed(error))?;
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

    fn job(
        &mut self,
        Entry { line, board, goal: own_goal, .. }: Entry,
        console: &mut Console,
    ) -> Result<Job> {
        let shape = board.shape();
        let goal = self
            .solvers
            .stated_goal(shape)
            .or(own_goal)
            .unwrap_or_else(|| self.solvers.goal(shape));
        if let Some(own_goal) =
            own_goal.filter(|&own_goal| own_goal != goal && !self.has_overridden_goal)
        {
            self.has_overridden_goal = true;
            console.note(self.input.placed(format_args!(
                "line {line}: --goal overrides the input's own goal, {own_goal}"
            )))?;
        }
        let solver = match goal.shape() {
            other if other != shape => {
                Err(anyhow!("the board is {shape}, but its goal is {other}"))
            }
            _ => self.solvers.solver(goal),
        };
        match solver {
            Ok(solver) => Ok(Ok((board, solver))),
            Err(error) => {
                let place = if self.input.name.is_some() {
                    format!("line {line}")
                } else {
                    board.to_string()
                };
                console.complain(self.input.placed(format_args!("{place}: {error}")))?;
                Ok(Err(Refusal { line: Some(line), error: error.to_string() }))
            }
        }
    }

    /// Tells a person at a terminal, once, why a board is unsolvable: they often meant another goal.
    pub fn explain_unsolvable(
        &mut self,
        board: Grid,
        goal: Grid,
        console: &mut Console,
    ) -> Result<()> {
        if std::mem::replace(&mut self.has_explained_unsolvable, true)
            || !io::stdout().is_terminal()
        {
            return Ok(());
        }
        let shape = board.shape();
        let has_even_width = shape.columns().is_multiple_of(2);
        let (found, wanted) = (counted(board.inversions(), "pair"), goal.inversions());
        console.note(format_args!("{board} cannot reach the goal {goal}."))?;
        if has_even_width {
            let [row, goal_row] = [board, goal].map(|grid| grid.blank() / shape.columns() + 1);
            console.note(format_args!("It has {found} of tiles out of order and the blank in row {row}; the goal has {wanted}, and row {goal_row}."))?;
            console.note("No move changes the parity of that sum.")?;
        } else {
            console.note(format_args!("It has {found} of tiles out of order and the goal has {wanted}, but no move changes that count's parity."))?;
        }
        let mut named = ["standard", "spiral", "blank-first"]
            .into_iter()
            .filter_map(|name| Some((name, Grid::named(shape, name)?)));
        match named.find(|&(_, other)| board.can_reach(other)) {
            Some((name, other)) => console.note(format_args!(
                "It does reach {other}: if you meant that, pass --goal {name}."
            )),
            None => console.note("Swapping any two tiles would make it solvable."),
        }
    }
}
