//! Cutting the detours out of any moves, on a board of any size.
//!
//! Two stretches of moves are *twins* if they lead from the same board to the same board. The moves
//! are taken one at a time onto a list in which no stretch has a shorter twin, so only the stretches
//! that end with the new move need a search. If one has such a twin, it leaves the list, and the
//! twin's moves are taken next. Each cut saves a move and puts back a bounded number, so the time is
//! linear in the moves.

#[cfg(test)]
mod tests;
mod twins;

use alloc::vec::Vec;
use core::ops::Range;

use self::twins::{Twin, Twins};
use crate::backend::search::{Halt, Meter};
use crate::rules::Move;
use crate::value::{Metric, Puzzle, PuzzleSolution};

/// Moves without their detours: no stretch of up to 20 moves could be replaced by a shorter one.
///
/// It needs the `search` feature.
///
/// Under [`Metric::Multi`] a stretch is made of whole pushes. Above 9 cells, both it and what
/// replaces it slide at most 20 tiles, but a push straight back is cut however long it is.
///
/// ```
/// use tilebase::{Engine, Move::*, Puzzle};
///
/// let board: Puzzle = "123456x78".parse()?;
/// let shortened = Engine::new().shorten(&board, [Right, Up, Down, Right])?;
/// assert_eq!(shortened.moves.to_string(), "rr");
/// assert_eq!(shortened.cuts.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortened {
    /// They end on the same board as the moves that were given.
    pub moves: PuzzleSolution,
    /// The changes, in order. They never overlap, so any of them can be made without the others.
    pub cuts: Vec<Cut>,
}

/// A detour, and the shorter way to the same board. Detours that overlap are one cut.
///
/// It needs the `search` feature.
///
/// ```
/// use tilebase::{Engine, Move::*, Puzzle};
///
/// let board: Puzzle = "123456x78".parse()?;
/// let moves = [Right, Right, Up, Left, Down, Right, Up, Left, Down];
/// let cut = &Engine::new().shorten(&board, moves)?.cuts[0];
/// assert_eq!(cut.at, 2);
/// assert_eq!(format!("{} for {}", cut.after, cut.before), "urdl for ruldruld");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cut {
    /// Where it starts in the moves that were given, counted from 1, and in tiles in either metric.
    pub at: usize,
    /// What was there.
    pub before: PuzzleSolution,
    /// What took its place, which may be nothing.
    pub after: PuzzleSolution,
}

/// Shortens `moves`, which must be legal from `start`.
pub fn shorten(
    start: &Puzzle,
    moves: &[Move],
    metric: Metric,
    meter: &mut Meter<'_>,
) -> Result<Shortened, Halt> {
    let mut twins = Twins::new(start.size(), metric);
    let mut edit = Edit::new(start, moves);
    while let Some(direction) = edit.take() {
        meter.count(0, 1)?;
        if edit.kept.ends_with(&[direction.opposite(), direction]) {
            edit.replace(Twin { replaces: 2, moves: Vec::new() });
        }
        if (metric == Metric::Single || edit.is_at_turn())
            && let Some(twin) = twins.find(&edit.kept, edit.blank, meter)?
        {
            edit.replace(twin);
        }
    }
    Ok(edit.finish())
}

/// The moves, part of the way through. In order, they are `kept`, `put_back` and those not yet read.
struct Edit<'a> {
    start: &'a Puzzle,
    given: &'a [Move],
    read: usize,
    kept: Vec<Move>,
    /// The blank's cell after `kept`.
    blank: usize,
    /// The moves of twins, with the next one last.
    put_back: Vec<Move>,
    changes: Vec<Change>,
}

/// A cut, by its place in the given moves and in the new ones.
#[derive(Default)]
struct Change {
    old: Range<usize>,
    new: Range<usize>,
}

impl<'a> Edit<'a> {
    fn new(start: &'a Puzzle, given: &'a [Move]) -> Edit<'a> {
        Edit {
            start,
            given,
            read: 0,
            kept: Vec::with_capacity(given.len()),
            blank: start.blank(),
            put_back: Vec::new(),
            changes: Vec::new(),
        }
    }

    fn peek(&self) -> Option<Move> {
        self.put_back.last().or(self.given.get(self.read)).copied()
    }

    /// Keeps the next move, and returns it.
    fn take(&mut self) -> Option<Move> {
        let direction = self.peek()?;
        if self.put_back.pop().is_none() {
            self.read += 1;
        }
        self.kept.push(direction);
        self.move_blank(direction);
        Some(direction)
    }

    fn move_blank(&mut self, direction: Move) {
        let next = self.start.size().neighbour(self.blank, direction);
        self.blank = next.expect("the moves are legal");
    }

    /// Whether the last push is complete: the next move neither lengthens nor shortens it.
    fn is_at_turn(&self) -> bool {
        match (self.kept.last(), self.peek()) {
            (Some(last), Some(next)) => last.is_vertical() != next.is_vertical(),
            _ => true,
        }
    }

    /// Puts a twin in the place of the last moves that were kept.
    fn replace(&mut self, twin: Twin) {
        for _ in 0..twin.replaces {
            let last = self.kept.pop().expect("a twin replaces moves that were kept");
            self.move_blank(last.opposite());
        }
        self.put_back.extend(twin.moves.iter().rev());

        let mut new = self.kept.len()..self.kept.len() + self.put_back.len();
        while let Some(overlapped) = self.changes.pop_if(|last| last.new.end > new.start) {
            new.start = new.start.min(overlapped.new.start);
        }
        let none = Change::default();
        let previous = self.changes.last().unwrap_or(&none);
        let unchanged = new.start - previous.new.end;
        self.changes.push(Change { old: previous.old.end + unchanged..self.read, new });
    }

    fn finish(self) -> Shortened {
        let solution = |moves: &[Move]| moves.iter().copied().collect();
        let cuts = self.changes.into_iter().map(|Change { old, new }| Cut {
            at: old.start + 1,
            before: solution(&self.given[old]),
            after: solution(&self.kept[new]),
        });
        Shortened { cuts: cuts.collect(), moves: solution(&self.kept) }
    }
}
