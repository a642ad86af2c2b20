//! A set of moves, a bit each: the four of one tile, and then those that push two tiles and three.

#![cfg_attr(not(feature = "multi-tile"), expect(clippy::modulo_one, reason = "it folds away"))]

use core::fmt;

use super::push::Push;
use super::tie_order::TieOrder;
use crate::rules::Move;

#[cfg(not(feature = "multi-tile"))]
type Bits = u8;
#[cfg(feature = "multi-tile")]
type Bits = u16;

/// The most tiles in a push, on a board whose distances can be known.
pub const LONGEST_PUSH: u8 = if cfg!(feature = "multi-tile") { 3 } else { 1 };

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveSet(Bits);

impl MoveSet {
    pub const EMPTY: MoveSet = MoveSet(0);
    pub const ALL: MoveSet = MoveSet((1 << (4 * LONGEST_PUSH)) - 1);
    /// The moves of one tile.
    pub const SINGLES: MoveSet = MoveSet(0b1111);

    #[cfg(feature = "alloc")]
    pub const fn complement(self) -> MoveSet {
        MoveSet(!self.0).and(MoveSet::ALL)
    }

    pub const fn and(self, other: MoveSet) -> MoveSet {
        MoveSet(self.0 & other.0)
    }

    pub fn only(push: impl Into<Push>) -> MoveSet {
        let Push { direction, tiles } = push.into();
        MoveSet(1 << (4 * ((tiles - 1) % LONGEST_PUSH) + direction as u8))
    }

    pub fn contains(self, push: impl Into<Push>) -> bool {
        self.and(MoveSet::only(push)) != MoveSet::EMPTY
    }

    pub fn with(self, push: impl Into<Push>) -> MoveSet {
        MoveSet(self.0 | MoveSet::only(push).0)
    }

    pub fn without(self, push: impl Into<Push>) -> MoveSet {
        MoveSet(self.0 & !MoveSet::only(push).0)
    }

    /// The moves of one tile.
    pub fn members(self) -> impl Iterator<Item = Move> + Clone {
        self.iter(TieOrder::STANDARD)
    }

    /// The moves of one tile, in tie order.
    pub fn iter(self, order: TieOrder) -> impl Iterator<Item = Move> + Clone {
        order.into_iter().filter(move |&direction| self.contains(direction))
    }

    /// Every member: by tie order, and then the shorter first.
    pub fn pushes(self, order: TieOrder) -> impl Iterator<Item = Push> + Clone {
        let nth = move |at| Push {
            direction: order.get(at / LONGEST_PUSH),
            tiles: at % LONGEST_PUSH + 1,
        };
        (0..4 * LONGEST_PUSH).map(nth).filter(move |&push| self.contains(push))
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut set = f.debug_set();
        for push in self.pushes(TieOrder::STANDARD) {
            set.entry(if push.tiles == 1 { &push.direction } else { &push });
        }
        set.finish()
    }
}
