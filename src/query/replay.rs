//! Playing an answer's moves, which needs no back end.

use crate::rules::moves::Move;
use crate::text::moves::Slide;
use crate::value::sliding::Sliding;

/// Where an answer has led so far. After an illegal move, the rest are only counted.
#[derive(Clone)]
pub struct Replay<B> {
    pub at: B,
    /// Where the opposite directions would have led, if they were all legal.
    pub reversed: Option<B>,
    pub length: usize,
    pub illegal_at: Option<usize>,
}

impl<B: Sliding> Replay<B> {
    pub fn new(start: B) -> Replay<B> {
        Replay { reversed: Some(start.clone()), at: start, length: 0, illegal_at: None }
    }

    /// The direction of `slide`, if it can be made next.
    pub fn legal(&self, slide: Slide) -> Option<Move> {
        let direction = match slide {
            Slide::Blank(direction) => Some(direction).filter(|&direction| {
                self.at.size().neighbour(self.at.blank(), direction).is_some()
            }),
            Slide::Tile(tile) => self.at.move_to(|cell| self.at.tile(cell) == tile),
        };
        direction.filter(|_| self.illegal_at.is_none())
    }

    pub fn play(&mut self, slide: Slide) {
        self.length += 1;
        match self.legal(slide) {
            Some(direction) => _ = self.at.make(direction),
            None => _ = self.illegal_at.get_or_insert(self.length),
        }
        self.reversed.take_if(
            |board| !matches!(slide, Slide::Blank(direction) if board.make(direction.opposite())),
        );
    }
}
