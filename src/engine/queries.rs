//! The questions about one board, or one goal.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::error::EngineError;
use super::setup::Engine;
use crate::query::hint::{self, Hint};
use crate::query::judgement::Judgement;
use crate::query::solutions::Solutions;
use crate::query::until_error::UntilError;
use crate::rules::Move;
use crate::rules::Size;
use crate::text::{Notation, extract};
use crate::value::{Goal, MoveSet, Puzzle, PuzzleSolution};

/// Each of these fails with an [`EngineError`] if the engine has no way to answer, or finds its
/// table damaged. An iterator ends after its first error.
impl Engine {
    /// The first shortest solution in tie order, or `None` if the board cannot reach the goal.
    pub fn solve(
        &self,
        board: &Puzzle,
        goal: &Puzzle,
    ) -> Result<Option<PuzzleSolution>, EngineError> {
        self.backend_for(board, goal)?.solve(board)
    }

    /// The first move of [`Engine::solve`], or `None` if the board is solved or cannot be. It costs
    /// one solve, where [`Engine::hint`] costs many.
    ///
    /// ```
    /// use tilebase::{Board, Engine, Move};
    ///
    /// let (engine, goal) = (Engine::new(), Board::STANDARD.into());
    /// assert_eq!(engine.best_move(&"123/456/x78".parse()?, &goal)?, Some(Move::Right));
    /// assert_eq!(engine.best_move(&goal, &goal)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_move(&self, board: &Puzzle, goal: &Puzzle) -> Result<Option<Move>, EngineError> {
        Ok(self.solve(board, goal)?.and_then(|solution| solution.first()))
    }

    /// Whether every solution for this goal is certain to be a shortest one. Only a quick engine's
    /// may not be.
    #[must_use]
    pub fn finds_shortest(&self, goal: &Puzzle) -> bool {
        self.backend(goal).is_ok_and(|backend| backend.finds_shortest())
    }

    /// The length of a shortest solution, or `None` if the board cannot reach the goal.
    pub fn distance(&self, board: &Puzzle, goal: &Puzzle) -> Result<Option<u32>, EngineError> {
        self.backend_for(board, goal)?.distance(board)
    }

    /// The least and the most that the distance can be, or `None` if the board cannot reach the goal.
    /// It makes no exact search: the most is the length of a quick solution, at the engine's effort.
    /// Where a table has the distance, the two are equal.
    ///
    /// ```
    /// # #[cfg(feature = "search")] {
    /// use tilebase::{Engine, Puzzle, Size};
    ///
    /// let (engine, goal) = (Engine::new(), Puzzle::standard(Size::new(6, 6)?));
    /// let bounds = engine.bounds(&engine.scramble(&goal, .., 1)?, &goal)?.unwrap();
    /// assert!(100 < *bounds.start() && *bounds.end() < 250);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn bounds(
        &self,
        board: &Puzzle,
        goal: &Puzzle,
    ) -> Result<Option<RangeInclusive<u32>>, EngineError> {
        self.backend_for(board, goal)?.bounds(board)
    }

    /// Every shortest solution, in tie order.
    ///
    /// ```
    /// # use tilebase::{Board, Engine};
    /// let engine = Engine::new();
    /// assert_eq!(engine.solutions(&"sample".parse()?, &Board::STANDARD.into())?.count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solutions(
        &self,
        board: &Puzzle,
        goal: &Puzzle,
    ) -> Result<impl Iterator<Item = Result<PuzzleSolution, EngineError>> + use<'_>, EngineError>
    {
        let backend = self.backend_for(board, goal)?;
        let distance = backend.distance(board)?;
        let steps = vec![MoveSet::EMPTY; distance.unwrap_or(0) as usize];
        let mut search = Solutions::new(board.clone(), distance, steps);
        Ok(UntilError::new(move || Ok(search.next(&*backend)?.map(PuzzleSolution::from_iter))))
    }

    /// The distance, the number of shortest solutions, and where each legal move leads.
    pub fn hint(&self, board: &Puzzle, goal: &Puzzle) -> Result<Hint<u32, u16>, EngineError> {
        hint::hint(&*self.backend_for(board, goal)?, board)
    }

    /// Judges a written answer, as [`Solver::check`](crate::Solver::check) does.
    ///
    /// ```
    /// use tilebase::{Board, Engine, Notation, Verdict};
    ///
    /// let (board, goal) = ("1234567x8".parse()?, Board::STANDARD.into());
    /// let judgement = Engine::new().check(&board, &goal, "lrr", Notation::Letters)?;
    /// assert_eq!(judgement.report.verdict, Verdict::Longer);
    /// assert!(judgement.wasted().map(|wasted| wasted.at).eq([1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(
        &self,
        board: &Puzzle,
        goal: &Puzzle,
        answer: &str,
        notation: Notation,
    ) -> Result<Judgement, EngineError> {
        let backend = self.backend_for(board, goal)?;
        let mut judgement = Judgement::new(&*backend, board, Ok(answer), notation)?;
        judgement.find_wasted(&*backend).map(|()| judgement)
    }

    /// [`Engine::check`], for the blank's moves as a game has kept them.
    ///
    /// ```
    /// use tilebase::{Board, Engine, Move::*, Verdict};
    ///
    /// let (board, goal) = ("1234567x8".parse()?, Board::STANDARD.into());
    /// let judgement = Engine::new().check_moves(&board, &goal, [Left, Right, Right])?;
    /// assert_eq!((judgement.report.verdict, judgement.report.excess), (Verdict::Longer, Some(2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check_moves(
        &self,
        board: &Puzzle,
        goal: &Puzzle,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Judgement, EngineError> {
        let letters: String = moves.into_iter().map(Move::letter).collect();
        self.check(board, goal, &letters, Notation::Letters)
    }

    /// [`Engine::check`] without the wasted moves, which may take a search for each move. With a
    /// `mark`, it judges only the part of the answer that [`extract`] finds, and an answer without
    /// that part is unreadable.
    ///
    /// # Errors
    ///
    /// As for [`Engine::check`].
    ///
    /// ```
    /// use tilebase::{Board, Engine, Notation, Verdict};
    ///
    /// let (engine, board, goal) = (Engine::new(), "1234567x8".parse()?, Board::STANDARD.into());
    /// let text = "Up? No: <answer>left, right, right</answer>";
    /// let mut judgement = engine.judge(&board, &goal, text, Notation::Letters, Some("<answer>"))?;
    /// assert_eq!(judgement.report.verdict, Verdict::Longer);
    /// engine.find_wasted(&mut judgement)?;
    /// assert!(judgement.wasted().map(|wasted| wasted.at).eq([1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn judge(
        &self,
        board: &Puzzle,
        goal: &Puzzle,
        answer: &str,
        notation: Notation,
        mark: Option<&str>,
    ) -> Result<Judgement, EngineError> {
        let text = mark.map_or(Ok(answer), |mark| extract(answer, mark));
        Judgement::new(&*self.backend_for(board, goal)?, board, text, notation)
    }

    /// Adds the wasted moves to what [`Engine::judge`] found.
    ///
    /// # Errors
    ///
    /// If a table is damaged. A search that gives up only makes the judgement partial.
    pub fn find_wasted(&self, judgement: &mut Judgement) -> Result<(), EngineError> {
        judgement.find_wasted(&*self.backend_for(&judgement.board, &judgement.goal)?)
    }

    /// The goal of a board of this size.
    ///
    /// ```
    /// use tilebase::{Engine, Goal, NamedGoal, Size};
    ///
    /// let goal = Engine::new().goal(&Goal::Named(NamedGoal::Spiral), Size::EIGHT_PUZZLE);
    /// assert_eq!(goal.to_string(), "1238x4765");
    /// ```
    #[must_use]
    pub fn goal(&self, goal: &Goal, size: Size) -> Puzzle {
        match goal {
            Goal::Named(name) => Puzzle::goal(size, *name),
            Goal::Fixed(goal) => goal.clone(),
            Goal::Default => {
                #[cfg(all(feature = "std", feature = "table-file"))]
                if let Some(goal) = self.table_goal().filter(|goal| goal.size() == size) {
                    return goal;
                }
                Puzzle::standard(size)
            }
        }
    }

    /// The number of boards at each distance, from 0 to the greatest. It needs a complete table.
    pub fn histogram(&self, goal: &Puzzle) -> Result<Vec<u32>, EngineError> {
        Ok(self.backend(goal)?.histogram()?.into())
    }

    /// Every board at these distances, in rank order. It needs a complete table.
    pub fn boards(
        &self,
        goal: &Puzzle,
        distances: RangeInclusive<u8>,
    ) -> Result<impl Iterator<Item = Result<Puzzle, EngineError>> + use<'_>, EngineError> {
        self.backend(goal)?.boards(distances, None)
    }
}
