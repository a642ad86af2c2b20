//! Playing an answer's moves, which needs no back end.

use crate::rules::Move;
use crate::text::moves::slides::Slide;
use crate::value::Sliding;

/// Where an answer has led so far. After an illegal move, the rest are only counted.
#[derive(Clone)]
pub struct Replay<B> {
    pub at: B,
    pub length: usize,
    pub illegal_at: Option<usize>,
}

impl<B: Sliding> Replay<B> {
    pub fn new(start: B) -> Replay<B> {
        Replay { at: start, length: 0, illegal_at: None }
    }

    /// Makes the move and gives its direction, if it is legal.
    #[inline]
    pub fn play(&mut self, slide: Slide) -> Option<Move> {
        self.length += 1;
        if self.illegal_at.is_some() {
            return None;
        }
        let direction = match slide {
            Slide::Blank(direction) => Some(direction),
            Slide::Tile(tile) => self.at.move_to(|cell| self.at.tile(cell) == tile),
        };
        let made = direction.filter(|&direction| self.at.make(direction));
        self.illegal_at = made.is_none().then_some(self.length);
        made
    }

    /// Makes the opposite move, as a writer who named the tile's direction would have meant it.
    pub fn play_reversed(&mut self, slide: Slide) {
        match slide {
            Slide::Blank(direction) => _ = self.play(Slide::Blank(direction.opposite())),
            Slide::Tile(_) => self.illegal_at = Some(self.length),
        }
    }

    pub fn ends_at(&self, goal: &B) -> bool {
        self.illegal_at.is_none() && self.at == *goal
    }
}
