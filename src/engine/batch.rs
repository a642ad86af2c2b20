//! Many boards at once.

use alloc::vec::Vec;

use super::error::EngineError;
use super::setup::Engine;
use crate::backend::embedded::batch::assert_same_length;
use crate::value::board::Board;
use crate::value::puzzle::Puzzle;
use crate::value::puzzle_solution::PuzzleSolution;
use crate::value::solution::Solution;

impl Engine {
    /// [`Engine::solve`] for each pair of a board and its goal, and faster than a loop. It gives
    /// `each` the pair's index and its answer, in order, as soon as that is known. With `std`,
    /// searches run on every core.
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
        mut each: impl FnMut(usize, Result<Option<PuzzleSolution>, EngineError>) -> Result<(), E>,
    ) -> Result<(), E> {
        #[cfg(all(feature = "search", feature = "std"))]
        if let Some(outcome) = self.search_in_parallel(pairs, &mut each) {
            return outcome;
        }
        let (mut boards, mut solutions, mut next) = (Vec::new(), Vec::new(), 0);
        while let Some((board, goal)) = pairs.get(next) {
            let run = pairs[next..].iter().take_while(|(_, other)| other == goal);
            boards.clear();
            if let Some(solver) = self.embedded(goal) {
                boards.extend(run.map_while(|(board, _)| Board::try_from(board).ok()));
                solutions.resize(boards.len(), None);
                solver.solve_many(&boards, &mut solutions);
            }
            if boards.is_empty() {
                each(next, self.solve(board, goal))?;
            }
            for (at, solution) in (next..).zip(solutions.drain(..)) {
                each(at, Ok(solution.map(Into::into)))?;
            }
            next += boards.len().max(1);
        }
        Ok(())
    }

    /// [`Engine::solve_many`] for 3×3 boards that share a goal, with nothing to convert or allocate.
    ///
    /// # Errors
    ///
    /// If the engine's table is for another goal, or is damaged.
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
