//! Judging an answer for a board of any size, where a distance may cost a search or be out of reach.

use alloc::vec::Vec;

use super::apply::MovesError;
use super::check;
use super::distances::Distances;
use super::replay::Replay;
use super::report::{Report, Verdict, WastedMove};
use crate::rules::Move;
use crate::text::moves::slides::{self, Slides};
use crate::text::notation::Notation;
use crate::value::{Board, MoveSet, NamedGoal, Puzzle, Sliding, TieOrder};

/// What [`Engine::check`](crate::Engine::check) found of an answer, whose text it borrows.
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
    slides: Option<Slides<'a>>,
    marks: Marks,
    order: TieOrder,
}

impl<'a> Judgement<'a> {
    pub(crate) fn new<T: Distances<Board = Puzzle> + ?Sized>(
        base: &T,
        board: &Puzzle,
        text: &'a str,
        notation: Notation,
    ) -> Result<Judgement<'a>, T::Error> {
        let (goal, answer) = (base.goal(), slides::answer(text, notation, board));
        let slides = answer.clone().ok().flatten();
        let (replay, multi_tile_length) = replayed(board, slides.clone());
        let solves_in = (slides.is_some() && replay.ends_at(&goal)).then_some(replay.length);

        let mut is_partial = false;
        let mut if_known = |outcome: Result<Option<u32>, T::Error>| match outcome {
            Err(error) if base.gave_up(&error) => {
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
        let (mut report, mut marks) =
            (check::without_moves(answer.err(), is_solvable, distance), Marks::default());
        if let Some(slides) = &slides {
            report = check::of_replay(&replay, &goal, is_solvable, distance, None);
            if report.verdict == Verdict::Unfinished {
                report.remaining = if_known(base.distance(&replay.at))?;
            }
            if !report.verdict.passes() {
                let mut reversed = Replay::new(board.clone());
                slides.clone().for_each(|slide| reversed.play_reversed(slide));
                report.passes_reversed = reversed.ends_at(&goal);
            }
            if let Some(distance) = distance.filter(|_| report.verdict != Verdict::Optimal) {
                if_known(
                    marks.fill(base, board, distance, slides.clone(), solves_in).map(|()| None),
                )?;
            }
        }
        let (board, end, order) = (board.clone(), replay.at, base.order());
        Ok(Judgement {
            board,
            goal,
            end,
            notation,
            report,
            multi_tile_length,
            is_partial,
            slides,
            marks,
            order,
        })
    }

    /// The blank's directions, up to the first illegal move.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        let mut replay = Replay::new(self.board.clone());
        self.slides.clone().into_iter().flatten().map_while(move |slide| replay.play(slide))
    }

    /// The moves that led away from the goal, in order.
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
        let illegal = self.report.illegal_at.zip(self.slides.as_ref());
        let illegal = illegal.map(|(at, slides)| MovesError::Illegal { at, form: slides.form });
        illegal.or(self.report.unreadable.map(MovesError::Unreadable))
    }

    /// The named goal at which a failed answer's moves all end: its writer probably meant that one.
    #[must_use]
    pub fn other_goal(&self) -> Option<NamedGoal> {
        let made_all = || {
            self.report.length.is_some_and(|length| length > 0 && self.moves().count() == length)
        };
        let is_elsewhere = self.end != self.goal && made_all();
        let mut goals = NamedGoal::ALL.iter().copied().filter(|_| is_elsewhere);
        goals.find(|goal| self.end.cells().eq(goal.cells(self.end.size())))
    }
}

/// Where the moves lead, and how many runs in one direction the legal ones make.
fn replayed(board: &Puzzle, slides: Option<Slides<'_>>) -> (Replay<Puzzle>, usize) {
    // Most answers are legal letters for a 3×3 board, which slides without a branch.
    if let (Ok(start), Some(letters)) =
        (Board::try_from(board), slides.as_ref().and_then(Slides::letters))
        && let Ok(end) = start.apply(letters.clone())
    {
        let length = letters.clone().count();
        return (Replay { at: end.into(), length, illegal_at: None }, runs(letters));
    }
    let mut replay = Replay::new(board.clone());
    let runs = runs(slides.into_iter().flatten().filter_map(|slide| replay.play(slide)));
    (replay, runs)
}

fn runs(moves: impl Iterator<Item = Move>) -> usize {
    let mut last = None;
    moves.map(|direction| usize::from(last.replace(direction) != Some(direction))).sum()
}

/// For each move up to the last wasted one, the moves that were *not* better, or none if it was not
/// wasted. Half a byte a move keeps this smaller than the answer's text, however long that is.
#[derive(Clone, Debug, Default)]
struct Marks(Vec<u8>);

impl Marks {
    /// Grades the legal moves. `solves_in` is their number, if they end at the goal.
    fn fill<T: Distances<Board = Puzzle> + ?Sized>(
        &mut self,
        base: &T,
        board: &Puzzle,
        mut distance: u32,
        slides: Slides<'_>,
        solves_in: Option<usize>,
    ) -> Result<(), T::Error> {
        let (mut board, mut replay) = (board.clone(), Replay::new(board.clone()));
        for (at, direction) in slides.map_while(|slide| replay.play(slide)).enumerate() {
            // Once the moves left are just enough, none of them can be wasted.
            if solves_in == Some(at + distance as usize) {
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
