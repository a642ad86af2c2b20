//! Playing an answer's moves, which needs no back end.

use crate::rules::Move;
use crate::value::{Metric, Sliding};

/// A move as it was written.
#[derive(Clone, Copy, Debug)]
pub enum Slide<'a> {
    /// The way that the blank goes, and how many times.
    Blank(Move, usize),
    /// The tile that slides, and perhaps the way that the tile goes.
    Tile(u16, Option<Move>),
    /// The cells after the move.
    Board(&'a [u16]),
    /// No move, but the cells that the moves so far are said to give.
    Reached(&'a [u16]),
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
    /// Under the multi-tile metric, the tiles that are pushed, with those between them and the blank.
    Pushes,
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
    /// The number of moves before the first board that is not the one that they give.
    pub misshown_after: Option<usize>,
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
            misshown_after: None,
            #[cfg(feature = "alloc")]
            written_runs: 0,
            #[cfg(feature = "alloc")]
            illegal_run: None,
            last: None,
            has_shown_start: false,
        }
    }

    /// Makes a slide, and gives `each` the blank's legal moves.
    pub fn play(&mut self, slide: Slide<'_>, metric: Metric, each: &mut dyn FnMut(Move)) {
        let found = match slide {
            Slide::Blank(direction, times) => Some((direction, times)),
            Slide::Reached(cells) => return self.compare(cells),
            Slide::Board(cells) if self.is_start(cells) => return,
            _ if !self.is_legal() => None,
            Slide::Board(cells) => self.move_to_board(cells).map(|direction| (direction, 1)),
            Slide::Tile(tile, way) => self
                .push_of(tile, metric)
                .filter(|(direction, _)| way.is_none_or(|way| way == direction.opposite())),
        };
        let (direction, times) = found.map_or((None, 1), |(found, times)| (Some(found), times));
        for left in (0..times).rev() {
            match self.step(direction) {
                Some(made) => each(made),
                None => return self.length = self.length.saturating_add(left),
            }
        }
    }

    /// Makes one move of the blank, and gives it back if it is legal. `None` is a slide that names no move.
    #[inline]
    pub fn step(&mut self, direction: Option<Move>) -> Option<Move> {
        let starts_run = direction.is_none() || direction != self.last;
        let made = direction.filter(|&direction| self.is_legal() && self.at.make(direction));
        self.length = self.length.saturating_add(1);
        self.last = direction;
        self.runs += usize::from(made.is_some() && starts_run);
        self.illegal_at = self.illegal_at.or(made.is_none().then_some(self.length));
        #[cfg(feature = "alloc")]
        {
            self.written_runs += usize::from(starts_run);
            self.illegal_run = self.illegal_run.or(made.is_none().then_some(self.written_runs));
        }
        made
    }

    /// The blank's way to a tile that can slide, and how many cells away that tile is.
    fn push_of(&self, tile: u16, metric: Metric) -> Option<(Move, usize)> {
        let slides_line = cfg!(feature = "multi-tile") && metric == Metric::Multi;
        Move::ALL.into_iter().find_map(|direction| {
            let mut cell = self.at.blank();
            for distance in 1.. {
                cell = self.at.size().neighbour(cell, direction)?;
                if self.at.number(cell) == Some(tile) {
                    return Some((direction, distance));
                }
                if !slides_line {
                    break;
                }
            }
            None
        })
    }

    fn move_to_board(&self, cells: &[u16]) -> Option<Move> {
        let gives = |&direction: &Move| {
            self.at.after(direction).is_some_and(|after| has_cells(&after, cells))
        };
        Move::ALL.into_iter().find(gives)
    }

    fn compare(&mut self, cells: &[u16]) {
        if self.is_legal() && !has_cells(&self.at, cells) {
            self.misshown_after.get_or_insert(self.length);
        }
    }

    /// Whether these are the first board of an answer, which only shows where it starts.
    fn is_start(&mut self, cells: &[u16]) -> bool {
        let is_first = !core::mem::replace(&mut self.has_shown_start, true);
        is_first && has_cells(&self.at, cells)
    }

    pub fn is_legal(&self) -> bool {
        self.illegal_at.is_none()
    }

    pub fn ends_at(&self, goal: &B) -> bool {
        self.is_legal() && self.at.meets(goal)
    }
}

fn has_cells(board: &impl Sliding, cells: &[u16]) -> bool {
    (0..board.size().cell_count()).map(|cell| board.tile(cell)).eq(cells.iter().copied())
}
