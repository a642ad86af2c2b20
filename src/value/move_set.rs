//! A set of moves in one byte.

use core::fmt;

use crate::rules::Move;
use crate::value::tie_order::TieOrder;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveSet(u8);

impl MoveSet {
    pub const EMPTY: MoveSet = MoveSet(0);
    pub const ALL: MoveSet = MoveSet(0b1111);

    /// The set in the lowest four bits, a bit for each move.
    pub const fn from_bits(bits: u8) -> MoveSet {
        MoveSet(bits & MoveSet::ALL.0)
    }

    #[cfg(feature = "alloc")]
    pub const fn bits(self) -> u8 {
        self.0
    }

    #[cfg(feature = "alloc")]
    pub const fn complement(self) -> MoveSet {
        MoveSet::from_bits(!self.0)
    }

    pub const fn and(self, other: MoveSet) -> MoveSet {
        MoveSet::from_bits(self.0 & other.0)
    }

    pub fn contains(self, direction: Move) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    pub fn only(direction: Move) -> MoveSet {
        MoveSet(1 << direction as u8)
    }

    pub fn with(self, direction: Move) -> MoveSet {
        MoveSet(self.0 | MoveSet::only(direction).0)
    }

    pub fn without(self, direction: Move) -> MoveSet {
        MoveSet(self.0 & !MoveSet::only(direction).0)
    }

    pub fn members(self) -> impl Iterator<Item = Move> + Clone {
        self.iter(TieOrder::STANDARD)
    }

    pub fn iter(self, order: TieOrder) -> impl Iterator<Item = Move> + Clone {
        order.into_iter().filter(move |&direction| self.contains(direction))
    }

    /// Removes and returns the member that comes first in `order`.
    pub fn take_first(&mut self, order: TieOrder) -> Option<Move> {
        let first = self.iter(order).next()?;
        *self = self.without(first);
        Some(first)
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.members()).finish()
    }
}
