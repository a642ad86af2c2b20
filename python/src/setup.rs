//! From a call's options to an engine, and to each board's size and goal.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use pyo3::prelude::*;
use tilebase::{Engine, NamedGoal, Notation, ParseError, Puzzle, Size, TieOrder};

use crate::engines::{Settings, TableFile};
use crate::error::Fault;
use crate::read;

/// The options of one call.
#[pyclass(frozen, module = "tilebase._native")]
pub struct Setup {
    pub engine: Arc<Engine>,
    pub notation: Notation,
    goal: Goal,
    stated_size: Option<Size>,
    /// The size of a board that does not show its own.
    pub usual_size: Size,
}

enum Goal {
    Unstated,
    Named(NamedGoal),
    Fixed(Puzzle),
    /// It is no board of the usual size, but may be one of the size that the board shows.
    Unread(Py<PyAny>),
}

impl Setup {
    pub fn read(
        goal: Option<&Bound<'_, PyAny>>,
        size: Option<&Bound<'_, PyAny>>,
        prefer: Option<&str>,
        notation: Option<&str>,
        timeout: Option<f64>,
        is_quick: bool,
        table: Option<PathBuf>,
    ) -> Result<Setup, Fault> {
        let order: TieOrder = parsed(prefer, "prefer")?;
        let table = table.as_deref().map(TableFile::find).transpose()?;
        let engine = Settings { order, timeout: duration(timeout)?, is_quick, table }.engine()?;
        let stated_size = size.map(read::size).transpose().map_err(|fault| fault.of("size"))?;
        let usual_size = stated_size.or(engine.table_size()).unwrap_or_default();
        let goal = goal.map_or(Goal::Unstated, |goal| {
            let named = read::text(goal).and_then(|name| NamedGoal::from_name(&name));
            let fixed = || read::board(goal, usual_size).ok().map(Goal::Fixed);
            named
                .map(Goal::Named)
                .or_else(fixed)
                .unwrap_or_else(|| Goal::Unread(goal.clone().unbind()))
        });
        let usual_size = match &goal {
            Goal::Fixed(goal) => stated_size.unwrap_or(goal.size()),
            _ => usual_size,
        };
        Ok(Setup { engine, notation: parsed(notation, "notation")?, goal, stated_size, usual_size })
    }

    /// A board, and its goal.
    pub fn pair(&self, board: &Bound<'_, PyAny>) -> Result<(Puzzle, Puzzle), Fault> {
        let (py, board) = (board.py(), read::board(board, self.usual_size)?);
        let goal = self.goal(py, board.size())?;
        Ok((board, goal))
    }

    /// The goal for boards of this size.
    pub fn goal(&self, py: Python<'_>, size: Size) -> Result<Puzzle, Fault> {
        let goal = match &self.goal {
            Goal::Unstated => {
                let of_table = self.engine.table_goal().filter(|goal| goal.size() == size);
                of_table.unwrap_or_else(|| Puzzle::standard(size))
            }
            Goal::Named(named) => Puzzle::goal(size, *named),
            Goal::Fixed(goal) => goal.clone(),
            Goal::Unread(goal) => read::board(goal.bind(py), size).map_err(|fault| {
                let names: Vec<_> = NamedGoal::ALL.iter().map(NamedGoal::to_string).collect();
                fault.of(format_args!("goal takes a board, or one of {}", names.join(", ")))
            })?,
        };
        let wanted = self.stated_size.unwrap_or(size);
        match [("board", size), ("goal", goal.size())].iter().find(|(_, size)| *size != wanted) {
            Some((what, found)) => {
                Err(Fault::Input(format!("the {what} is {found}, not {wanted}")))
            }
            None => Ok(goal),
        }
    }
}

fn parsed<T>(text: Option<&str>, argument: &str) -> Result<T, Fault>
where
    T: FromStr<Err = ParseError> + Default,
{
    text.map_or(Ok(T::default()), str::parse).map_err(|error| Fault::input(error).of(argument))
}

fn duration(seconds: Option<f64>) -> Result<Option<Duration>, Fault> {
    match seconds {
        None | Some(0.0) => Ok(None),
        // More than a `Duration` holds is no limit either.
        Some(seconds @ 0.0..) => Ok(Duration::try_from_secs_f64(seconds).ok()),
        Some(other) => Err(Fault::Input(format!(
            "timeout: found {other}, but it takes a number of seconds, or None for no limit"
        ))),
    }
}
