//! A solution of any length.

use alloc::boxed::Box;
use core::fmt;

use super::solution::Solution;
use crate::rules::Move;
use crate::rules::pad::pad;

/// The moves that take a [`Puzzle`](crate::Puzzle) to its goal, however many there are. It is a
/// [`Solution`] that allocates once it has more than 31.
///
/// ```
/// use tilebase::{Move, PuzzleSolution};
///
/// let solution: PuzzleSolution = [Move::Left, Move::Up].repeat(20).into_iter().collect();
/// assert_eq!(solution.len(), 40);
/// assert_eq!(solution.to_string(), "lu".repeat(20));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PuzzleSolution(Store);

/// Whatever fits a `Solution` is one, so the derived traits see each in one form only.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Store {
    Short(Solution),
    Long(Box<[Move]>),
}

impl PuzzleSolution {
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) fn of(moves: &[Move]) -> PuzzleSolution {
        let short = Solution::from_moves(moves.iter().copied());
        PuzzleSolution(short.map_or_else(|| Store::Long(moves.into()), Store::Short))
    }

    /// The number of moves.
    #[must_use]
    #[inline]
    pub fn len(&self) -> usize {
        match &self.0 {
            Store::Short(solution) => solution.len(),
            Store::Long(moves) => moves.len(),
        }
    }

    /// Whether there are no moves, because the board is its goal.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The moves, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
        (0..self.len()).map(|at| match &self.0 {
            Store::Short(solution) => solution.get(at),
            Store::Long(moves) => moves[at],
        })
    }

    /// The same moves in one word, if there are at most [`Solution::MAX_LEN`].
    #[must_use]
    #[inline]
    pub fn as_short(&self) -> Option<Solution> {
        match self.0 {
            Store::Short(solution) => Some(solution),
            Store::Long(_) => None,
        }
    }
}

impl Default for PuzzleSolution {
    /// The empty solution.
    fn default() -> PuzzleSolution {
        Solution::default().into()
    }
}

impl From<Solution> for PuzzleSolution {
    #[inline]
    fn from(solution: Solution) -> PuzzleSolution {
        PuzzleSolution(Store::Short(solution))
    }
}

impl FromIterator<Move> for PuzzleSolution {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> PuzzleSolution {
        let moves: Box<[Move]> = moves.into_iter().collect();
        let short = Solution::from_moves(moves.iter().copied());
        PuzzleSolution(short.map_or(Store::Long(moves), Store::Short))
    }
}

impl fmt::Display for PuzzleSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Store::Short(solution) => solution.fmt(f),
            Store::Long(moves) => {
                pad(f, &|f| moves.iter().try_for_each(|direction| f.write_char(direction.letter())))
            }
        }
    }
}

impl fmt::Debug for PuzzleSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PuzzleSolution(\"{self}\")")
    }
}
