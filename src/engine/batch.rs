//! Many boards at once.

use alloc::vec::Vec;

use super::backend::Answer;
use super::error::EngineError;
use super::setup::Engine;
use crate::backend::embedded::batch::assert_same_length;
use crate::rules::Position3x3;
use crate::value::{Board, Metric, Puzzle, Solution};

/// Enough to fill the batch walk for each home, and few enough to stay in the cache.
const PAIRS_AT_ONCE: usize = 4_096;

/// The 3×3 pairs whose goals have the blank on one cell. Renamed, they share a goal.
#[derive(Default)]
struct Home {
    boards: Vec<Board>,
    /// Empty, unless the embedded tables are the ones to answer.
    solutions: Vec<Option<Solution>>,
}

/// Adds a 3×3 pair to its home, and gives that home and its index there.
#[inline]
fn enter(homes: &mut [Home; 9], (board, goal): &(Puzzle, Puzzle)) -> Option<(usize, usize)> {
    let board = Board::try_from(board).ok()?;
    let goal = Board::try_from(goal).ok()?;
    let boards = &mut homes[goal.blank()].boards;
    boards.push(Board(board.0.renamed_for(goal.0)));
    Some((goal.blank(), boards.len() - 1))
}

impl Engine {
    /// [`Engine::solve`] for each pair of a board and its goal, and faster than a loop. It gives
    /// `each` the pair's index and its answer, in order, as soon as that is known: no
    /// answer waits for a later board's search. With `std`, searches run on every core.
    ///
    /// # Errors
    ///
    /// The first error of `each`, which ends the batch.
    ///
    /// ```
    /// use tilebase::{Board, Engine, EngineError};
    ///
    /// let pairs = [Board::BLANK_FIRST, Board::SPIRAL].map(|board| (board.into(), Board::STANDARD.into()));
    /// let mut lengths = Vec::new();
    /// Engine::new().solve_many(&pairs, |_, answer| answer.map(|found| lengths.push(found.map(|s| s.len()))))?;
    /// assert_eq!(lengths, [Some(22), None]);
    /// # Ok::<(), EngineError>(())
    /// ```
    pub fn solve_many<E>(
        &self,
        pairs: &[(Puzzle, Puzzle)],
        mut each: impl FnMut(usize, Answer) -> Result<(), E>,
    ) -> Result<(), E> {
        self.solve_and_count(pairs, |at, answer, _| each(at, answer))
    }

    /// [`Engine::solve_many`], which also gives `each` the number of boards whose moves the search
    /// tried, or `None` if there was no search. For a search that ends by itself, that number is
    /// the same on every machine and with any number of threads.
    ///
    /// # Errors
    ///
    /// The first error of `each`, which ends the batch.
    ///
    /// ```
    /// # #[cfg(feature = "search")] {
    /// use tilebase::{Board, Engine, EngineError};
    ///
    /// let looked_up = (Board::BLANK_FIRST.into(), Board::STANDARD.into());
    /// let searched = ("12345/67x89".parse()?, "12345/6789x".parse()?);
    /// let mut counts = Vec::new();
    /// Engine::new().solve_and_count(&[looked_up, searched], |_, answer, nodes| answer.map(|_| counts.push(nodes)))?;
    /// assert_eq!(counts, [None, Some(2)]);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_and_count<E>(
        &self,
        pairs: &[(Puzzle, Puzzle)],
        mut each: impl FnMut(usize, Answer, Option<u64>) -> Result<(), E>,
    ) -> Result<(), E> {
        #[cfg(all(feature = "search", feature = "std"))]
        if let Some(outcome) = self.search_in_parallel(pairs, &mut each) {
            return outcome;
        }
        let mut homes: [Home; 9] = Default::default();
        for (first, pairs) in (0..).step_by(PAIRS_AT_ONCE).zip(pairs.chunks(PAIRS_AT_ONCE)) {
            let places: Vec<_> = pairs.iter().map(|pair| enter(&mut homes, pair)).collect();
            for (blank, home) in (0..).zip(&mut homes) {
                home.solutions.clear();
                if !home.boards.is_empty()
                    && let Some(solver) = self.embedded(&Board(Position3x3::sorted(blank)).into())
                {
                    home.solutions.resize(home.boards.len(), None);
                    solver.solve_many(&home.boards, &mut home.solutions);
                }
                home.boards.clear();
            }
            for (at, ((board, goal), place)) in (first..).zip(pairs.iter().zip(places)) {
                match place.and_then(|(blank, index)| homes[blank].solutions.get(index)) {
                    Some(solution) => each(at, Ok(solution.map(Into::into)), None)?,
                    None => match self.backend_for(board, goal) {
                        Ok(backend) => each(at, backend.solve(board), backend.nodes())?,
                        Err(error) => each(at, Err(error), None)?,
                    },
                }
            }
        }
        Ok(())
    }

    /// [`Engine::solve_many`] for 3×3 boards that share a goal, with nothing to convert or allocate.
    ///
    /// # Errors
    ///
    /// If the engine's table is for another goal, or is damaged, or if the engine counts in the
    /// multi-tile metric, whose solutions may not fit a [`Solution`].
    ///
    /// # Panics
    ///
    /// If the slices differ in length.
    #[track_caller]
    pub fn solve_boards(
        &self,
        boards: &[Board],
        goal: Board,
        solutions: &mut [Option<Solution>],
    ) -> Result<(), EngineError> {
        assert_same_length(boards, solutions);
        if self.metric != Metric::Single {
            return Err(EngineError::NeedsSingleMetric);
        }
        if let Some(solver) = self.embedded(&goal.into()) {
            solver.solve_many(boards, solutions);
            return Ok(());
        }
        let backend = self.backend(&goal.into())?;
        for (&board, solution) in boards.iter().zip(solutions) {
            *solution = backend.solve(&board.into())?.and_then(|moves| moves.as_short());
        }
        Ok(())
    }
}
