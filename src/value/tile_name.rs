//! What a tile shows.

use core::fmt;

/// What a tile shows, from [`Puzzle::name_of`](crate::Puzzle::name_of). Tiles with one name are equal.
///
/// It needs the `alloc` feature.
///
/// ```
/// use tilebase::{Puzzle, Size, TileName};
///
/// let board = Puzzle::standard(Size::FIFTEEN_PUZZLE);
/// assert_eq!([board.name_of(7), board.name_of(0)], [TileName::Number(7), TileName::Blank]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum TileName<'a> {
    /// It is the blank, and displays as `x`.
    Blank,
    /// A number, which on an ordinary board is the tile's own.
    Number(u16),
    /// A user's text.
    Word(&'a str),
    /// `?`: in a goal, a cell that may show anything; on a board, a tile that no cell wants.
    Free,
}

impl fmt::Display for TileName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TileName::Blank => f.pad("x"),
            TileName::Number(number) => number.fmt(f),
            TileName::Word(word) => f.pad(word),
            TileName::Free => f.pad("?"),
        }
    }
}
