//! Solving the 8-puzzle with nothing to set up.

use crate::backend::embedded::batch::VectorPath;
use crate::backend::embedded::parent_table::ParentTable;
use crate::backend::embedded::small::SmallTable;
use crate::backend::embedded::walk;
use crate::rules::Move;
use crate::value::{Board, Solution};

impl Board {
    /// A shortest way to [`Board::STANDARD`], or `None` if there is no way. Of several, it is the
    /// first in the order up, down, left, right.
    ///
    /// It can run at compile time, and then the program holds no table at all:
    ///
    /// ```
    /// use tilebase::{Board, Solution};
    ///
    /// const SOLUTION: Solution = Board::BLANK_FIRST.solve().unwrap();
    /// assert_eq!(SOLUTION.len(), 22);
    /// ```
    #[must_use]
    #[inline]
    pub const fn solve(self) -> Option<Solution> {
        walk::solve(ParentTable::STANDARD, self.0)
    }

    /// The length of a shortest way to [`Board::STANDARD`], or `None` if there is no way.
    ///
    /// ```
    /// assert_eq!(tilebase::Board::named("hardest-1").unwrap().distance(), Some(31));
    /// ```
    #[must_use]
    #[inline]
    pub const fn distance(self) -> Option<u8> {
        match self.solve() {
            Some(solution) => Some(solution.len() as u8),
            None => None,
        }
    }

    /// The first move of [`Board::solve`], or `None` if the board is solved or unsolvable.
    ///
    /// ```
    /// # use tilebase::{Board, Move};
    /// assert_eq!("1234567x8".parse::<Board>()?.best_move(), Some(Move::Right));
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn best_move(self) -> Option<Move> {
        self.solve()?.iter().next()
    }

    /// As [`Board::solve`], but to any goal. With the `fast` feature it is nearly as quick. It links
    /// the tables of every goal; for one fixed goal, a constant [`Solver`](crate::Solver) links less.
    ///
    /// ```
    /// # use tilebase::Board;
    /// let board: Board = "2831x4765".parse()?;
    /// assert_eq!(board.solve_to(Board::SPIRAL).unwrap().to_string(), "uldr");
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn solve_to(self, goal: Board) -> Option<Solution> {
        match ParentTable::to(goal.0) {
            Some(table) => walk::solve(table, self.0),
            None => SmallTable::new(goal.0).solve(self.0),
        }
    }
}

/// [`Board::solve`] for each board, several times faster than a loop because the walks overlap.
///
/// # Panics
///
/// If the slices differ in length.
///
/// ```
/// use tilebase::Board;
///
/// let boards = [Board::BLANK_FIRST, Board::SPIRAL];
/// let mut solutions = [None; 2];
/// tilebase::solve_many(&boards, &mut solutions);
/// assert_eq!(solutions, boards.map(Board::solve));
/// ```
#[track_caller]
#[inline]
pub fn solve_many(boards: &[Board], solutions: &mut [Option<Solution>]) {
    VectorPath::widest().solve_many(boards, solutions);
}
