//! Judging an answer for a board of any size, where a distance may cost a search or be out of reach.

use alloc::vec::Vec;

use super::apply::MovesError;
use super::check;
use super::distances::Distances;
use super::report::{Report, Verdict, WastedMove};
use crate::rules::Move;
use crate::text::answer::{self, Answer, AnswerForm, Replay, Task};
use crate::text::{Notation, ParseError};
use crate::value::{Metric, MoveSet, NamedGoal, Push, Puzzle, Sliding, TieOrder};

/// What [`Engine::check`](crate::Engine::check) found of an answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judgement {
    /// The board that the answer is for.
    pub board: Puzzle,
    /// Its goal.
    pub goal: Puzzle,
    /// The board at which the legal moves end.
    pub end: Puzzle,
    /// The notation in which the answer was read.
    pub notation: Notation,
    /// What counts as a move, in every figure and position.
    pub metric: Metric,
    /// The verdict, and its figures.
    pub report: Report<u32>,
    /// The number of legal moves, where a run in one direction is one, as speed solvers count.
    pub multi_tile_length: usize,
    /// Whether a search gave up, or was not tried. A distance may then be `None` although the board
    /// is solvable, and [`Judgement::wasted`] may stop short. The verdict is still certain.
    pub is_partial: bool,
    moves: Vec<Move>,
    form: AnswerForm,
    /// For each move that was graded, those that were *not* better, or none if it was not wasted.
    marks: Vec<MoveSet>,
    order: TieOrder,
}

impl Judgement {
    /// Everything but the wasted moves. `text` may have failed already, as when a mark is missing.
    pub(crate) fn new<T: Distances<Board = Puzzle> + ?Sized>(
        base: &T,
        board: &Puzzle,
        text: Result<&str, ParseError>,
        notation: Notation,
    ) -> Result<Judgement, T::Error> {
        let goal = base.goal();
        let are_alike = &|one: &_, other: &_| {
            check::have_one_verdict(one, other, &goal, board.can_reach(&goal))
        };
        let read = |notation, each: &mut dyn FnMut(Move)| {
            let task = Task { start: board, notation, metric: base.metric(), are_alike };
            answer::read(text?, &task, each)
        };
        let mut moves = Vec::with_capacity(32);
        let mut answer = read(notation, &mut |direction| moves.push(direction));
        if let (Ok(Answer::Moves(replay)), Metric::Multi) = (&mut answer, base.metric()) {
            replay.length = replay.written_runs;
            replay.illegal_at = replay.illegal_run;
        }
        let replay = match &answer {
            Ok(Answer::Moves(replay)) => Some(replay),
            _ => None,
        };
        let solves_in = replay.filter(|replay| replay.ends_at(&goal)).map(|replay| replay.length);

        let mut is_partial = false;
        // Without the distance, a claim of it has no verdict.
        let needs_distance = matches!(answer, Ok(Answer::Distance(_)));
        let mut if_known = |outcome: Result<Option<u32>, T::Error>| match outcome {
            Err(error) if base.gave_up(&error) && !needs_distance => {
                is_partial = true;
                Ok(None)
            }
            outcome => outcome,
        };
        let distance = if_known(match solves_in.and_then(|moves| moves.try_into().ok()) {
            Some(moves) => base.distance_up_to(board, moves),
            None => base.distance(board),
        })?;
        let is_solvable = distance.is_some() || board.can_reach(&goal);
        let mut report = check::of_claim(&answer, is_solvable, distance);
        if let Some(replay) = replay {
            report = check::of_replay(replay, &goal, is_solvable, distance, None);
            if report.verdict == Verdict::Unfinished {
                report.remaining = if_known(base.distance(&replay.at))?;
            }
            if !report.verdict.passes()
                && let Some(other) = check::reversed(notation, replay)
            {
                report.passes_reversed = check::solves(read(other, &mut |_| {}).ok(), &goal);
            }
        }
        let Replay { at: end, form, runs: multi_tile_length, .. } = match answer {
            Ok(Answer::Moves(replay)) => replay,
            _ => {
                moves.clear();
                Replay::new(board.clone())
            }
        };
        Ok(Judgement {
            board: board.clone(),
            goal,
            end,
            notation,
            metric: base.metric(),
            report,
            multi_tile_length,
            is_partial,
            moves,
            form,
            marks: Vec::new(),
            order: base.order(),
        })
    }

    /// Grades each legal move, which may take a search for each.
    pub(crate) fn find_wasted<T: Distances<Board = Puzzle> + ?Sized>(
        &mut self,
        base: &T,
    ) -> Result<(), T::Error> {
        let Some(mut distance) = self.report.distance else { return Ok(()) };
        let mut board = self.board.clone();
        let mut marks = Vec::new();
        for (at, push) in self.metric.pushes(self.moves.iter().copied()).enumerate() {
            // Once the moves left are just enough, none of them can be wasted.
            if self.report.verdict.passes() && self.report.length == Some(at + distance as usize) {
                break;
            }
            match check::grade(base, &mut board, &mut distance, push) {
                Ok(better) => marks.push(better.map_or(MoveSet::EMPTY, MoveSet::complement)),
                Err(error) if base.gave_up(&error) => {
                    self.is_partial = true;
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        self.marks = marks;
        Ok(())
    }

    /// The same moves as [`Judgement::moves`], in the groups that count as one.
    pub fn pushes(&self) -> impl Iterator<Item = Push> + Clone {
        self.metric.pushes(self.moves())
    }

    /// The blank's directions, up to the first illegal move.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.moves.iter().copied()
    }

    /// The moves that led away from the goal, in order. After [`Engine::judge`](crate::Engine::judge)
    /// there are none until [`Engine::find_wasted`](crate::Engine::find_wasted) has looked.
    pub fn wasted(&self) -> impl Iterator<Item = WastedMove<Puzzle>> + Clone {
        let mut board = self.board.clone();
        let order = self.order;
        (1..).zip(&self.marks).zip(self.pushes()).filter_map(move |((at, &mark), push)| {
            let wasted = (mark != MoveSet::EMPTY).then(|| WastedMove {
                at,
                direction: push.direction,
                push,
                board: board.clone(),
                better: mark.complement(),
                order,
            });
            board.push(push);
            wasted
        })
    }

    /// Why the answer is [unreadable](Verdict::Unreadable) or [illegal](Verdict::Illegal).
    #[must_use]
    pub fn fault(&self) -> Option<MovesError> {
        let illegal = self.report.illegal_at.map(|at| MovesError::Illegal { at, form: self.form });
        illegal.or(self.report.unreadable.map(MovesError::Unreadable))
    }

    /// The named goal at which a failed answer's moves all end: its writer probably meant that one.
    #[must_use]
    pub fn other_goal(&self) -> Option<NamedGoal> {
        let made_all = !self.moves.is_empty()
            && self.report.illegal_at.is_none()
            && self.report.length == Some(self.pushes().count());
        if !made_all || self.end.has_names() || self.end.meets(&self.goal) {
            return None;
        }
        let mut goals = NamedGoal::ALL.iter().copied();
        goals.find(|goal| self.end.cells().eq(goal.cells(self.end.size())))
    }
}
