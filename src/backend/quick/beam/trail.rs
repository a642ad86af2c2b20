//! The moves that led to each board of a beam, in little memory.
//!
//! A board carries its latest moves in one word. When the words are full, each becomes a segment
//! in a tree. Most boards soon have no descendants in the beam, and their segments are then freed.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;

use crate::rules::Move;

/// The moves in a full word, at two bits each.
const WORD_MOVES: usize = 32;

/// One board's moves. Only the [`Trails`] of its depth can read them.
#[derive(Clone, Copy, Default)]
pub struct Trail {
    /// The latest move is in the lowest bits.
    word: u64,
    segment: u32,
}

impl Trail {
    pub fn then(self, direction: Move) -> Trail {
        Trail { word: self.word << 2 | direction as u64, ..self }
    }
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
    depth: usize,
    segments: Vec<Option<Rc<Segment>>>,
}

impl Trails {
    pub fn new() -> Trails {
        Trails { depth: 0, segments: vec![None] }
    }

    /// Goes on to the next depth, whose trails these are.
    pub fn advance<'a>(&mut self, trails: impl Iterator<Item = &'a mut Trail>) {
        self.depth += 1;
        if self.depth.is_multiple_of(WORD_MOVES) {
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
        Route { len: self.depth, last: Segment { word: trail.word, before } }
    }
}

/// The moves to one board.
pub struct Route {
    len: usize,
    last: Segment,
}

impl Route {
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(self.len);
        let (mut next, mut count) = (Some(&self.last), self.len % WORD_MOVES);
        while let Some(segment) = next {
            moves.extend((0..count).map(|age| Move::from_bits((segment.word >> (2 * age)) as u8)));
            (next, count) = (segment.before.as_deref(), WORD_MOVES);
        }
        moves.reverse();
        moves
    }
}
