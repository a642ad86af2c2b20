//! Judgements, whose wasted moves are found only if Python asks for them.

use std::sync::Arc;

use pyo3::prelude::*;
use pythonize::pythonize;
use tilebase::{Engine, Judgement, Puzzle, Size, rows};

use crate::error::Error;
use crate::setup::Setup;
use crate::{interrupt, read};

/// So many 3×3 answers take longer to judge than a thread takes to start.
const LOOKUPS_AT_ONCE: usize = 256;

#[pyclass(frozen, module = "tilebase._native")]
pub struct Judged {
    engine: Arc<Engine>,
    judgement: Judgement,
}

impl Judged {
    pub fn new(setup: &Setup, judgement: Judgement) -> Judged {
        Judged { engine: Arc::clone(&setup.engine), judgement }
    }
}

#[pymethods]
impl Judged {
    /// The object of the command's JSON, with or without its wasted moves.
    fn row<'py>(&self, py: Python<'py>, finds_wasted: bool) -> PyResult<Bound<'py, PyAny>> {
        let mut judgement = self.judgement.clone();
        if finds_wasted {
            interrupt::detached(py, || Ok(self.engine.find_wasted(&mut judgement)?))?;
        }
        let row = pythonize(py, &rows::judged(&judgement))?;
        row.set_item("passes", judgement.report.verdict.passes())?;
        row.set_item("end", judgement.end.to_string())?;
        Ok(row)
    }
}

/// `pairs` gives a board and its answer at a time.
pub fn check_many(
    setup: &Setup,
    pairs: &Bound<'_, PyAny>,
    mark: Option<&str>,
) -> Result<Vec<Judged>, Error> {
    let py = pairs.py();
    let read = |pair: PyResult<Bound<'_, PyAny>>| -> Result<(Puzzle, Puzzle, String), Error> {
        py.check_signals()?;
        let (board, answer): (Bound<'_, PyAny>, Bound<'_, PyAny>) = pair?.extract()?;
        let (board, goal) = setup.pair(&board)?;
        let answer = read::answer(&answer, board.size())?.into_owned();
        Ok((board, goal, answer))
    };
    let tasks = pairs
        .try_iter()?
        .enumerate()
        .map(|(row, pair)| read(pair).map_err(|error| error.in_row(row)));
    let tasks = tasks.collect::<Result<Vec<_>, _>>()?;
    let are_lookups = tasks.iter().all(|(board, ..)| board.size() == Size::EIGHT_PUZZLE);
    let mut found = vec![None; tasks.len()];
    let judge = |first: usize, places: &mut [Option<Judgement>]| {
        for (row, place) in (first..).zip(places) {
            let (board, goal, answer) = &tasks[row];
            let judgement = setup.engine.judge(board, goal, answer, setup.notation, mark);
            *place = Some(judgement.map_err(|error| Error::from(error).in_row(row))?);
        }
        Ok(())
    };
    let chunk = if are_lookups { LOOKUPS_AT_ONCE } else { 1 };
    interrupt::detached(py, || interrupt::on_every_core(&mut found, chunk, chunk, judge))?;
    Ok(found.into_iter().flatten().map(|judgement| Judged::new(setup, judgement)).collect())
}
