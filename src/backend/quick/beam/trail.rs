//! The moves that led to each board of a beam, in little memory.
//!
//! A board carries its latest moves in one word. When the words are full, each becomes a segment
//! in a tree. Most boards soon have no descendants in the beam, and their segments are then freed.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;

use crate::rules::Move;
use crate::value::Push;

/// A move is its direction in these bits, below the number of tiles that it slides after the first.
const DIRECTION_BITS: u32 = 2;

/// One board's moves. Only the [`Trails`] of its depth can read them.
#[derive(Clone, Copy, Default)]
pub struct Trail {
    /// The latest move is in the lowest bits.
    word: u64,
    segment: u32,
}

struct Segment {
    word: u64,
    before: Option<Rc<Segment>>,
}

impl Drop for Segment {
    /// The default would recurse, and a long solution would overflow the stack.
    fn drop(&mut self) {
        while let Some(mut unshared) = self.before.take().and_then(Rc::into_inner) {
            self.before = unshared.before.take();
        }
    }
}

/// What the trails of one depth share.
pub struct Trails {
    move_bits: u32,
    depth: usize,
    segments: Vec<Option<Rc<Segment>>>,
}

impl Trails {
    /// For moves that each slide up to so many tiles.
    pub fn new(longest_push: u8) -> Trails {
        let move_bits = DIRECTION_BITS + u32::from(longest_push).next_power_of_two().ilog2();
        Trails { move_bits, depth: 0, segments: vec![None] }
    }

    /// The trail with one more move.
    pub fn extended(&self, trail: Trail, push: Push) -> Trail {
        let bits = u64::from(push.tiles - 1) << DIRECTION_BITS | push.direction as u64;
        Trail { word: trail.word << self.move_bits | bits, ..trail }
    }

    /// Goes on to the next depth, whose trails these are.
    pub fn advance<'a>(&mut self, trails: impl Iterator<Item = &'a mut Trail>) {
        self.depth += 1;
        if self.depth.is_multiple_of(moves_in_word(self.move_bits)) {
            let store = |(trail, index): (&mut Trail, u32)| {
                let before = self.segments[trail.segment as usize].clone();
                trail.segment = index;
                Some(Rc::new(Segment { word: trail.word, before }))
            };
            self.segments = trails.zip(0..).map(store).collect();
        }
    }

    /// A trail's moves, in a form that outlasts this depth.
    pub fn route(&self, trail: Trail) -> Route {
        let before = self.segments[trail.segment as usize].clone();
        let last = Segment { word: trail.word, before };
        Route { move_bits: self.move_bits, len: self.depth, last }
    }
}

/// The moves to one board.
pub struct Route {
    move_bits: u32,
    len: usize,
    last: Segment,
}

impl Route {
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(self.len);
        let mut next = Some(&self.last);
        let mut count = self.len % moves_in_word(self.move_bits);
        while let Some(segment) = next {
            for age in 0..count as u32 {
                let bits = (segment.word >> (self.move_bits * age)) % (1 << self.move_bits);
                let tiles = 1 + (bits >> DIRECTION_BITS) as u8;
                moves.extend(Push { direction: Move::from_bits(bits as u8), tiles });
            }
            next = segment.before.as_deref();
            count = moves_in_word(self.move_bits);
        }
        moves.reverse();
        moves
    }
}

fn moves_in_word(move_bits: u32) -> usize {
    (u64::BITS / move_bits) as usize
}
