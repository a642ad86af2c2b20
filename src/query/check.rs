//! Judging an answer: its replay, held against the board's distance.

use super::distances::Distances;
use super::replay::Replay;
use super::report::{Report, Verdict, WastedMove};
use crate::rules::{Move, Position};
use crate::text::error::ParseError;
use crate::text::moves::slides::{self, Slide};
use crate::text::notation::Notation;
use crate::value::{Grid, MoveSet, Sliding};

/// [`check_slides`], for an answer in writing.
pub fn check_text<T: Distances<Board = Position>>(
    base: &T,
    start: Position,
    text: &str,
    notation: Notation,
    on_wasted: impl FnMut(WastedMove),
) -> Result<Report, T::Error> {
    match slides::answer(text, notation, &start) {
        Ok(Some(slides)) => check_slides(base, start, slides, on_wasted),
        other => {
            let distance = base.distance(&start)?;
            Ok(without_moves(other.err(), distance.is_some(), distance).narrow())
        }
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
    let (mut replay, mut reversed, mut remaining) =
        (Replay::new(start), Replay::new(start), distance);
    for slide in slides {
        let board = replay.at;
        reversed.play_reversed(slide);
        if let (Some(direction), Some(remaining)) = (replay.play(slide), &mut remaining)
            && let Some(better) = grade(base, &board, remaining, direction)?
        {
            let (at, board) = (replay.length, Grid(board));
            on_wasted(WastedMove { at, direction, board, better, order: base.order() });
        }
    }
    let goal = base.goal();
    let report = of_replay(&replay, &goal, distance.is_some(), distance, remaining);
    let passes_reversed = !report.verdict.passes() && reversed.ends_at(&goal);
    Ok(Report { passes_reversed, ..report }.narrow())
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
pub(super) fn without_moves(
    unreadable: Option<ParseError>,
    is_solvable: bool,
    distance: Option<u32>,
) -> Report<u32> {
    let verdict = match (unreadable, is_solvable) {
        (Some(_), _) => Verdict::Unreadable,
        (None, true) => Verdict::Wrong,
        (None, false) => Verdict::Optimal,
    };
    Report { unreadable, ..Report::new(verdict, distance) }
}

/// The report on moves that took a board at `distance` to one at `remaining`, where those are known.
pub(super) fn of_replay<B: Sliding>(
    replay: &Replay<B>,
    goal: &B,
    is_solvable: bool,
    distance: Option<u32>,
    remaining: Option<u32>,
) -> Report<u32> {
    let report = |verdict| Report { length: Some(replay.length), ..Report::new(verdict, distance) };
    match distance.map(|distance| replay.length.saturating_sub(distance as usize)) {
        _ if !is_solvable => report(Verdict::Wrong),
        _ if replay.illegal_at.is_some() => {
            Report { illegal_at: replay.illegal_at, ..report(Verdict::Illegal) }
        }
        _ if replay.at != *goal => Report { remaining, ..report(Verdict::Unfinished) },
        None => report(Verdict::Solved),
        excess @ Some(0) => Report { excess, ..report(Verdict::Optimal) },
        excess => Report { excess, ..report(Verdict::Longer) },
    }
}
