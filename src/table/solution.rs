//! A solution for any shape.

use core::fmt;
use core::iter::{FusedIterator, Take};
use core::ops::Deref;

use crate::model::moves::Move;
use crate::solution::Solution;

/// The moves that take a [`Grid`](crate::Grid) to its goal. It dereferences to a slice of
/// [`Move`], and displays as letters.
///
/// ```
/// use tilebase::{Move, table::GridSolution};
///
/// let solution: GridSolution = "dr".parse()?;
/// assert_eq!(*solution, [Move::Down, Move::Right]);
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GridSolution {
    /// Those past `len` are all `Up`, so that the derived traits can compare them.
    moves: [Move; GridSolution::MAX_LEN],
    len: u8,
}

impl GridSolution {
    /// The 2×6 board is the deepest, with 80 moves to a goal whose blank is in a corner. No cell
    /// is more than 2 moves from a corner.
    pub(crate) const MAX_LEN: usize = 82;

    /// `None` if there are more than `MAX_LEN` moves.
    pub(crate) fn from_moves(moves: impl IntoIterator<Item = Move>) -> Option<GridSolution> {
        let mut solution = GridSolution::default();
        moves.into_iter().try_for_each(|direction| solution.push(direction))?;
        Some(solution)
    }

    /// `None` if it is full.
    pub(super) fn push(&mut self, direction: Move) -> Option<()> {
        *self.moves.get_mut(usize::from(self.len))? = direction;
        self.len += 1;
        Some(())
    }
}

impl Default for GridSolution {
    /// The empty solution.
    fn default() -> GridSolution {
        GridSolution { moves: [Move::Up; GridSolution::MAX_LEN], len: 0 }
    }
}

impl From<Solution> for GridSolution {
    fn from(solution: Solution) -> GridSolution {
        GridSolution::from_moves(solution).unwrap_or_default()
    }
}

impl Deref for GridSolution {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.moves[..self.len.into()]
    }
}

impl IntoIterator for GridSolution {
    type Item = Move;
    type IntoIter = GridMoves;

    fn into_iter(self) -> GridMoves {
        GridMoves(self.moves.into_iter().take(self.len.into()))
    }
}

impl<'a> IntoIterator for &'a GridSolution {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for GridSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.moves.map(|direction| direction.letter() as u8);
        f.pad(str::from_utf8(&letters[..self.len()]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for GridSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GridSolution(\"{self}\")")
    }
}

/// An iterator over the moves of a [`GridSolution`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct GridMoves(Take<core::array::IntoIter<Move, { GridSolution::MAX_LEN }>>);

impl Iterator for GridMoves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for GridMoves {
    fn next_back(&mut self) -> Option<Move> {
        self.0.next_back()
    }
}

impl ExactSizeIterator for GridMoves {}

impl FusedIterator for GridMoves {}
