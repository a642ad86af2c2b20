//! The four moves.

use core::fmt;

/// The direction in which **the blank** travels.
///
/// Moves compare in the order of the default tie rule, and display as `u`, `d`, `l` and `r`.
///
/// ```
/// use tilebase::{Board, Move};
///
/// // 1 2 3      1 2 3
/// // 4 5 6  ->  4 5 x
/// // 7 8 x      7 8 6
/// assert_eq!(Board::STANDARD.slide(Move::Up), "12345x786".parse().ok());
/// assert_eq!("Left".parse(), Ok(Move::Left));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    // The tables rely on these values: bit 1 is the axis and bit 0 the sense.
    /// The blank goes up, so the tile above it comes down.
    Up = 0,
    /// The blank goes down, so the tile below it comes up.
    Down = 1,
    /// The blank goes left, so the tile on its left comes right.
    Left = 2,
    /// The blank goes right, so the tile on its right comes left.
    Right = 3,
}

impl Move {
    /// The four moves, in the order of the default tie rule.
    pub const ALL: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

    /// The move that undoes this one. It is also the direction in which the tile travels.
    ///
    /// ```
    /// # use tilebase::Move;
    /// assert_eq!(Move::Left.opposite(), Move::Right);
    /// ```
    #[must_use]
    #[inline]
    pub const fn opposite(self) -> Move {
        Move::from_bits(self as u8 ^ 1)
    }

    /// The move as one of `u`, `d`, `l` and `r`.
    ///
    /// ```
    /// # use tilebase::Move;
    /// assert_eq!(Move::Down.letter(), 'd');
    /// ```
    #[must_use]
    #[inline]
    pub const fn letter(self) -> char {
        b"udlr"[self as usize] as char
    }

    /// The move in the lowest two bits.
    #[inline(always)]
    pub(crate) const fn from_bits(bits: u8) -> Move {
        match bits & 3 {
            0 => Move::Up,
            1 => Move::Down,
            2 => Move::Left,
            _ => Move::Right,
        }
    }

    #[inline(always)]
    pub(crate) const fn is_vertical(self) -> bool {
        (self as u8) < 2
    }

    /// Which of a row and a column the move changes, as an index.
    #[cfg(feature = "search")]
    #[inline(always)]
    pub(crate) const fn axis(self) -> usize {
        !self.is_vertical() as usize
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
