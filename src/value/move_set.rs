//! Sets of moves, a bit each.

#![cfg_attr(not(feature = "multi-tile"), expect(clippy::modulo_one, reason = "it folds away"))]

use core::{fmt, iter};

use super::push::Push;
use super::tie_order::TieOrder;
use crate::rules::Move;

/// The most tiles in a push, which is along a side of 255 cells.
pub const LONGEST_PUSH: u8 = if cfg!(feature = "multi-tile") { 254 } else { 1 };

#[cfg(not(feature = "multi-tile"))]
type Word = u8;
#[cfg(feature = "multi-tile")]
type Word = u64;

const WORD_BITS: usize = Word::BITS as usize;
const BITS_PER_DIRECTION: usize = (LONGEST_PUSH as usize).next_power_of_two();
const WORDS: usize = (4 * BITS_PER_DIRECTION).div_ceil(WORD_BITS);

/// A set of pushes. Without the `multi-tile` feature each has one tile, and the set is one byte.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveSet([Word; WORDS]);

impl MoveSet {
    pub const EMPTY: MoveSet = MoveSet([0; WORDS]);
    pub const ALL: MoveSet = MoveSet::up_to(LONGEST_PUSH);
    /// The moves of one tile.
    pub const SINGLES: MoveSet = MoveSet::up_to(1);

    /// The pushes of at most so many tiles.
    pub const fn up_to(tiles: u8) -> MoveSet {
        let mut set = MoveSet::EMPTY;
        let mut at = 0;
        while at < 4 * tiles as usize {
            let push = Push { direction: Move::ALL[at % 4], tiles: (at / 4) as u8 + 1 };
            let (word, bit) = locate(push);
            set.0[word] |= bit;
            at += 1;
        }
        set
    }

    #[cfg(feature = "alloc")]
    #[inline]
    pub fn complement(self) -> MoveSet {
        MoveSet(self.0.map(|word| !word)).and(MoveSet::ALL)
    }

    #[inline]
    pub fn and(mut self, other: MoveSet) -> MoveSet {
        iter::zip(&mut self.0, other.0).for_each(|(word, other)| *word &= other);
        self
    }

    #[inline]
    pub fn only(push: impl Into<Push>) -> MoveSet {
        MoveSet::EMPTY.with(push)
    }

    #[inline]
    pub fn contains(&self, push: impl Into<Push>) -> bool {
        let (word, bit) = locate(push.into());
        self.0[word] & bit != 0
    }

    #[inline]
    pub fn with(mut self, push: impl Into<Push>) -> MoveSet {
        let (word, bit) = locate(push.into());
        self.0[word] |= bit;
        self
    }

    #[inline]
    pub fn without(mut self, push: impl Into<Push>) -> MoveSet {
        self.remove(push.into());
        self
    }

    #[inline]
    pub fn remove(&mut self, push: Push) {
        let (word, bit) = locate(push);
        self.0[word] &= !bit;
    }

    /// The first member, by tie order and then by length.
    #[inline]
    pub fn first(&self, order: TieOrder) -> Option<Push> {
        order.into_iter().find_map(|direction| self.shortest(direction))
    }

    /// Every member: by tie order, and then the shorter first.
    #[inline]
    pub fn pushes(mut self, order: TieOrder) -> impl Iterator<Item = Push> + Clone {
        let mut place = 0;
        iter::from_fn(move || {
            while place < 4 {
                if let Some(push) = self.shortest(order.get(place)) {
                    self.remove(push);
                    return Some(push);
                }
                place += 1;
            }
            None
        })
    }

    #[inline]
    fn shortest(&self, direction: Move) -> Option<Push> {
        if LONGEST_PUSH == 1 {
            return self.contains(direction).then(|| direction.into());
        }
        let words = &self.0[locate(direction.into()).0..][..WORDS / 4];
        let at = words.iter().position(|&word| word != 0)?;
        let tiles = at * WORD_BITS + words[at].trailing_zeros() as usize + 1;
        Some(Push { direction, tiles: tiles as u8 })
    }
}

/// A push's word, and its bit there.
#[inline]
const fn locate(Push { direction, tiles }: Push) -> (usize, Word) {
    let at = direction as usize * BITS_PER_DIRECTION + (tiles as usize - 1) % BITS_PER_DIRECTION;
    (at / WORD_BITS, 1 << (at % WORD_BITS))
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

/// A set of moves of one tile. It is one byte in every build, for the walks over tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Directions(u8);

impl Directions {
    pub const EMPTY: Directions = Directions(0);
    pub const ALL: Directions = Directions(0b1111);

    pub const fn only(direction: Move) -> Directions {
        Directions(1 << direction as u8)
    }

    pub const fn all_but(direction: Move) -> Directions {
        Directions(Directions::ALL.0 ^ Directions::only(direction).0)
    }

    pub const fn with(self, direction: Move) -> Directions {
        Directions(self.0 | Directions::only(direction).0)
    }

    pub const fn contains(self, direction: Move) -> bool {
        self.0 & Directions::only(direction).0 != 0
    }
}

impl From<Directions> for MoveSet {
    #[inline]
    fn from(directions: Directions) -> MoveSet {
        let mut set = MoveSet::EMPTY;
        for direction in Move::ALL {
            let (word, bit) = locate(direction.into());
            set.0[word] |= bit * Word::from(directions.contains(direction));
        }
        set
    }
}
