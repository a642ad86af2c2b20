//! Judging an answer for a board of any size.

use alloc::vec::Vec;

use super::check;
use super::distances::Distances;
use super::replay::Replay;
use super::report::{Report, WastedMove};
use crate::text::moves::{Answer, Slides};
use crate::text::notation::Notation;
use crate::value::move_set::MoveSet;
use crate::value::puzzle::Puzzle;
use crate::value::tie_order::TieOrder;

/// What [`Engine::check`](crate::Engine::check) found of an answer, whose text it borrows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judgement<'a> {
    /// The board that the answer is for.
    pub board: Puzzle,
    /// Its goal.
    pub goal: Puzzle,
    /// The notation in which the answer was read.
    pub notation: Notation,
    /// The verdict, and its figures.
    pub report: Report<u32>,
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
        let (goal, distance, mut marks) = (base.goal(), base.distance(board)?, Marks::default());
        let (report, slides) = match Answer::parse(text, notation, board.size()) {
            Ok(Answer::Slides(slides)) => {
                let mut replay = Replay::new(board.clone());
                slides.clone().for_each(|slide| replay.play(slide));
                let solves_in = (replay.at == goal).then_some(replay.length);
                let remaining = distance
                    .map(|distance| marks.fill(base, board, distance, slides.clone(), solves_in))
                    .transpose()?;
                (check::of_replay(&replay, &goal, distance, remaining), Some(slides))
            }
            other => (check::without_moves(other.err(), distance), None),
        };
        let (board, order) = (board.clone(), base.order());
        Ok(Judgement { board, goal, notation, report, slides, marks, order })
    }

    /// The moves that led away from the goal, in order.
    pub fn wasted(&self) -> impl Iterator<Item = WastedMove<Puzzle>> + Clone {
        let mut replay = Replay::new(self.board.clone());
        let marked = self.slides.clone().into_iter().flatten().take(self.marks.len());
        marked.filter_map(move |slide| {
            let wasted = self.marks.get(replay.length).zip(replay.legal(slide));
            let wasted = wasted.map(|(better, direction)| WastedMove {
                at: replay.length + 1,
                direction,
                board: replay.at.clone(),
                better,
                order: self.order,
            });
            replay.play(slide);
            wasted
        })
    }
}

/// For each move up to the last wasted one, the moves that were *not* better, or none if it was not
/// wasted. Half a byte a move keeps this smaller than the answer's text, however long that is.
#[derive(Clone, Debug, Default)]
struct Marks(Vec<u8>);

impl Marks {
    /// Grades the legal moves, and gives the distance at which they end. `solves_in` is their
    /// number, if they end at the goal.
    fn fill<T: Distances<Board = Puzzle> + ?Sized>(
        &mut self,
        base: &T,
        board: &Puzzle,
        mut distance: u32,
        slides: Slides<'_>,
        solves_in: Option<usize>,
    ) -> Result<u32, T::Error> {
        let mut replay = Replay::new(board.clone());
        for slide in slides {
            // Once the moves left are just enough, none of them can be wasted.
            if solves_in == Some(replay.length + distance as usize) {
                return Ok(0);
            }
            let Some(direction) = replay.legal(slide) else { break };
            if let Some(better) = check::grade(base, &replay.at, &mut distance, direction)? {
                self.set(replay.length, better);
            }
            replay.play(slide);
        }
        Ok(distance)
    }

    fn set(&mut self, at: usize, better: MoveSet) {
        self.0.resize(at / 2 + 1, 0);
        self.0[at / 2] |= better.complement().bits() << (at % 2 * 4);
    }

    fn get(&self, at: usize) -> Option<MoveSet> {
        let others = MoveSet::from_bits(self.0.get(at / 2)? >> (at % 2 * 4));
        (others != MoveSet::EMPTY).then_some(others.complement())
    }

    fn len(&self) -> usize {
        2 * self.0.len()
    }
}
