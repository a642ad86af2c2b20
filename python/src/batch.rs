//! Many boards at once. Each answer is the four bytes of a row of the array that Python returns.

use std::iter;

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use tilebase::{Board, Engine, EngineError, Metric, Move, Puzzle, Size, Solution};

use crate::error::Error;
use crate::setup::Setup;
use crate::{interrupt, read};

pub type Answer = [u8; 4];

/// So many lookups fit the cache, and are a thread's share at a time.
const CHUNK: usize = 2048;
/// So many lookups pay for a thread.
const PER_THREAD: usize = 8 * CHUNK;

#[derive(Clone, Copy)]
pub enum Question {
    /// An `i32`, which is -1 for an unsolvable board.
    Distance,
    /// A `bool` for each of [`Move::ALL`]: whether a shortest solution starts that way.
    OptimalMoves,
}

pub enum Batch<'a> {
    /// The 8-puzzle, straight from an array's bytes.
    Eight {
        rows: &'a [[u8; 9]],
        goal: Board,
    },
    Pairs(Vec<(Puzzle, Puzzle)>),
}

impl<'a> Batch<'a> {
    /// Reads an iterable of boards or, given the `shape` of one row, an array's bytes: one a cell,
    /// or two above 256 cells.
    pub fn read(
        setup: &Setup,
        boards: &'a Bound<'_, PyAny>,
        shape: Option<&[usize]>,
    ) -> Result<Batch<'a>, Error> {
        let py = boards.py();
        let (size, width) = match shape {
            Some(&[cells]) => (read::flat_size(cells, setup.usual_size), cells),
            Some(&[rows, columns]) => {
                (Size::new(rows, columns).map_err(Error::input)?, rows * columns)
            }
            _ => return Batch::of(py, boards.try_iter()?.map(|board| setup.pair(&board?))),
        };
        let bytes = boards.cast::<PyBytes>().map_err(PyErr::from)?.as_bytes();
        let goal = setup.goal(py, size)?;
        if let (Ok(goal), 9, Metric::Single) = (Board::try_from(&goal), width, setup.metric) {
            return Ok(Batch::Eight { rows: bytes.as_chunks().0, goal });
        }
        let cells: Vec<u16> = match width {
            ..=256 => bytes.iter().copied().map(u16::from).collect(),
            _ => bytes.as_chunks().0.iter().copied().map(u16::from_ne_bytes).collect(),
        };
        let board = |row: &[u16]| match &setup.target {
            Some(target) => target.parse_board(&format!("{row:?}")).map_err(Error::input),
            None => Puzzle::new(size, row).map_err(Error::input),
        };
        let pair = |row| Ok((board(row)?, goal.clone()));
        Batch::of(py, cells.chunks(width.max(1)).map(pair))
    }

    fn of(
        py: Python<'_>,
        pairs: impl Iterator<Item = Result<(Puzzle, Puzzle), Error>>,
    ) -> Result<Batch<'a>, Error> {
        let pairs = pairs.enumerate().map(|(row, pair)| {
            py.check_signals()?;
            pair.map_err(|error| error.in_row(row))
        });
        pairs.collect::<Result<_, _>>().map(Batch::Pairs)
    }

    pub fn len(&self) -> usize {
        match self {
            Batch::Eight { rows, .. } => rows.len(),
            Batch::Pairs(pairs) => pairs.len(),
        }
    }

    /// Fills in `answers`, which start as zeros. If a search gives up, the rows before it are right.
    pub fn answer(
        &self,
        setup: &Setup,
        question: Question,
        answers: &mut [Answer],
    ) -> Result<(), Error> {
        let engine = &*setup.engine;
        match *self {
            Batch::Eight { rows, goal } => {
                interrupt::on_every_core(answers, CHUNK, PER_THREAD, |first, answers| {
                    look_up(engine, &boards(rows, first, answers.len())?, goal, question, answers)
                })
            }
            Batch::Pairs(ref pairs) => solve(engine, setup.metric, pairs, question, answers),
        }
    }
}

