//! The two ways to count moves.

use core::{fmt, iter};

use crate::rules::Move;

/// What counts as one move. It displays as `single` or `multi`, and also parses from `stm` and `mtm`.
///
/// ```
/// use tilebase::{Metric, Move::*};
///
/// assert_eq!(Metric::Single.length([Up, Up, Left]), 3);
/// assert_eq!("mtm".parse::<Metric>()?.length([Up, Up, Left]), 2);
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Metric {
    /// Each tile that slides.
    #[default]
    Single,
    /// Each run of moves in one direction, which one push of a finger makes.
    Multi,
}

impl Metric {
    /// The moves, in the groups that count as one.
    ///
    /// ```
    /// use tilebase::{Metric, Move::*};
    ///
    /// assert!(Metric::Multi.pushes([Up, Up, Left]).map(|push| push.tiles).eq([2, 1]));
    /// ```
    pub fn pushes(
        self,
        moves: impl IntoIterator<Item = Move, IntoIter: Clone>,
    ) -> impl Iterator<Item = Push> + Clone {
        let mut moves = moves.into_iter().peekable();
        iter::from_fn(move || {
            let mut push = Push::from(moves.next()?);
            while self == Metric::Multi
                && push.tiles < u8::MAX
                && moves.next_if_eq(&push.direction).is_some()
            {
                push.tiles += 1;
            }
            Some(push)
        })
    }

    /// How many moves these count as.
    pub fn length(self, moves: impl IntoIterator<Item = Move, IntoIter: Clone>) -> usize {
        match self {
            Metric::Single => moves.into_iter().count(),
            Metric::Multi => {
                let mut last = None;
                moves.into_iter().filter(|&next| last.replace(next) != Some(next)).count()
            }
        }
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Metric::Single { "single" } else { "multi" })
    }
}

/// One move of a [`Metric`]. It iterates over the moves of its tiles.
///
/// ```
/// use tilebase::{Board, Metric, Move};
///
/// let push = Metric::Multi.pushes([Move::Left; 2]).next().unwrap();
/// assert_eq!(Board::STANDARD.apply(push)?.to_string(), "123456x78");
/// # Ok::<(), tilebase::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Push {
    /// Where the blank goes.
    pub direction: Move,
    /// How many tiles slide.
    pub tiles: u8,
}

impl Push {
    pub(crate) const fn opposite(self) -> Push {
        Push { direction: self.direction.opposite(), ..self }
    }
}

impl From<Move> for Push {
    #[inline]
    fn from(direction: Move) -> Push {
        Push { direction, tiles: 1 }
    }
}

impl IntoIterator for Push {
    type Item = Move;
    type IntoIter = iter::RepeatN<Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        iter::repeat_n(self.direction, self.tiles.into())
    }
}
