//! A solution of any length.

use alloc::vec::{self, Vec};
use core::{fmt, iter, slice};

use super::solution::{Moves, Solution};
use crate::rules::Move;
use crate::rules::pad::pad;

/// The moves that take a [`Puzzle`](crate::Puzzle) to its goal, however many there are. It is a
/// [`Solution`] that allocates once it has more than 31.
///
/// It needs the `alloc` feature.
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
    /// The last move first, so that a game drops or adds the next one at no cost.
    Long(Vec<Move>),
}

impl PuzzleSolution {
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) fn of(moves: &[Move]) -> PuzzleSolution {
        let short = Solution::from_moves(moves.iter().copied());
        PuzzleSolution(
            short.map_or_else(|| Store::Long(moves.iter().rev().copied().collect()), Store::Short),
        )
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
    #[inline]
    pub fn iter(&self) -> PuzzleMoves<'_> {
        match &self.0 {
            Store::Short(solution) => PuzzleMoves { short: solution.iter(), long: [].iter() },
            Store::Long(moves) => {
                PuzzleMoves { short: Solution::default().iter(), long: moves.iter() }
            }
        }
    }

    /// The move at a position counted from 0, if there are so many.
    ///
    /// ```
    /// # use tilebase::{Move, PuzzleSolution};
    /// let solution: PuzzleSolution = "uldr".repeat(10).parse()?;
    /// assert_eq!((solution.get(39), solution.get(40)), (Some(Move::Right), None));
    /// assert_eq!(solution.first(), Some(Move::Up));
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    pub fn get(&self, at: usize) -> Option<Move> {
        match &self.0 {
            Store::Short(solution) => solution.get(at),
            Store::Long(moves) => moves.iter().nth_back(at).copied(),
        }
    }

    /// The first move, unless there is none.
    #[must_use]
    pub fn first(&self) -> Option<Move> {
        self.get(0)
    }

    /// Makes this the solution of the board after the player's move: one shorter if that was its
    /// first move, and otherwise one longer, since it then starts by taking the move back.
    ///
    /// It takes constant time. So a game solves once, calls this for each move, and has
    /// [`PuzzleSolution::first`] as a hint that is sure to lead to the goal.
    ///
    /// ```
    /// use tilebase::{Move, PuzzleSolution};
    ///
    /// let mut solution: PuzzleSolution = "ldrr".parse()?;
    /// solution.advance(Move::Left);
    /// assert_eq!(solution.to_string(), "drr");
    /// solution.advance(Move::Up);
    /// assert_eq!(solution.to_string(), "ddrr");
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    pub fn advance(&mut self, made: Move) {
        let is_followed = self.first() == Some(made);
        match &mut self.0 {
            Store::Long(moves) if !is_followed => moves.push(made.opposite()),
            Store::Long(moves) if moves.len() > Solution::MAX_LEN + 1 => _ = moves.pop(),
            _ if is_followed => *self = self.iter().skip(1).collect(),
            _ => *self = iter::once(made.opposite()).chain(&*self).collect(),
        }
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
        let mut moves: Vec<Move> = moves.into_iter().collect();
        if let Some(short) = Solution::from_moves(moves.iter().copied()) {
            return short.into();
        }
        moves.reverse();
        PuzzleSolution(Store::Long(moves))
    }
}

/// ```
/// # use tilebase::{Move, PuzzleSolution};
/// assert_eq!(Vec::from("ul".parse::<PuzzleSolution>()?), [Move::Up, Move::Left]);
/// # Ok::<(), tilebase::ParseError>(())
/// ```
impl From<PuzzleSolution> for Vec<Move> {
    fn from(solution: PuzzleSolution) -> Vec<Move> {
        solution.iter().collect()
    }
}

impl IntoIterator for PuzzleSolution {
    type Item = Move;
    type IntoIter = vec::IntoIter<Move>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from(self).into_iter()
    }
}

impl<'a> IntoIterator for &'a PuzzleSolution {
    type Item = Move;
    type IntoIter = PuzzleMoves<'a>;

    #[inline]
    fn into_iter(self) -> PuzzleMoves<'a> {
        self.iter()
    }
}

impl fmt::Display for PuzzleSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Store::Short(solution) => solution.fmt(f),
            Store::Long(_) => {
                pad(f, &|f| self.iter().try_for_each(|direction| f.write_char(direction.letter())))
            }
        }
    }
}

impl fmt::Debug for PuzzleSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PuzzleSolution(\"{self}\")")
    }
}

/// The moves of a [`PuzzleSolution`].
///
/// It needs the `alloc` feature.
///
/// ```
/// # use tilebase::PuzzleSolution;
/// let solution: PuzzleSolution = "ul".parse()?;
/// let mut letters = String::new();
/// for direction in &solution {
///     letters.push(direction.letter());
/// }
/// assert_eq!(letters, "ul");
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct PuzzleMoves<'a> {
    /// One of the two is empty.
    short: Moves,
    long: slice::Iter<'a, Move>,
}

impl Iterator for PuzzleMoves<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.short.next().or_else(|| self.long.next_back().copied())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.short.len() + self.long.len();
        (len, Some(len))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl DoubleEndedIterator for PuzzleMoves<'_> {
    fn next_back(&mut self) -> Option<Move> {
        self.short.next_back().or_else(|| self.long.next().copied())
    }
}

impl ExactSizeIterator for PuzzleMoves<'_> {}

impl iter::FusedIterator for PuzzleMoves<'_> {}
