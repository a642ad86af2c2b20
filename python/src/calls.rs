//! What Python can call. The package documents all but `solve`, and gives them their public form.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use pythonize::pythonize;
use tilebase::{EngineError, Metric, Notation, Puzzle, PuzzleSolution, Size, picture, rows};

use crate::batch::{Answer, Batch, Question};
use crate::engines::Timeout;
use crate::error::Error;
use crate::grading::{self, Judged};
use crate::setup::{self, Setup};
use crate::{interrupt, read};

type Value<'py> = Bound<'py, PyAny>;

// This one has no wrapper in Python, which would be a large part of its time.
/// A shortest solution, or None if the board cannot reach the goal.
///
/// A move is the direction in which the blank travels. With `quick`, a board that would need
/// a search gets a solution at once, which may be longer. `help(tilebase)` has the options.
///
/// >>> tilebase.solve("2 3 4 1 5 x 7 6 8")
/// 'ullddrurdllurdruldr'
/// >>> tilebase.solve([[2, 8, 3], [1, 0, 4], [7, 6, 5]], goal="spiral", notation="words")
/// 'up left down right'
/// >>> tilebase.solve("21345678x") is None
/// True
#[pyfunction]
#[pyo3(signature = (
    board, goal=None, *, size=None, prefer=None, notation=None, direction=None,
    metric=None, timeout=Timeout::Usual, quick=false, effort=1, table=None
))]
#[pyo3(text_signature = "(board, goal=None, *, size=None, prefer='udlr', notation='letters', \
    direction='blank', metric='single', timeout='usual', quick=False, effort=1, table=None)")]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn solve(
    board: &Value<'_>,
    goal: Option<&Value<'_>>,
    size: Option<&Value<'_>>,
    prefer: Option<&str>,
    notation: Option<&str>,
    direction: Option<&str>,
    metric: Option<&str>,
    #[pyo3(from_py_with = setup::timeout)] timeout: Timeout,
    quick: bool,
    effort: i64,
    table: Option<PathBuf>,
) -> Result<Option<String>, Error> {
    let settings = setup::settings(prefer, metric, timeout, quick, effort, table)?;
    let setup = Setup::read(goal, size, notation, direction, settings)?;
    if setup.notation == Notation::Length {
        return Err(
            Error::input("\"length\" is for check; for a length, call distance").of("notation")
        );
    }
    let py = board.py();
    let (board, goal) = setup.pair(board)?;
    let solution = ask(py, &goal, || setup.engine.solve(&board, &goal))?;
    Ok(solution.map(|moves| setup.notation.display_on(&board, moves.iter()).to_string()))
}

