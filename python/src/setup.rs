//! From a call's options to an engine, and to each board's size and goal.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use pyo3::prelude::*;
use tilebase::{Engine, Goal, NamedGoal, Notation, ParseError, Puzzle, Size, TieOrder};

use crate::engines::{Settings, TableFile};
use crate::error::Fault;
use crate::read;

/// The options of one call.
#[pyclass(frozen, module = "tilebase._native")]
pub struct Setup {
    pub engine: Arc<Engine>,
    pub notation: Notation,
    /// An `Err` is no board of the usual size, but may be one of the size that a board shows.
    goal: Result<Goal, Py<PyAny>>,
    stated_size: Option<Size>,
    /// The size of a board that does not show its own.
    pub usual_size: Size,
}

impl Setup {
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    pub fn read(
        goal: Option<&Bound<'_, PyAny>>,
        size: Option<&Bound<'_, PyAny>>,
        prefer: Option<&str>,
        notation: Option<&str>,
        direction: Option<&str>,
        timeout: Option<f64>,
        is_quick: bool,
        table: Option<PathBuf>,
    ) -> Result<Setup, Fault> {
        let order: TieOrder = parsed(prefer, "prefer")?;
        let table = table.as_deref().map(TableFile::find).transpose()?;
        let engine = Settings { order, timeout: duration(timeout)?, is_quick, table }.engine()?;
        let stated_size = size.map(read::size).transpose().map_err(|fault| fault.of("size"))?;
        let usual_size = stated_size.or(engine.table_size()).unwrap_or_default();
        let goal = goal.map_or(Ok(Goal::Default), |goal| {
            let named = read::text(goal).and_then(|name| NamedGoal::from_name(&name));
            let fixed = || read::board(goal, usual_size).ok().map(Goal::Fixed);
            named.map(Goal::Named).or_else(fixed).ok_or_else(|| goal.clone().unbind())
        });
        let usual_size =
            stated_size.or(goal.as_ref().ok().and_then(Goal::size)).unwrap_or(usual_size);
        let notation = directed(parsed(notation, "notation")?, direction)?;
        Ok(Setup { engine, notation, goal, stated_size, usual_size })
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
            Ok(goal) => self.engine.goal(goal, size),
            Err(goal) => read::board(goal.bind(py), size).map_err(|fault| {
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

fn directed(notation: Notation, direction: Option<&str>) -> Result<Notation, Fault> {
    let refuse = |message: String| Err(Fault::Input(message).of("direction"));
    match (direction, notation.for_tile()) {
        (None | Some("blank"), _) => Ok(notation),
        (Some("tile"), Some(notation)) => Ok(notation),
        (Some("tile"), None) => {
            refuse(format!("it is for letters and words, and not for {notation}"))
        }
        (Some(other), _) => refuse(format!("found {other:?}, but it takes \"blank\" or \"tile\"")),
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
