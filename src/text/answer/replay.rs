//! Playing an answer's moves, which needs no back end.

use crate::rules::Move;
use crate::value::Sliding;

/// A move as it was written.
#[derive(Clone, Copy, Debug)]
pub enum Slide<'a> {
    /// The way that the blank goes.
    Blank(Move),
    /// The tile that slides, and perhaps the way that the tile goes.
    Tile(u16, Option<Move>),
    /// The cells after the move.
    Board(&'a [u16]),
}

/// What stands for the moves of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnswerForm {
    /// Letters, words or arrows.
    Directions,
    /// The tiles that slide.
    Tiles,
    /// The boards passed through, with or without the start.
    Boards,
    /// Each tile that slides, with its own direction.
    TilesAndDirections,
}

/// Where an answer has led so far. After an illegal move, the rest are only counted.
#[derive(Clone)]
pub struct Replay<B> {
    pub at: B,
    pub form: AnswerForm,
    pub length: usize,
    /// The legal moves, where a run in one direction is one.
    pub runs: usize,
    pub illegal_at: Option<usize>,
    /// `length` and `illegal_at`, where a run is one.
    #[cfg(feature = "alloc")]
    pub written_runs: usize,
    #[cfg(feature = "alloc")]
    pub illegal_run: Option<usize>,
    last: Option<Move>,
    has_shown_start: bool,
}

impl<B: Sliding> Replay<B> {
    pub fn new(at: B) -> Replay<B> {
        Replay {
            at,
            form: AnswerForm::Directions,
            length: 0,
            runs: 0,
            illegal_at: None,
            #[cfg(feature = "alloc")]
            written_runs: 0,
            #[cfg(feature = "alloc")]
            illegal_run: None,
            last: None,
            has_shown_start: false,
        }
    }

    /// Makes the move and gives the blank's direction, if it is legal.
    #[inline]
    pub fn play(&mut self, slide: Slide<'_>) -> Option<Move> {
        let direction = match slide {
            Slide::Blank(direction) => Some(direction),
            Slide::Tile(tile, way) => {
                let direction = self.at.move_to(|cell| self.at.tile(cell) == tile);
                direction.filter(|direction| way.is_none_or(|way| way == direction.opposite()))
            }
            Slide::Board(cells) if self.is_start(cells) => return None,
            Slide::Board(cells) => Move::ALL.into_iter().find(|&direction| {
                self.at.after(direction).is_some_and(|after| has_cells(&after, cells))
            }),
        };
        let starts_run = direction.is_none() || direction != self.last;
        let made =
            direction.filter(|&direction| self.illegal_at.is_none() && self.at.make(direction));
        (self.length, self.last) = (self.length + 1, direction);
        self.runs += usize::from(made.is_some() && starts_run);
        self.illegal_at = self.illegal_at.or(made.is_none().then_some(self.length));
        #[cfg(feature = "alloc")]
        {
            self.written_runs += usize::from(starts_run);
            self.illegal_run = self.illegal_run.or(made.is_none().then_some(self.written_runs));
        }
        made
    }

    /// Whether these are the first board of an answer, which only shows where it starts.
    fn is_start(&mut self, cells: &[u16]) -> bool {
        let is_first = !core::mem::replace(&mut self.has_shown_start, true);
        is_first && has_cells(&self.at, cells)
    }

    pub fn ends_at(&self, goal: &B) -> bool {
        self.illegal_at.is_none() && self.at == *goal
    }
}

fn has_cells(board: &impl Sliding, cells: &[u16]) -> bool {
    (0..board.size().cell_count()).map(|cell| board.tile(cell)).eq(cells.iter().copied())
}
