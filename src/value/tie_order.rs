//! Which of several shortest solutions is the answer.

use core::fmt;

use crate::rules::Move;
use crate::value::solution::{Moves, Solution};

/// An order of the four moves. Of the shortest solutions, the answer is the first when they are
/// compared move by move in this order.
///
/// ```
/// use tilebase::{Board, Solver, TieOrder};
///
/// let alphabetical: TieOrder = "dlru".parse()?;
/// let solver = Solver::new(Board::STANDARD).prefer(alphabetical);
/// assert_eq!(solver.solve("23415x768".parse()?).unwrap().to_string(), "dlurullddrurdllurdr");
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TieOrder(u8);

impl TieOrder {
    /// Up, down, left, right: the order that gives HDU 1043's sample answer.
    pub const STANDARD: TieOrder = TieOrder::new(Move::ALL).unwrap();

    /// The order that lists the moves like this, or `None` if it repeats one.
    ///
    /// ```
    /// use tilebase::{Move::*, TieOrder};
    ///
    /// assert_eq!(TieOrder::new([Up, Down, Left, Right]), Some(TieOrder::STANDARD));
    /// assert_eq!(TieOrder::new([Up, Up, Left, Right]), None);
    /// ```
    #[must_use]
    pub const fn new(moves: [Move; 4]) -> Option<TieOrder> {
        let mut packed = 0;
        let mut seen = 0;
        let mut at = 0;
        while at < 4 {
            packed |= (moves[at] as u8) << (2 * at);
            seen |= 1 << moves[at] as u8;
            at += 1;
        }
        if seen == 0b1111 { Some(TieOrder(packed)) } else { None }
    }

    /// The move in this place, from 0 to 3.
    pub(crate) const fn get(self, place: u8) -> Move {
        Move::from_bits(self.0 >> (2 * place))
    }

    pub(crate) const fn is_standard(self) -> bool {
        self.0 == TieOrder::STANDARD.0
    }
}

impl Default for TieOrder {
    fn default() -> TieOrder {
        TieOrder::STANDARD
    }
}

impl IntoIterator for TieOrder {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        Solution::from_bits(self.0.into(), 4).iter()
    }
}

impl fmt::Display for TieOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Solution::from_bits(self.0.into(), 4).fmt(f)
    }
}

impl fmt::Debug for TieOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TieOrder(\"{self}\")")
    }
}
