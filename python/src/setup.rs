//! From a call's options to an engine, and to each board's size and goal.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use pyo3::prelude::*;
use tilebase::{Engine, Goal, Metric, NamedGoal, Notation, ParseError, Puzzle, Size, Target};

use crate::engines::{Settings, TableFile, Timeout};
use crate::error::Error;
use crate::read;

/// The options of one call.
#[pyclass(frozen, module = "tilebase._native")]
pub struct Setup {
    pub engine: Arc<Engine>,
    pub metric: Metric,
    pub notation: Notation,
    /// An `Err` is no board of the usual size, but may be one of the size that a board shows.
    goal: Result<Goal, Py<PyAny>>,
    /// The goal again, if boards are written in its names.
    pub target: Option<Target>,
    stated_size: Option<Size>,
    /// The size of a board that does not show its own.
    pub usual_size: Size,
}

impl Setup {
    pub fn read(
        goal: Option<&Bound<'_, PyAny>>,
        size: Option<&Bound<'_, PyAny>>,
        notation: Option<&str>,
        direction: Option<&str>,
        settings: Settings,
    ) -> Result<Setup, Error> {
        let metric = settings.metric;
        let engine = settings.engine()?;
        let stated_size = size.map(read::size).transpose().map_err(|error| error.of("size"))?;
        let usual_size = stated_size.or(engine.table_size()).unwrap_or_default();
        let mut target = None;
        let goal = goal.map_or(Ok(Goal::Default), |goal| {
            if let Some(named) = read::text(goal).and_then(|name| NamedGoal::from_name(&name)) {
                return Ok(Goal::Named(named));
            }
            let fixed = read::goal(goal, usual_size).map_err(|_| goal.clone().unbind())?;
            target = fixed.has_own_names().then(|| fixed.clone());
            Ok(Goal::Fixed(Puzzle::clone(&fixed)))
        });
        let usual_size =
            stated_size.or(goal.as_ref().ok().and_then(Goal::size)).unwrap_or(usual_size);
        let notation = directed(parsed(notation, "notation")?, direction)?;
        Ok(Setup { engine, metric, notation, goal, target, stated_size, usual_size })
    }

    /// A board, and its goal.
    pub fn pair(&self, board: &Bound<'_, PyAny>) -> Result<(Puzzle, Puzzle), Error> {
        let py = board.py();
        let board = match &self.target {
            Some(target) => target.parse_board(&read::names(board)?).map_err(Error::input),
            None => read::board(board, self.usual_size),
        }?;
        let goal = self.goal(py, board.size())?;
        Ok((board, goal))
    }

    /// The goal for boards of this size.
    pub fn goal(&self, py: Python<'_>, size: Size) -> Result<Puzzle, Error> {
        let goal = match &self.goal {
            Ok(goal) => self.engine.goal(goal, size),
            Err(goal) => read::goal(goal.bind(py), size).map(|goal| Puzzle::clone(&goal)).map_err(
                |error| {
                    let names: Vec<_> = NamedGoal::ALL.iter().map(NamedGoal::to_string).collect();
                    error.of(format_args!("goal takes a board, or one of {}", names.join(", ")))
                },
            )?,
        };
        let wanted = self.stated_size.unwrap_or(size);
        match [("board", size), ("goal", goal.size())].iter().find(|(_, size)| *size != wanted) {
            Some((what, found)) => {
                Err(Error::Input(format!("the {what} is {found}, not {wanted}")))
            }
            None => Ok(goal),
        }
    }
}

fn directed(notation: Notation, direction: Option<&str>) -> Result<Notation, Error> {
    let refuse = |message: String| Err(Error::Input(message).of("direction"));
    match (direction, notation.for_tile()) {
        (None | Some("blank"), _) => Ok(notation),
        (Some("tile"), Some(notation)) => Ok(notation),
        (Some("tile"), None) => {
            refuse(format!("it is for letters and words, and not for {notation}"))
        }
        (Some(other), _) => refuse(format!("found {other:?}, but it takes \"blank\" or \"tile\"")),
    }
}

fn parsed<T>(text: Option<&str>, argument: &str) -> Result<T, Error>
where
    T: FromStr<Err = ParseError> + Default,
{
    text.map_or(Ok(T::default()), str::parse).map_err(|error| Error::input(error).of(argument))
}

/// The options that choose an engine.
pub fn settings(
    prefer: Option<&str>,
    metric: Option<&str>,
    timeout: Timeout,
    quick: bool,
    effort: i64,
    table: Option<PathBuf>,
) -> Result<Settings, Error> {
    let effort = match (quick, effort) {
        (false, 1) => None,
        (true, 1..=1000) => Some(effort as u16),
        (false, _) => return Err(Error::input("it goes only with quick=True").of("effort")),
        (true, _) => {
            return Err(Error::Input(format!("effort: found {effort}, but it takes 1 to 1000")));
        }
    };
    let takes_any_shortest = prefer == Some("any");
    Ok(Settings {
        order: if takes_any_shortest { Default::default() } else { parsed(prefer, "prefer")? },
        metric: parsed(metric, "metric")?,
        timeout,
        effort,
        takes_any_shortest,
        table: table.as_deref().map(TableFile::find).transpose()?,
    })
}

pub fn timeout(value: &Bound<'_, PyAny>) -> PyResult<Timeout> {
    if read::text(value).is_some_and(|text| text == "usual") {
        return Ok(Timeout::Usual);
    }
    match value.extract::<Option<f64>>()? {
        None | Some(0.0) => Ok(Timeout::Stated(None)),
        // More than a `Duration` holds is no limit either.
        Some(seconds @ 0.0..) => Ok(Timeout::Stated(Duration::try_from_secs_f64(seconds).ok())),
        Some(other) => Err(Error::Input(format!(
            "timeout: found {other}, but it takes a number of seconds, or None for no limit"
        ))
        .into()),
    }
}