fn boards(rows: &[[u8; 9]], first: usize, count: usize) -> Result<Vec<Board>, Error> {
    let mut boards = Vec::with_capacity(count);
    for (row, &cells) in (first..).zip(&rows[first..][..count]) {
        boards.push(Board::new(cells).map_err(|error| Error::input(error).in_row(row))?);
    }
    Ok(boards)
}

fn look_up(
    engine: &Engine,
    boards: &[Board],
    goal: Board,
    question: Question,
    answers: &mut [Answer],
) -> Result<(), Error> {
    let lengths = |boards: &[Board]| {
        let mut solutions = vec![None; boards.len()];
        engine.solve_boards(boards, goal, &mut solutions)?;
        Ok::<_, Error>(solutions.into_iter().map(|found| found.map(Solution::len)))
    };
    match question {
        Question::Distance => {
            answers
                .iter_mut()
                .zip(lengths(boards)?)
                .for_each(|(to, length)| *to = distance(length));
        }
        Question::OptimalMoves => {
            let own: Vec<_> = lengths(boards)?.collect();
            for (column, direction) in Move::ALL.into_iter().enumerate() {
                // An illegal move leaves the board as it is, and so no nearer.
                let after = boards.iter().map(|&board| board.slide(direction).unwrap_or(board));
                let after = lengths(&after.collect::<Vec<_>>())?;
                for ((answer, own), after) in answers.iter_mut().zip(&own).zip(after) {
                    answer[column] = (after < *own).into();
                }
            }
        }
    }
    Ok(())
}

fn solve(
    engine: &Engine,
    metric: Metric,
    pairs: &[(Puzzle, Puzzle)],
    question: Question,
    answers: &mut [Answer],
) -> Result<(), Error> {
    let mut lengths = Vec::with_capacity(pairs.len());
    let outcome = engine.solve_many(pairs, |row, found| {
        let found = found.map_err(|error| Error::from(error).in_row(row))?;
        lengths.push(found.map(|moves| metric.length(&moves)));
        interrupt::poll().map_err(Error::from)
    });
    match (question, &outcome) {
        (Question::Distance, _) => {
            answers.iter_mut().zip(lengths).for_each(|(answer, length)| *answer = distance(length));
        }
        (Question::OptimalMoves, Err(Error::Python(_))) => {}
        (Question::OptimalMoves, _) => mark_nearer(engine, metric, pairs, &lengths, answers)?,
    }
    outcome
}

/// Marks the directions that lead nearer, from each board whose length is known.
fn mark_nearer(
    engine: &Engine,
    metric: Metric,
    pairs: &[(Puzzle, Puzzle)],
    lengths: &[Option<usize>],
    answers: &mut [Answer],
) -> Result<(), Error> {
    let longest_push = if metric == Metric::Single { 1 } else { usize::MAX };
    let mut places = Vec::new();
    let mut neighbours = Vec::new();
    for (row, ((board, goal), &length)) in pairs.iter().zip(lengths).enumerate() {
        let Some(length @ 1..) = length else { continue };
        for (column, direction) in Move::ALL.into_iter().enumerate() {
            let pushed = iter::successors(board.slide(direction), |after| after.slide(direction));
            for after in pushed.take(longest_push) {
                places.push((row, column, length));
                neighbours.push((after, goal.clone()));
            }
        }
    }
    engine.solve_many(&neighbours, |at, found| {
        let (row, column, length) = places[at];
        let after = found.map_err(|mut error| {
            // The bounds must be the board's, and not its neighbour's.
            if let EngineError::GaveUp { at_least, at_most, .. } = &mut error {
                *at_least = length as u32;
                *at_most = Some(length as u32);
            }
            Error::from(error).in_row(row)
        })?;
        answers[row][column] |= u8::from(after.is_some_and(|after| metric.length(&after) < length));
        interrupt::poll().map_err(Error::from)
    })
}

fn distance(length: Option<usize>) -> Answer {
    length.map_or(-1, |length| length as i32).to_ne_bytes()
}