#[pymethods]
impl Setup {
    #[new]
    #[pyo3(signature = (
        goal=None, *, size=None, prefer=None, notation=None, direction=None,
        metric=None, timeout=Timeout::Usual, quick=false, effort=1, table=None
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        goal: Option<&Value<'_>>,
        size: Option<&Value<'_>>,
        prefer: Option<&str>,
        notation: Option<&str>,
        direction: Option<&str>,
        metric: Option<&str>,
        #[pyo3(from_py_with = setup::timeout)] timeout: Timeout,
        quick: bool,
        effort: i64,
        table: Option<PathBuf>,
    ) -> Result<Setup, Error> {
        let settings = setup::settings(prefer, metric, timeout, quick, effort, table)?;
        Setup::read(goal, size, notation, direction, settings)
    }

    fn distance(&self, board: &Value<'_>) -> Result<Option<u32>, Error> {
        let py = board.py();
        let (board, goal) = self.pair(board)?;
        ask(py, &goal, || self.engine.distance(&board, &goal))
    }

    fn bounds(&self, board: &Value<'_>) -> Result<Option<(u32, u32)>, Error> {
        let py = board.py();
        let (board, goal) = self.pair(board)?;
        Ok(ask(py, &goal, || self.engine.bounds(&board, &goal))?.map(RangeInclusive::into_inner))
    }

    fn stages<'py>(&self, board: &Value<'py>) -> PyResult<Value<'py>> {
        let py = board.py();
        let (board, goal) = self.pair(board)?;
        let stages = ask(py, &goal, || self.engine.stages(&board, &goal))?;
        Ok(pythonize(py, &stages.map(|stages| rows::stages(&board, &stages, self.notation)))?)
    }

    fn shorten<'py>(&self, board: &Value<'py>, moves: &Value<'py>) -> PyResult<Value<'py>> {
        let py = board.py();
        let (board, _) = self.pair(board)?;
        let given = self.moves(&board, moves)?;
        let shortened = interrupt::detached(py, || Ok(self.engine.shorten(&board, &given)?))?;
        Ok(pythonize(py, &rows::shortened(&board, &given, &shortened, self.notation, self.metric))?)
    }

    fn hint<'py>(&self, board: &Value<'py>) -> PyResult<Value<'py>> {
        let py = board.py();
        let (board, goal) = self.pair(board)?;
        let hint = ask(py, &goal, || self.engine.hint(&board, &goal))?;
        Ok(pythonize(py, &rows::hinted(&board, &goal, &hint, self.notation))?)
    }

    fn check(
        &self,
        board: &Value<'_>,
        answer: &Value<'_>,
        mark: Option<&str>,
    ) -> Result<Judged, Error> {
        let py = board.py();
        let (board, goal) = self.pair(board)?;
        let answer = read::answer(answer, board.size())?;
        let judgement =
            ask(py, &goal, || self.engine.judge(&board, &goal, &answer, self.notation, mark))?;
        Ok(Judged::new(self, judgement))
    }

    fn check_many(&self, pairs: &Value<'_>, mark: Option<&str>) -> Result<Vec<Judged>, Error> {
        grading::check_many(self, pairs, mark)
    }

    fn apply(&self, board: &Value<'_>, moves: &Value<'_>) -> Result<String, Error> {
        let (board, _) = self.pair(board)?;
        let moves = self.moves(&board, moves)?;
        Ok(board.apply(moves.iter()).map_err(Error::input)?.to_string())
    }

    fn cells(&self, board: &Value<'_>) -> Result<Vec<u16>, Error> {
        Ok(self.pair(board)?.0.cells().collect())
    }

    /// The board as text, and the SVG.
    fn picture(
        &self,
        board: &Value<'_>,
        moves: Option<&Value<'_>>,
    ) -> Result<(String, String), Error> {
        let py = board.py();
        let (board, goal) = self.pair(board)?;
        let moves = match moves {
            Some(moves) => Some(self.moves(&board, moves)?),
            None => ask(py, &goal, || self.engine.solve(&board, &goal))?,
        };
        let svg = picture::svg_by(self.metric, &board, &goal, moves.as_ref(), self.notation);
        Ok((board.to_string(), svg.map_err(Error::input)?))
    }

    /// Up to `count` boards, both distances included.
    fn scramble(
        &self,
        py: Python<'_>,
        count: usize,
        distances: (u8, u8),
        seed: u64,
    ) -> Result<Vec<String>, Error> {
        let goal = self.goal(py, self.usual_size)?;
        let (nearest, farthest) = distances;
        interrupt::detached(py, || {
            written(self.engine.scrambles(&goal, nearest..=farthest, seed)?.take(count))
        })
    }

    /// The distance at which scrambles from this range stop short, if they do.
    fn cut(&self, py: Python<'_>, distances: (u8, u8)) -> Result<Option<u8>, Error> {
        let goal = self.goal(py, self.usual_size)?;
        let (nearest, farthest) = distances;
        let last = *self.engine.scramble_distances(&goal, nearest..=farthest).end();
        Ok((last < farthest && self.engine.histogram(&goal).is_err()).then_some(last))
    }

    fn unsolvable(&self, py: Python<'_>, count: usize, seed: u64) -> Result<Vec<String>, Error> {
        let goal = self.goal(py, self.usual_size)?;
        interrupt::detached(py, || {
            written(self.engine.unsolvable_scrambles(&goal, seed).take(count).map(Ok))
        })
    }

    fn walks(
        &self,
        py: Python<'_>,
        count: usize,
        moves: u32,
        seed: u64,
    ) -> Result<Vec<String>, Error> {
        let goal = self.goal(py, self.usual_size)?;
        interrupt::detached(py, || {
            written(self.engine.walks(&goal, moves, seed).take(count).map(Ok))
        })
    }

    /// A byte a cell, and the number of cells in a board.
    fn boards<'py>(
        &self,
        py: Python<'py>,
        distances: (u8, u8),
    ) -> Result<(Bound<'py, PyByteArray>, usize), Error> {
        let goal = self.goal(py, self.usual_size)?;
        if goal.has_names() {
            return Err(Error::input("boards needs a whole numbered board").of("goal"));
        }
        let cells = interrupt::detached(py, || {
            let mut cells = Vec::new();
            for board in self.engine.boards(&goal, distances.0..=distances.1)? {
                interrupt::poll()?;
                // No complete table has more than 12 cells.
                cells.extend(board?.cells().map(|tile| tile as u8));
            }
            Ok(cells)
        })?;
        Ok((PyByteArray::new(py, &cells), goal.size().cell_count()))
    }

    fn distances<'py>(
        &self,
        boards: &Value<'py>,
        shape: Option<Vec<usize>>,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        self.answers(boards, shape.as_deref(), Question::Distance)
    }

    fn optimal_moves<'py>(
        &self,
        boards: &Value<'py>,
        shape: Option<Vec<usize>>,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        self.answers(boards, shape.as_deref(), Question::OptimalMoves)
    }
}

