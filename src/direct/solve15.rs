//! Scrambling and solving the 15-puzzle with no search and no allocator.

use core::iter::FusedIterator;

use crate::backend::embedded::staged::{self, Leg};
use crate::query::walk;
use crate::rules::position_4x4::BLANK;
use crate::rules::{Move, Position4x4, Rng};
use crate::value::Board15;
use crate::value::solution::Moves;

impl Board15 {
    /// The most moves in a [quick solution](Board15::quick_solution).
    pub const MAX_QUICK_LEN: usize = staged::MAX_LEN;

    /// A solvable board, drawn uniformly. A seed gives the same board on every platform, and for
    /// good: the one that `tilebase scramble --size 4x4` gives.
    ///
    /// ```
    /// # use tilebase::Board15;
    /// assert!(Board15::scrambled(7).is_solvable());
    /// assert_ne!(Board15::scrambled(7), Board15::scrambled(8));
    /// ```
    #[must_use]
    #[inline]
    pub fn scrambled(seed: u64) -> Board15 {
        // A Fisher–Yates shuffle, from the blank and then the tiles in order.
        let mut position = Position4x4(Position4x4::SORTED.0 << 4 | u64::from(BLANK));
        let mut rng = Rng::new(seed);
        for last in (1..16_u8).rev() {
            position = position.swap(last, rng.below(usize::from(last) + 1) as u8);
        }
        if !position.is_solvable() {
            // Trading two tiles pairs each board with one of the other half.
            position = position.swap(position.cell_of(0), position.cell_of(1));
        }
        Board15(position)
    }

    /// The goal after so many random moves, none of which undoes the last: an easy scramble, if they
    /// are few. A seed gives the same board on every platform, in every release, and from
    /// `Engine::walk`.
    ///
    /// ```
    /// use tilebase::Board15;
    ///
    /// assert_eq!(Board15::walked(0, 2026), Board15::STANDARD);
    /// assert_eq!(Board15::walked(1, 2026).quick_solution().unwrap().count(), 1);
    /// ```
    #[must_use]
    #[inline]
    pub fn walked(moves: u32, seed: u64) -> Board15 {
        let mut board = Board15::STANDARD;
        walk::moves(&mut board, moves, &mut Rng::new(seed));
        board
    }

    /// A hint, or `None` if the board is solved or unsolvable.
    ///
    /// It needs no memory of earlier hints. From any board, following them ends at
    /// [`Board15::STANDARD`] within [`Board15::MAX_QUICK_LEN`] moves, though seldom in the fewest.
    ///
    /// ```
    /// # use tilebase::{Board15, Move};
    /// assert_eq!(Board15::STANDARD.slide(Move::Up).unwrap().quick_move(), Some(Move::Down));
    /// assert_eq!(Board15::STANDARD.quick_move(), None);
    /// ```
    #[must_use]
    #[inline]
    pub fn quick_move(self) -> Option<Move> {
        if self.is_solvable() { Leg::best(self.0).moves.iter().next() } else { None }
    }

    /// The [hints](Board15::quick_move), one after another, or `None` if the board is unsolvable.
    /// It is several times faster than asking for each.
    ///
    /// ```
    /// # use tilebase::Board15;
    /// let board = Board15::scrambled(2026);
    /// assert!(board.apply(board.quick_solution().unwrap())?.is_solved());
    /// # Ok::<(), tilebase::IllegalMove>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn quick_solution(self) -> Option<impl FusedIterator<Item = Move> + Clone> {
        self.is_solvable().then(|| Hints::new(self.0))
    }
}

/// Follows one leg for as long as its moves are the hints.
#[derive(Clone)]
struct Hints {
    position: Position4x4,
    leg: Leg,
    moves: Moves,
    rivals: [u8; 8],
}

impl Hints {
    #[inline]
    fn new(position: Position4x4) -> Hints {
        let leg = Leg::best(position);
        Hints { position, leg, moves: leg.moves.iter(), rivals: leg.rivals(position) }
    }
}

impl Iterator for Hints {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let direction = self.moves.next()?;
        self.position = self.position.slide(direction)?;
        if self.moves.len() == 0 || self.leg.rivals(self.position) != self.rivals {
            *self = Hints::new(self.position);
        }
        Some(direction)
    }
}

impl FusedIterator for Hints {}
