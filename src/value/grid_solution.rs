//! A solution for any shape.

use core::fmt;
use core::iter::{FusedIterator, Take};

use crate::rules::Move;
use crate::value::solution::Solution;

/// The moves that take a [`Grid`](crate::Grid) to its goal. It is a [`Solution`] with room
/// for the longer solutions of other shapes.
///
/// ```
/// use tilebase::{Move, table::GridSolution};
///
/// let solution: GridSolution = "dr".parse()?;
/// assert!(solution.iter().eq([Move::Down, Move::Right]));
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

    /// The number of moves.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether there are no moves, because the board is its goal.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The moves, in order.
    pub fn iter(&self) -> GridMoves {
        GridMoves(self.moves.into_iter().take(self.len()))
    }

    /// `None` if there are more than `MAX_LEN` moves.
    pub(crate) fn from_moves(moves: impl IntoIterator<Item = Move>) -> Option<GridSolution> {
        let mut solution = GridSolution::default();
        moves.into_iter().try_for_each(|direction| solution.push(direction))?;
        Some(solution)
    }

    /// `None` if it is full.
    pub(crate) fn push(&mut self, direction: Move) -> Option<()> {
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

impl IntoIterator for GridSolution {
    type Item = Move;
    type IntoIter = GridMoves;

    fn into_iter(self) -> GridMoves {
        self.iter()
    }
}

impl IntoIterator for &GridSolution {
    type Item = Move;
    type IntoIter = GridMoves;

    fn into_iter(self) -> GridMoves {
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
