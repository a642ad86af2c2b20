//! Judging an answer: its replay, held against the board's distance.

use super::distances::Distances;
use super::replay::Replay;
use super::report::{Report, Verdict, WastedMove};
use crate::rules::moves::Move;
use crate::rules::position::Position;
use crate::text::error::ParseError;
use crate::text::moves::{Answer, Slide};
use crate::text::notation::Notation;
use crate::value::grid::Grid;
use crate::value::move_set::MoveSet;
use crate::value::sliding::Sliding;

/// [`check_slides`], for an answer in writing.
pub fn check_text<T: Distances<Board = Position>>(
    base: &T,
    start: Position,
    text: &str,
    notation: Notation,
    on_wasted: impl FnMut(WastedMove),
) -> Result<Report, T::Error> {
    match Answer::parse(text, notation, start.size()) {
        Ok(Answer::Slides(slides)) => check_slides(base, start, slides, on_wasted),
        other => Ok(without_moves(other.err(), base.distance(&start)?).narrow()),
    }
}

/// Judges moves in one pass, with no allocator.
pub fn check_slides<T: Distances<Board = Position>>(
    base: &T,
    start: Position,
    slides: impl Iterator<Item = Slide>,
    mut on_wasted: impl FnMut(WastedMove),
) -> Result<Report, T::Error> {
    let distance = base.distance(&start)?;
    let (mut replay, mut remaining) = (Replay::new(start), distance);
    for slide in slides {
        if let (Some(remaining), Some(direction)) = (&mut remaining, replay.legal(slide))
            && let Some(better) = grade(base, &replay.at, remaining, direction)?
        {
            let (at, board) = (replay.length + 1, Grid(replay.at));
            on_wasted(WastedMove { at, direction, board, better, order: base.order() });
        }
        replay.play(slide);
    }
    Ok(of_replay(&replay, &base.goal(), distance, remaining).narrow())
}

/// If the move leads away from the goal, the moves that would have led nearer. Either way,
/// `distance` goes from the board's to the next one's.
pub(super) fn grade<T: Distances + ?Sized>(
    base: &T,
    board: &T::Board,
    distance: &mut u32,
    direction: Move,
) -> Result<Option<MoveSet>, T::Error> {
    let nearer = |moves| match *distance {
        0 => Ok(MoveSet::EMPTY),
        distance => base.nearer_moves(board, distance, moves),
    };
    if nearer(MoveSet::only(direction))? != MoveSet::EMPTY {
        *distance -= 1;
        return Ok(None);
    }
    let better = nearer(MoveSet::ALL.without(direction))?;
    *distance += 1;
    Ok(Some(better))
}

/// The report on text that could not be read, or else on the claim that there is no solution.
pub(super) fn without_moves(unreadable: Option<ParseError>, distance: Option<u32>) -> Report<u32> {
    let verdict = match (unreadable, distance) {
        (Some(_), _) => Verdict::Unreadable,
        (None, Some(_)) => Verdict::Wrong,
        (None, None) => Verdict::Optimal,
    };
    Report { unreadable, ..Report::new(verdict, distance) }
}

/// The report on moves that took a board at `distance` to one at `remaining`.
pub(super) fn of_replay<B: Sliding>(
    replay: &Replay<B>,
    goal: &B,
    distance: Option<u32>,
    remaining: Option<u32>,
) -> Report<u32> {
    let report = |verdict| Report { length: Some(replay.length), ..Report::new(verdict, distance) };
    let Some(distance) = distance else { return report(Verdict::Wrong) };
    let passes_reversed = replay.reversed.as_ref() == Some(goal);
    if replay.illegal_at.is_some() {
        Report { passes_reversed, illegal_at: replay.illegal_at, ..report(Verdict::Illegal) }
    } else if replay.at != *goal {
        Report { passes_reversed, remaining, ..report(Verdict::Unfinished) }
    } else {
        let excess = replay.length.saturating_sub(distance as usize);
        let verdict = if excess == 0 { Verdict::Optimal } else { Verdict::Longer };
        Report { excess: Some(excess), ..report(verdict) }
    }
}