impl Setup {
    fn moves(&self, board: &Puzzle, moves: &Value<'_>) -> Result<PuzzleSolution, Error> {
        let read = match self.metric {
            Metric::Single => Puzzle::read_moves,
            Metric::Multi => Puzzle::read_pushes,
        };
        read(board, &read::answer(moves, board.size())?, self.notation).map_err(Error::input)
    }

    fn answers<'py>(
        &self,
        boards: &Value<'py>,
        shape: Option<&[usize]>,
        question: Question,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let py = boards.py();
        let batch = Batch::read(self, boards, shape)?;
        PyByteArray::new_with(py, batch.len() * size_of::<Answer>(), |bytes| {
            let answers = bytes.as_chunks_mut().0;
            let outcome = interrupt::detached(py, || batch.answer(self, question, answers));
            if let Err(Error::InRow(row, error)) = &outcome
                && matches!(**error, Error::Engine(EngineError::GaveUp { .. }))
            {
                let finished = PyByteArray::new(py, answers[..*row].as_flattened());
                return outcome.map_err(PyErr::from).inspect_err(|error| {
                    _ = error.value(py).setattr("finished", finished);
                });
            }
            Ok(outcome?)
        })
    }
}

fn written(
    boards: impl Iterator<Item = Result<Puzzle, EngineError>>,
) -> Result<Vec<String>, Error> {
    let write = |board: Result<Puzzle, EngineError>| {
        interrupt::poll()?;
        Ok(board?.to_string())
    };
    boards.map(write).collect()
}

/// Puts a question about one board. A 3×3 lookup is over sooner than the GIL could be won back.
pub fn ask<T: Send>(
    py: Python<'_>,
    goal: &Puzzle,
    question: impl FnOnce() -> Result<T, EngineError> + Send,
) -> Result<T, Error> {
    match goal.size() {
        Size::EIGHT_PUZZLE if !goal.has_names() => Ok(question()?),
        _ => interrupt::detached(py, || Ok(question()?)),
    }
}
