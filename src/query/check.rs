//! Judging an answer.

use core::fmt;

use super::Tablebase;
use crate::rules::moves::Move;
use crate::rules::position::Position;
use crate::text::moves::{Answer, Slide};
use crate::text::{Notation, ParseError};
use crate::value::grid::Grid;
use crate::value::move_set::MoveSet;
use crate::value::tie_order::TieOrder;

/// What an answer amounts to. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// A shortest solution, or a true `unsolvable`.
    Optimal,
    /// A solution, but not a shortest one.
    Longer,
    /// Legal moves that do not end at the goal.
    Unfinished,
    /// Moves of which one cannot be made.
    Illegal,
    /// A false `unsolvable`, or moves for an unsolvable board.
    Wrong,
    /// Text that is neither moves nor `unsolvable`.
    Unreadable,
}

impl Verdict {
    /// Whether a judge that takes any solution would accept the answer.
    ///
    /// ```
    /// # use tilebase::Verdict;
    /// assert!(Verdict::Longer.passes() && !Verdict::Unfinished.passes());
    /// ```
    #[must_use]
    pub const fn passes(self) -> bool {
        matches!(self, Verdict::Optimal | Verdict::Longer)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Optimal => "optimal",
            Verdict::Longer => "longer",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal => "illegal",
            Verdict::Wrong => "wrong",
            Verdict::Unreadable => "unreadable",
        })
    }
}

/// The judgement of one answer, from [`Solver::check`](crate::Solver::check).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// What the answer amounts to.
    pub verdict: Verdict,
    /// The number of moves in the answer, if it is moves.
    pub length: Option<usize>,
    /// The board's distance, or `None` if it is unsolvable.
    pub distance: Option<u8>,
    /// How many moves longer than a shortest solution the answer is, if it is a solution.
    pub excess: Option<usize>,
    /// The distance that is left after an [unfinished](Verdict::Unfinished) answer.
    pub remaining: Option<u8>,
    /// The position of the first illegal move, counted from 1.
    pub illegal_at: Option<usize>,
    /// Why the answer is [unreadable](Verdict::Unreadable).
    pub unreadable: Option<ParseError>,
    /// Whether the answer fails, but would pass with every direction reversed: its writer
    /// probably named the tile's direction for the blank's, or the other way round.
    pub passes_reversed: bool,
}

impl Report {
    const fn new(verdict: Verdict, distance: Option<u8>) -> Report {
        Report {
            verdict,
            length: None,
            distance,
            excess: None,
            remaining: None,
            illegal_at: None,
            unreadable: None,
            passes_reversed: false,
        }
    }
}

/// A move that led away from the goal. Each one costs two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WastedMove {
    /// Its position in the answer, counted from 1.
    pub at: usize,
    /// The move that was made.
    pub direction: Move,
    /// The board just before it.
    pub board: Grid,
    better: MoveSet,
    order: TieOrder,
}

impl WastedMove {
    /// The moves that would have led nearer, in tie order. There are none if the board was solved.
    pub fn better(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        self.better.iter(self.order)
    }
}

pub fn check_text<T: Tablebase>(
    base: &T,
    start: Position,
    text: &str,
    notation: Notation,
    on_wasted: impl FnMut(WastedMove),
) -> Result<Report, T::Error> {
    let distance = || base.distance(start);
    match Answer::parse(text, notation, start.shape) {
        Ok(Answer::Slides(slides)) => check_slides(base, start, slides, on_wasted),
        Ok(Answer::Unsolvable) => distance().map(|distance| {
            Report::new(distance.map_or(Verdict::Optimal, |_| Verdict::Wrong), distance)
        }),
        Err(error) => {
            Ok(Report { unreadable: Some(error), ..Report::new(Verdict::Unreadable, distance()?) })
        }
    }
}

pub fn check_slides<T: Tablebase>(
    base: &T,
    start: Position,
    slides: impl Iterator<Item = Slide>,
    mut on_wasted: impl FnMut(WastedMove),
) -> Result<Report, T::Error> {
    let Some(distance) = base.distance(start)? else {
        return Ok(Report { length: Some(slides.count()), ..Report::new(Verdict::Wrong, None) });
    };
    let (mut at, mut reversed) = (start, Some(start));
    let (mut length, mut illegal_at) = (0, None);
    for slide in slides {
        length += 1;
        let direction = match slide {
            Slide::Blank(direction) => {
                reversed = reversed.and_then(|position| position.slide(direction.opposite()));
                Some(direction)
            }
            Slide::Tile(tile) => {
                reversed = None;
                at.move_of_tile(tile)
            }
        };
        if illegal_at.is_some() {
            continue;
        }
        let Some((direction, next)) =
            direction.and_then(|direction| Some((direction, at.slide(direction)?)))
        else {
            illegal_at = Some(length);
            continue;
        };
        let better = base.nearer_moves(at)?;
        if !better.contains(direction) {
            on_wasted(WastedMove {
                at: length,
                direction,
                board: Grid(at),
                better,
                order: base.order(),
            });
        }
        at = next;
    }

    let report = |verdict| Report {
        length: Some(length),
        illegal_at,
        ..Report::new(verdict, Some(distance))
    };
    let passes_reversed = reversed == Some(base.goal());
    Ok(if illegal_at.is_some() {
        Report { passes_reversed, ..report(Verdict::Illegal) }
    } else if at != base.goal() {
        Report { passes_reversed, remaining: base.distance(at)?, ..report(Verdict::Unfinished) }
    } else {
        let excess = length.saturating_sub(distance.into());
        Report {
            excess: Some(excess),
            ..report(if excess == 0 { Verdict::Optimal } else { Verdict::Longer })
        }
    })
}
