//! A 3×3 solution, in one word.

use core::fmt;
use core::iter::FusedIterator;
use core::num::NonZeroU64;

use crate::rules::Move;

/// The moves that take a [`Board`](crate::Board) to its goal: at most 31, in eight bytes.
///
/// It displays as letters; [`Notation`](crate::Notation) has the other forms.
///
/// ```
/// use tilebase::{Board, Move};
///
/// let solution = Board::new([1, 2, 3, 4, 0, 6, 7, 5, 8])?.solve().unwrap();
/// assert_eq!(solution.len(), 2);
/// assert!(solution.iter().eq([Move::Down, Move::Right]));
/// assert_eq!(solution.to_string(), "dr");
/// # Ok::<(), tilebase::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Solution(
    /// Two bits a move, the first lowest, under a single set bit that marks the end.
    NonZeroU64,
);

impl Solution {
    /// The length of the longest solution, for any goal.
    pub const MAX_LEN: usize = 31;

    /// The number of moves.
    #[must_use]
    #[inline]
    pub const fn len(self) -> usize {
        self.0.ilog2() as usize / 2
    }

    /// Whether there are no moves, because the board is its goal.
    #[must_use]
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0.get() == 1
    }

    /// The moves, in order.
    #[inline]
    pub const fn iter(self) -> Moves {
        Moves(self.0.get())
    }

    /// The letters of the moves, as bytes at the start of `buffer`. It is [`Display`](fmt::Display)
    /// without the formatting machinery, for firmware and for hot loops.
    ///
    /// ```
    /// # let solution = "1234x6758".parse::<tilebase::Board>().unwrap().solve().unwrap();
    /// assert_eq!(solution.write_letters(&mut [0; 32]), b"dr");
    /// ```
    #[inline]
    pub fn write_letters(self, buffer: &mut [u8; 32]) -> &[u8] {
        /// The letters of each byte's four moves.
        static LETTERS: [[u8; 4]; 256] = {
            let mut letters = [[0; 4]; 256];
            let mut at = 0;
            while at < 4 * 256 {
                letters[at / 4][at % 4] =
                    Move::from_bits(((at / 4) >> (at % 4 * 2)) as u8).letter() as u8;
                at += 1;
            }
            letters
        };
        for (letters, byte) in buffer.as_chunks_mut().0.iter_mut().zip(self.0.get().to_le_bytes()) {
            *letters = LETTERS[byte as usize];
        }
        &buffer[..self.len() & 31]
    }

    /// These moves, or `None` if there are more than [`Solution::MAX_LEN`].
    ///
    /// ```
    /// # use tilebase::{Move, Solution};
    /// assert_eq!(Solution::from_moves([Move::Down, Move::Right]), "dr".parse().ok());
    /// ```
    pub fn from_moves(moves: impl IntoIterator<Item = Move>) -> Option<Solution> {
        let mut moves = moves.into_iter().fuse();
        let mut recorder = Recorder::new();
        moves.by_ref().take(Solution::MAX_LEN).for_each(|direction| recorder.push(direction));
        moves.next().is_none().then(|| recorder.finish())
    }

    /// The move at a position counted from 0, if there are so many.
    ///
    /// ```
    /// # use tilebase::{Move, Solution};
    /// let solution: Solution = "ul".parse()?;
    /// assert_eq!((solution.get(1), solution.get(2)), (Some(Move::Left), None));
    /// assert_eq!(solution.first(), Some(Move::Up));
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    #[inline]
    pub const fn get(self, at: usize) -> Option<Move> {
        if at < self.len() { Some(Move::from_bits((self.0.get() >> (2 * at)) as u8)) } else { None }
    }

    /// The first move, unless there is none.
    #[must_use]
    #[inline]
    pub const fn first(self) -> Option<Move> {
        self.get(0)
    }

    #[inline(always)]
    pub(crate) const fn from_bits(moves: u64, len: u32) -> Solution {
        Recorder::with(moves, len).finish()
    }
}

impl Default for Solution {
    /// The empty solution.
    fn default() -> Solution {
        Recorder::new().finish()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(self.write_letters(&mut [0; 32])).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution(\"{self}\")")
    }
}

#[cfg(feature = "alloc")]
impl From<Solution> for alloc::vec::Vec<Move> {
    fn from(solution: Solution) -> Self {
        solution.iter().collect()
    }
}

impl IntoIterator for Solution {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        self.iter()
    }
}

impl IntoIterator for &Solution {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        self.iter()
    }
}

/// An iterator over the moves of a [`Solution`] or a [`TieOrder`](crate::TieOrder).
///
/// ```
/// # let solution = "1234x6758".parse::<tilebase::Board>().unwrap().solve().unwrap();
/// let undo: String = solution.iter().rev().map(|step| step.opposite().letter()).collect();
/// assert_eq!(undo, "lu");
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Moves(u64);

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        (self.0 > 1).then(|| {
            let direction = Move::from_bits(self.0 as u8);
            self.0 >>= 2;
            direction
        })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.checked_ilog2().unwrap_or(0) as usize / 2;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for Moves {
    fn next_back(&mut self) -> Option<Move> {
        let shift = 2 * self.len().checked_sub(1)?;
        let direction = Move::from_bits((self.0 >> shift) as u8);
        self.0 = self.0 % (1 << shift) + (1 << shift);
        Some(direction)
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// Builds a [`Solution`] of at most [`Solution::MAX_LEN`] moves.
pub(crate) struct Recorder {
    moves: u64,
    end: u64,
}

impl Recorder {
    #[inline(always)]
    pub const fn new() -> Recorder {
        Recorder::with(0, 0)
    }

    /// Starts after `len` moves, of two bits each.
    #[inline(always)]
    pub const fn with(moves: u64, len: u32) -> Recorder {
        Recorder { moves, end: 1 << (2 * len) }
    }

    #[inline(always)]
    pub const fn push(&mut self, direction: Move) {
        self.moves += self.end * direction as u64;
        self.end <<= 2;
    }

    /// Adds the two moves in a nibble.
    #[inline(always)]
    pub const fn push_pair(&mut self, pair: u8) {
        self.moves += self.end * pair as u64;
        self.end <<= 4;
    }

    #[inline(always)]
    pub const fn finish(self) -> Solution {
        self.finish_with(1)
    }

    /// Ends with the moves of `tail`, which lie under a set bit that marks their end.
    #[inline(always)]
    pub const fn finish_with(self, tail: u64) -> Solution {
        Solution(match NonZeroU64::new(self.moves + self.end * tail) {
            Some(bits) => bits,
            None => NonZeroU64::MIN,
        })
    }
}
