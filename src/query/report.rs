//! What is said of an answer.

use core::fmt;

use crate::rules::Move;
use crate::rules::pad::pad_str;
use crate::text::error::ParseError;
use crate::value::{Grid, MoveSet, Push, TieOrder};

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
    /// A solution, where the distance is not known because no search found it.
    Solved,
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
        matches!(self, Verdict::Optimal | Verdict::Longer | Verdict::Solved)
    }

    /// Its name, in lower case.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Verdict::Optimal => "optimal",
            Verdict::Longer => "longer",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal => "illegal",
            Verdict::Wrong => "wrong",
            Verdict::Unreadable => "unreadable",
            Verdict::Solved => "solved",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad_str(f, self.name())
    }
}

/// The judgement of one answer, from [`Solver::check`](crate::Solver::check). For boards of any
/// size, distances are `u32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report<Distance = u8> {
    /// What the answer amounts to.
    pub verdict: Verdict,
    /// The number of moves in the answer, if it is moves.
    pub length: Option<usize>,
    /// The board's distance, or `None` if it is unsolvable or no search found it.
    pub distance: Option<Distance>,
    /// How many moves longer than a shortest solution the answer is, if it is a solution.
    pub excess: Option<usize>,
    /// The distance that is left after an [unfinished](Verdict::Unfinished) answer.
    pub remaining: Option<Distance>,
    /// The position of the first illegal move, counted from 1.
    pub illegal_at: Option<usize>,
    /// Why the answer is [unreadable](Verdict::Unreadable).
    pub unreadable: Option<ParseError>,
    /// Whether the answer fails, but would pass with every direction reversed: its writer
    /// probably named the tile's direction for the blank's, or the other way round.
    pub passes_reversed: bool,
}

impl<Distance: Copy + Default> Report<Distance> {
    /// The distance from where the answer's moves end, if they are all legal and it is known.
    ///
    /// ```
    /// # use tilebase::{Notation, Solver};
    /// let report = Solver::default().check("1234567x8".parse()?, "r", Notation::Letters, |_| {});
    /// assert_eq!(report.distance_at_end(), Some(0));
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    pub fn distance_at_end(&self) -> Option<Distance> {
        let ends_at_goal = self.length.is_some() && self.verdict.passes();
        self.remaining.or(ends_at_goal.then(Distance::default))
    }
}

impl Report<u32> {
    pub(super) const fn new(verdict: Verdict, distance: Option<u32>) -> Self {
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

    /// The report for a board that has a complete table, and so a distance below 256.
    pub(super) fn narrow(self) -> Report {
        Report {
            verdict: self.verdict,
            length: self.length,
            distance: self.distance.map(|distance| distance as u8),
            excess: self.excess,
            remaining: self.remaining.map(|distance| distance as u8),
            illegal_at: self.illegal_at,
            unreadable: self.unreadable,
            passes_reversed: self.passes_reversed,
        }
    }
}

/// A move that did not lead nearer to the goal. It costs two moves, or as a push perhaps one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WastedMove<Board = Grid> {
    /// Its position in the answer, counted from 1.
    pub at: usize,
    /// The move that was made.
    pub direction: Move,
    /// The same direction, with how many tiles slid.
    pub push: Push,
    /// The board just before it.
    pub board: Board,
    pub(super) better: MoveSet,
    pub(super) order: TieOrder,
}

impl<Board> WastedMove<Board> {
    /// The moves that would have led nearer, in tie order. There are none if the board was solved.
    pub fn better(&self) -> impl Iterator<Item = Move> + Clone + use<Board> {
        self.better_pushes().map(|push| push.direction)
    }

    /// The same moves, with how many tiles each slides.
    pub fn better_pushes(&self) -> impl Iterator<Item = Push> + Clone + use<Board> {
        self.better.pushes(self.order)
    }
}
