//! Writing moves.

use core::fmt;

use crate::rules::Move;
use crate::rules::figures::Figure;
use crate::rules::pad::pad;
#[cfg(feature = "alloc")]
use crate::value::puzzle::Puzzle;
use crate::value::{Grid, Sliding};

/// A way to write moves. It parses from, and displays as, its name in lower case.
///
/// ```
/// use tilebase::{Board, Notation};
///
/// let board: Board = "1235x6478".parse()?;
/// let solution = board.solve().unwrap();
/// let written = |notation: Notation| notation.display(board, solution).to_string();
/// assert_eq!(written(Notation::Letters), "ldrr");
/// assert_eq!(written(Notation::Words), "left down right right");
/// assert_eq!(written(Notation::Tiles), "5 4 7 8");
/// assert_eq!(written(Notation::Speed), "RUL2");
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// The blank's directions as letters. In reading, it also takes words and arrows.
    #[default]
    Letters,
    /// The blank's directions as words. In reading, it is the same as `Letters`.
    Words,
    /// The tiles that slide.
    Tiles,
    /// The **tile's** directions, with counts, as speed solvers write them.
    Speed,
    /// The **tile's** directions as letters. Its name is `tile-letters`.
    TileLetters,
    /// The **tile's** directions as words. Its name is `tile-words`.
    TileWords,
    /// Only the number of moves. An answer is then a claim of the distance.
    Length,
}

impl Notation {
    pub(super) const ALL: &[Notation] = &[
        Notation::Letters,
        Notation::Words,
        Notation::Tiles,
        Notation::Speed,
        Notation::TileLetters,
        Notation::TileWords,
        Notation::Length,
    ];

    /// This notation, where a direction is the tile's. `None` if it has no directions.
    ///
    /// ```
    /// # use tilebase::{Board, Move, Notation};
    /// let notation = Notation::Words.for_tile().unwrap();
    /// assert_eq!(notation.display(Board::STANDARD, [Move::Up]).to_string(), "down");
    /// ```
    #[must_use]
    pub const fn for_tile(self) -> Option<Notation> {
        match self {
            Notation::Letters => Some(Notation::TileLetters),
            Notation::Words => Some(Notation::TileWords),
            Notation::Tiles | Notation::Length => None,
            of_tile => Some(of_tile),
        }
    }

    /// Whether a direction is the tile's, and not the blank's.
    #[must_use]
    pub const fn names_tile(self) -> bool {
        matches!(self, Notation::Speed | Notation::TileLetters | Notation::TileWords)
    }

    /// The blank's direction, for one that this notation names, and the other way round.
    pub(crate) const fn of_blank(self, named: Move) -> Move {
        if self.names_tile() { named.opposite() } else { named }
    }

    /// Displays `moves`, made from `board`. Only [`Notation::Tiles`] looks at the board, and it
    /// writes `?` for a move that would leave it.
    pub fn display<B, M>(self, board: B, moves: M) -> impl fmt::Display + use<B, M>
    where
        B: Into<Grid>,
        M: IntoIterator<Item = Move> + Clone,
    {
        Written { notation: self, board: board.into().0, moves }
    }

    /// [`Notation::display`], for a board of any size.
    ///
    /// ```
    /// # use tilebase::{Move, Notation, Puzzle, Size};
    /// let puzzle = Puzzle::standard(Size::FIFTEEN_PUZZLE);
    /// assert_eq!(Notation::Tiles.display_on(&puzzle, [Move::Left, Move::Up]).to_string(), "15 11");
    /// ```
    #[cfg(feature = "alloc")]
    pub fn display_on<M>(self, puzzle: &Puzzle, moves: M) -> impl fmt::Display + use<M>
    where
        M: IntoIterator<Item = Move> + Clone,
    {
        Written { notation: self, board: puzzle.clone(), moves }
    }

    pub(super) const fn name(self) -> &'static str {
        match self {
            Notation::Letters => "letters",
            Notation::Words => "words",
            Notation::Tiles => "tiles",
            Notation::Speed => "speed",
            Notation::TileLetters => "tile-letters",
            Notation::TileWords => "tile-words",
            Notation::Length => "length",
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

struct Written<B, M> {
    notation: Notation,
    board: B,
    moves: M,
}

impl<B: Sliding, M: IntoIterator<Item = Move> + Clone> fmt::Display for Written<B, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|f| {
            let mut moves = self.moves.clone().into_iter().peekable();
            if self.notation == Notation::Length {
                return Figure(moves.count() as u64).write(f);
            }
            let mut board = self.board.clone();
            let mut gap = "";
            while let Some(direction) = moves.next() {
                let named = self.notation.of_blank(direction);
                if matches!(self.notation, Notation::Words | Notation::TileWords | Notation::Tiles)
                {
                    f.write_str(gap)?;
                }
                match self.notation {
                    Notation::Letters | Notation::TileLetters => f.write_char(named.letter())?,
                    Notation::Length => {}
                    Notation::Words | Notation::TileWords => {
                        f.write_str(["up", "down", "left", "right"][named as usize])?
                    }
                    Notation::Tiles => match (board.blank(), board.make(direction)) {
                        (filled, true) => write!(f, "{}", board.name(filled))?,
                        (_, false) => f.write_char('?')?,
                    },
                    Notation::Speed => {
                        f.write_char(named.letter().to_ascii_uppercase())?;
                        let repeats = core::iter::from_fn(|| moves.next_if_eq(&direction)).count();
                        if repeats > 0 {
                            Figure(repeats as u64 + 1).write(f)?;
                        }
                    }
                }
                gap = " ";
            }
            Ok(())
        })
    }
}
