//! Judging an answer for a board of any size, where a distance may cost a search or be out of reach.

use alloc::vec::Vec;
use core::marker::PhantomData;

use super::apply::MovesError;
use super::check;
use super::distances::Distances;
use super::report::{Report, Verdict, WastedMove};
use crate::rules::Move;
use crate::text::answer::{self, Answer, AnswerForm, Replay};
use crate::text::{Notation, ParseError};
use crate::value::{MoveSet, NamedGoal, Puzzle, Sliding, TieOrder};

/// What [`Engine::check`](crate::Engine::check) found of an answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judgement<'a> {
    /// The board that the answer is for.
    pub board: Puzzle,
    /// Its goal.
    pub goal: Puzzle,
    /// The board at which the legal moves end.
    pub end: Puzzle,
    /// The notation in which the answer was read.
    pub notation: Notation,
    /// The verdict, and its figures.
    pub report: Report<u32>,
    /// The number of legal moves, where a run in one direction is one, as speed solvers count.
    pub multi_tile_length: usize,
    /// Whether a search gave up, or was not tried. A distance may then be `None` although the board
    /// is solvable, and [`Judgement::wasted`] may stop short. The verdict is still certain.
    pub is_partial: bool,
    moves: Vec<Move>,
    form: AnswerForm,
    marks: Marks,
    order: TieOrder,
    text: PhantomData<&'a str>,
}

impl<'a> Judgement<'a> {
    /// Everything but the wasted moves. `text` may have failed already, as when a mark is missing.
    pub(crate) fn new<T: Distances<Board = Puzzle> + ?Sized>(
        base: &T,
        board: &Puzzle,
        text: Result<&str, ParseError>,
        notation: Notation,
    ) -> Result<Judgement<'a>, T::Error> {
        let (goal, mut moves) = (base.goal(), Vec::with_capacity(32));
        let read =
            |notation, each: &mut dyn FnMut(Move)| answer::read(text?, notation, board, each);
        let answer = read(notation, &mut |direction| moves.push(direction));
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
            let other = check::reversed(notation, replay).filter(|_| !report.verdict.passes());
            report.passes_reversed =
                check::solves(other.and_then(|other| read(other, &mut |_| {}).ok()), &goal);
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
            report,
            multi_tile_length,
            is_partial,
            moves,
            form,
            marks: Marks::default(),
            order: base.order(),
            text: PhantomData,
        })
    }

    /// Grades each legal move, which may take a search for each.
    pub(crate) fn find_wasted<T: Distances<Board = Puzzle> + ?Sized>(
        &mut self,
        base: &T,
    ) -> Result<(), T::Error> {
        let Some(distance) = self.report.distance else { return Ok(()) };
        self.marks = Marks::default();
        match self.marks.fill(
            base,
            &self.board,
            distance,
            &self.moves,
            self.report.verdict.passes(),
        ) {
            Err(error) if base.gave_up(&error) => self.is_partial = true,
            outcome => outcome?,
        }
        Ok(())
    }

    /// The blank's directions, up to the first illegal move.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.moves.iter().copied()
    }

    /// The moves that led away from the goal, in order. After [`Engine::judge`](crate::Engine::judge)
    /// there are none until [`Engine::find_wasted`](crate::Engine::find_wasted) has looked.
    pub fn wasted(&self) -> impl Iterator<Item = WastedMove<Puzzle>> + Clone {
        let (mut board, order) = (self.board.clone(), self.order);
        (0..self.marks.len()).zip(self.moves()).filter_map(move |(at, direction)| {
            let mark =
                |better| WastedMove { at: at + 1, direction, board: board.clone(), better, order };
            let wasted = self.marks.get(at).map(mark);
            board.make(direction);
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
        let made_all = !self.moves.is_empty() && self.report.length == Some(self.moves.len());
        let is_elsewhere = self.end != self.goal && made_all;
        let mut goals = NamedGoal::ALL.iter().copied().filter(|_| is_elsewhere);
        goals.find(|goal| self.end.cells().eq(goal.cells(self.end.size())))
    }
}

/// For each move up to the last wasted one, the moves that were *not* better, or none if it was not
/// wasted. Each takes half a byte.
#[derive(Clone, Debug, Default)]
struct Marks(Vec<u8>);

impl Marks {
    /// Grades the legal moves. `solve` says whether they end at the goal.
    fn fill<T: Distances<Board = Puzzle> + ?Sized>(
        &mut self,
        base: &T,
        board: &Puzzle,
        mut distance: u32,
        moves: &[Move],
        solve: bool,
    ) -> Result<(), T::Error> {
        let mut board = board.clone();
        for (at, &direction) in moves.iter().enumerate() {
            // Once the moves left are just enough, none of them can be wasted.
            if solve && moves.len() == at + distance as usize {
                break;
            }
            if let Some(better) = check::grade(base, &board, &mut distance, direction)? {
                self.0.resize(at / 2 + 1, 0);
                self.0[at / 2] |= better.complement().bits() << (at % 2 * 4);
            }
            board.make(direction);
        }
        Ok(())
    }

    fn get(&self, at: usize) -> Option<MoveSet> {
        let others = MoveSet::from_bits(self.0.get(at / 2)? >> (at % 2 * 4));
        (others != MoveSet::EMPTY).then_some(others.complement())
    }

    fn len(&self) -> usize {
        2 * self.0.len()
    }
}
