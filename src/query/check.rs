//! Judging an answer: its replay, held against the board's distance.

use super::distances::Distances;
use super::report::{Report, Verdict, WastedMove};
use crate::rules::{Move, Position};
use crate::text::answer::{self, Answer, AnswerForm, Replay, Task};
use crate::text::{Notation, ParseError};
use crate::value::{Grid, Metric, MoveSet, Push, Sliding};

/// [`check_moves`], for an answer in writing.
pub fn check_text<T: Distances<Board = Position>>(
    base: &T,
    start: Position,
    text: &str,
    notation: Notation,
    on_wasted: impl FnMut(WastedMove),
) -> Result<Report, T::Error> {
    let mut grader = Grader::new(base, start, on_wasted)?;
    let distance = grader.remaining;
    let goal = base.goal();
    let are_alike = &|one: &_, other: &_| have_one_verdict(one, other, &goal, distance.is_some());
    let read = |notation, each: &mut dyn FnMut(Move)| {
        let task = Task { start: &start, notation, metric: Metric::Single, are_alike };
        answer::read(text, &task, each)
    };
    // The first reading finds whether the text is moves at all, before any is called wasted.
    let report = match read(notation, &mut |_| {}) {
        Ok(Answer::Moves(replay)) => {
            _ = read(notation, &mut |direction| grader.grade(direction));
            grader.report(&replay, || {
                reversed(notation, &replay).and_then(|other| read(other, &mut |_| {}).ok())
            })?
        }
        claim => of_claim(&claim, distance.is_some(), distance),
    };
    Ok(report.narrow())
}

/// Judges moves in one pass, with no allocator.
pub fn check_moves<T: Distances<Board = Position>>(
    base: &T,
    start: Position,
    moves: impl Iterator<Item = Move>,
    on_wasted: impl FnMut(WastedMove),
) -> Result<Report, T::Error> {
    let mut grader = Grader::new(base, start, on_wasted)?;
    let mut replay = Replay::new(start);
    let mut reversed = Replay::new(start);
    for direction in moves {
        reversed.step(Some(direction.opposite()));
        if let Some(direction) = replay.step(Some(direction)) {
            grader.grade(direction);
        }
    }
    Ok(grader.report(&replay, || Some(Answer::Moves(reversed)))?.narrow())
}

/// Follows an answer's legal moves, and reports those that are wasted.
struct Grader<'a, T: Distances, F> {
    base: &'a T,
    on_wasted: F,
    board: Position,
    moves: usize,
    distance: Option<u32>,
    remaining: Option<u32>,
    outcome: Result<(), T::Error>,
}

impl<'a, T: Distances<Board = Position>, F: FnMut(WastedMove)> Grader<'a, T, F> {
    fn new(base: &'a T, board: Position, on_wasted: F) -> Result<Self, T::Error> {
        let distance = base.distance(&board)?;
        Ok(Grader {
            base,
            on_wasted,
            board,
            moves: 0,
            distance,
            remaining: distance,
            outcome: Ok(()),
        })
    }

    fn grade(&mut self, direction: Move) {
        let (Some(remaining), Ok(())) = (&mut self.remaining, &self.outcome) else { return };
        self.moves += 1;
        let board = Grid(self.board);
        let push = direction.into();
        match grade(self.base, &mut self.board, remaining, push) {
            Ok(Some(better)) => {
                let order = self.base.order();
                (self.on_wasted)(WastedMove {
                    at: self.moves,
                    direction,
                    push,
                    board,
                    better,
                    order,
                });
            }
            Ok(None) => {}
            Err(error) => self.outcome = Err(error),
        }
    }

    fn report(
        self,
        replay: &Replay<Position>,
        reversed: impl FnOnce() -> Option<Answer<Position>>,
    ) -> Result<Report<u32>, T::Error> {
        let goal = self.base.goal();
        let distance = self.distance;
        let report = of_replay(replay, &goal, distance.is_some(), distance, self.remaining);
        let passes_reversed = !report.verdict.passes() && solves(reversed(), &goal);
        self.outcome.map(|()| Report { passes_reversed, ..report })
    }
}

/// Whether two replays of one length get the same verdict.
pub(super) fn have_one_verdict<B: Sliding>(
    one: &Replay<B>,
    other: &Replay<B>,
    goal: &B,
    is_solvable: bool,
) -> bool {
    !is_solvable || (one.is_legal() == other.is_legal() && one.ends_at(goal) == other.ends_at(goal))
}

/// The notation in which an answer's directions would mean their opposites.
pub(super) fn reversed<B>(notation: Notation, replay: &Replay<B>) -> Option<Notation> {
    let other = if notation.names_tile() { Notation::Letters } else { Notation::TileLetters };
    (replay.form == AnswerForm::Directions).then_some(other)
}

pub(super) fn solves<B: Sliding>(answer: Option<Answer<B>>, goal: &B) -> bool {
    matches!(answer, Some(Answer::Moves(replay)) if replay.ends_at(goal))
}

/// Makes a legal move, and takes `distance` from the board's to the next one's. If the move did not
/// lead nearer, it gives those that would have.
pub(super) fn grade<T: Distances + ?Sized>(
    base: &T,
    board: &mut T::Board,
    distance: &mut u32,
    push: Push,
) -> Result<Option<MoveSet>, T::Error> {
    let nearer = |moves| match *distance {
        0 => Ok(MoveSet::EMPTY),
        distance => base.nearer_moves(board, distance, moves),
    };
    let is_nearer = nearer(MoveSet::only(push))? != MoveSet::EMPTY;
    let better = if is_nearer { None } else { Some(nearer(base.moves().without(push))?) };
    board.push(push);
    *distance =
        if is_nearer { *distance - 1 } else { base.distance_if_not_nearer(board, *distance)? };
    Ok(better)
}

/// The report on text that is not moves. To judge a claimed distance, the true one must be known.
pub(super) fn of_claim<B>(
    claim: &Result<Answer<B>, ParseError>,
    is_solvable: bool,
    distance: Option<u32>,
) -> Report<u32> {
    let is_true = match *claim {
        Ok(Answer::Distance(claimed)) => distance.map(u64::from) == Some(claimed),
        Ok(_) => !is_solvable,
        Err(error) => {
            return Report {
                unreadable: Some(error),
                ..Report::new(Verdict::Unreadable, distance)
            };
        }
    };
    Report::new(if is_true { Verdict::Optimal } else { Verdict::Wrong }, distance)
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
        _ if !replay.at.meets(goal) => Report { remaining, ..report(Verdict::Unfinished) },
        None => report(Verdict::Solved),
        excess @ Some(0) => Report { excess, ..report(Verdict::Optimal) },
        excess => Report { excess, ..report(Verdict::Longer) },
    }
}
