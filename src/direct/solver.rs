//! Every question about the 8-puzzle, for any goal and tie order.

use core::convert::Infallible;
use core::ops::RangeBounds;
use core::{fmt, iter};

use crate::backend::embedded::batch::{self, VectorPath};
use crate::backend::embedded::parent_table::ParentTable;
use crate::backend::embedded::small::SmallTable;
use crate::backend::embedded::{self, walk};
use crate::layout::fold::Home;
use crate::query::boards::{self, Scan, Sequence};
use crate::query::check;
use crate::query::distances::{Census, Distances};
use crate::query::hint::{self, Hint};
use crate::query::report::{Report, WastedMove};
use crate::query::solutions::Solutions;
use crate::rules::{Move, Position, Position3x3, Shape};
use crate::text::notation::Notation;
use crate::value::{Board, MoveSet, Solution, TieOrder};

/// The 8-puzzle, solved for one goal: solutions, hints, grading, scrambles and statistics.
///
/// Making one does no search and reads no table. Made at run time it links every table, since any
/// might be needed; made in a `const`, only those of its goal. See also [`tiny::solver`].
///
/// ```
/// use tilebase::{Board, Solver};
///
/// const SPIRAL: Solver = Solver::new(Board::SPIRAL);
///
/// let board = SPIRAL.scrambles(20..=20, 7).next().unwrap();
/// assert_eq!(SPIRAL.solve(board).unwrap().len(), 20);
/// ```
///
/// [`tiny::solver`]: crate::tiny::solver
#[derive(Clone, Copy)]
pub struct Solver {
    small: SmallTable,
    /// The faster table, if this solver may link it and there is one for this goal.
    parents: Option<ParentTable>,
    /// Its walk. Queries hide `parents` from the optimiser, which would link a direct call even
    /// where there is no such table.
    walk: Option<fn(ParentTable, Position3x3) -> Option<Solution>>,
}

impl Solver {
    /// The solver for `goal`, under the standard tie order.
    #[must_use]
    #[inline]
    pub const fn new(goal: Board) -> Solver {
        let parents = ParentTable::to(goal.0);
        let walk = if parents.is_some() { Some(walk::solve as _) } else { None };
        Solver { small: SmallTable::new(goal.0), parents, walk }
    }

    #[inline]
    pub(crate) const fn small(small: SmallTable) -> Solver {
        Solver { small, parents: None, walk: None }
    }

    /// This solver, under another [`TieOrder`].
    #[must_use = "this returns the new solver, and leaves the old one as it is"]
    #[inline]
    pub const fn prefer(self, order: TieOrder) -> Solver {
        Solver { small: self.small.prefer(order), ..self }
    }

    /// The goal.
    #[must_use]
    pub const fn goal(&self) -> Board {
        Board(self.small.goal)
    }

    /// The tie order.
    #[must_use]
    pub const fn tie_order(&self) -> TieOrder {
        self.small.order
    }

    /// The first shortest solution in tie order, or `None` if the board cannot reach the goal.
    #[must_use]
    #[inline]
    pub fn solve(&self, board: Board) -> Option<Solution> {
        match self.parents {
            Some(table) if self.small.order.is_standard() => walk::solve(table, board.0),
            _ => self.small.solve(board.0),
        }
    }

    /// [`Solver::solve`] for each board. In the standard order it walks them in step, as
    /// [`solve_many`](crate::solve_many) does: to any goal with the `fast` feature, and to the
    /// standard goal without.
    ///
    /// # Panics
    ///
    /// If the slices differ in length.
    #[track_caller]
    #[inline]
    pub fn solve_many(&self, boards: &[Board], solutions: &mut [Option<Solution>]) {
        self.solve_many_on(VectorPath::widest(), boards, solutions);
    }

    /// [`Solver::solve_many`] on one path, for tests and benchmarks that compare them.
    ///
    /// # Panics
    ///
    /// If it needs the path and that is not [available](VectorPath::is_available), or the slices
    /// differ in length.
    ///
    /// ```
    /// use tilebase::{Board, Solver, VectorPath};
    ///
    /// let (solver, mut solutions) = (Solver::new(Board::BLANK_FIRST), [None]);
    /// solver.solve_many_on(VectorPath::Portable, &[Board::STANDARD], &mut solutions);
    /// assert_eq!(solutions, [solver.solve(Board::STANDARD)]);
    /// ```
    #[track_caller]
    #[inline]
    pub fn solve_many_on(
        &self,
        path: VectorPath,
        boards: &[Board],
        solutions: &mut [Option<Solution>],
    ) {
        match self.parents {
            Some(table) if self.small.order.is_standard() => {
                path.solve_from(table, boards, solutions)
            }
            _ => {
                batch::assert_same_length(boards, solutions);
                for (&board, solution) in boards.iter().zip(solutions) {
                    *solution = self.solve(board);
                }
            }
        }
    }

    /// The length of a shortest solution, or `None` if the board cannot reach the goal.
    #[must_use]
    #[inline]
    pub fn distance(&self, board: Board) -> Option<u8> {
        // Every order gives the same length.
        let solution = self
            .parents
            .map_or_else(|| self.small.solve(board.0), |table| walk::solve(table, board.0));
        solution.map(|solution| solution.len() as u8)
    }

    /// The first move of [`Solver::solve`], or `None` if the board is solved or cannot be.
    ///
    /// ```
    /// # use tilebase::{Board, Move, Solver};
    /// assert_eq!(Solver::new(Board::SPIRAL).best_move("1238x4765".parse()?), None);
    /// assert_eq!(Solver::new(Board::SPIRAL).best_move("123x84765".parse()?), Some(Move::Right));
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn best_move(&self, board: Board) -> Option<Move> {
        self.solve(board)?.iter().next()
    }

    /// Every shortest solution, in tie order, without allocating.
    ///
    /// ```
    /// # use tilebase::{Board, Solver};
    /// let board: Board = "hardest-1".parse()?;
    /// assert_eq!(Solver::default().solutions(board).count(), 40);
    /// assert_eq!(Solver::default().solutions(board).next(), board.solve());
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[inline]
    pub fn solutions(&self, board: Board) -> impl Iterator<Item = Solution> + Clone + use<> {
        let solver = *self;
        let distance = self.distance(board).map(u32::from);
        let mut search =
            Solutions::new(board.0.widen(), distance, [MoveSet::EMPTY; Solution::MAX_LEN]);
        iter::from_fn(move || {
            let Ok(moves) = search.next(&solver);
            Solution::from_moves(moves?)
        })
    }

    /// The distance, the number of shortest solutions, and where each legal move leads.
    #[must_use]
    #[inline]
    pub fn hint(&self, board: Board) -> Hint {
        hint::embedded(self, &self.small, board.0)
    }

    /// Judges a written answer: moves in `notation`, or `unsolvable` (or `-1`). Any solution
    /// passes, not only the one that [`Solver::solve`] gives. `on_wasted` hears of each move that
    /// led away from the goal.
    ///
    /// ```
    /// use tilebase::{Move, Notation, Solver, Verdict};
    ///
    /// let mut wasted = Vec::new();
    /// let board = "1234567x8".parse()?;
    /// let report = Solver::default().check(board, "Left, Right, Right", Notation::Words, |w| wasted.push(w));
    /// assert_eq!((report.verdict, report.excess), (Verdict::Longer, Some(2)));
    /// assert!(wasted[0].at == 1 && wasted[0].better().eq([Move::Right]));
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    pub fn check(
        &self,
        board: Board,
        answer: &str,
        notation: Notation,
        on_wasted: impl FnMut(WastedMove),
    ) -> Report {
        let Ok(report) = check::check_text(self, board.0.widen(), answer, notation, on_wasted);
        report
    }

    /// [`Solver::check`], for moves that are not text.
    ///
    /// ```
    /// # use tilebase::{Board, Move, Solver};
    /// let report = Solver::default().check_moves(Board::STANDARD, [Move::Up, Move::Right], |_| {});
    /// assert_eq!(report.illegal_at, Some(2));
    /// ```
    pub fn check_moves(
        &self,
        board: Board,
        moves: impl IntoIterator<Item = Move>,
        on_wasted: impl FnMut(WastedMove),
    ) -> Report {
        let Ok(report) = check::check_moves(self, board.0.widen(), moves.into_iter(), on_wasted);
        report
    }

    /// The number of boards at each distance, from 0 to the greatest.
    ///
    /// ```
    /// assert_eq!(tilebase::Solver::default().histogram()[29..], [760, 221, 2]);
    /// ```
    #[must_use]
    pub const fn histogram(&self) -> &'static [u32] {
        embedded::histogram(Home::of(self.small.goal.blank))
    }

    /// The number of boards at these distances.
    ///
    /// ```
    /// assert_eq!(tilebase::Solver::default().count_boards(..), 181_440);
    /// ```
    #[must_use]
    pub fn count_boards(&self, distances: impl RangeBounds<u8>) -> u32 {
        boards::count(self.histogram(), distances)
    }

    /// Every board at these distances, in rank order.
    ///
    /// ```
    /// let hardest: Vec<String> = tilebase::Solver::default().boards(31..).map(|b| b.to_string()).collect();
    /// assert_eq!(hardest, ["64785x321", "8672543x1"]);
    /// ```
    pub fn boards<R: RangeBounds<u8>>(
        &self,
        distances: R,
    ) -> impl Iterator<Item = Board> + Clone + use<R> {
        self.scan(None, distances)
    }

    /// Every board at these distances, in the order that `seed` shuffles them into. So the first
    /// few are a uniform draw without repeats.
    ///
    /// The seed is the only randomness: take it from a timer, a sensor or a generator. It gives
    /// the same boards on every platform and in every release.
    ///
    /// ```
    /// let solver = tilebase::Solver::default();
    /// for board in solver.scrambles(10..=15, 2026).take(3) {
    ///     assert!(matches!(board.distance(), Some(10..=15)));
    /// }
    /// ```
    pub fn scrambles<R: RangeBounds<u8>>(
        &self,
        distances: R,
        seed: u64,
    ) -> impl Iterator<Item = Board> + Clone + use<R> {
        self.scan(Some(seed), distances)
    }

    /// The boards at `distances`: in the order of a seed, or else by rank.
    pub(crate) fn scan<R: RangeBounds<u8>>(
        &self,
        seed: Option<u64>,
        distances: R,
    ) -> impl Iterator<Item = Board> + Clone + use<R> {
        let solver = *self;
        let mut scan = Scan::new(self, Sequence::new(Shape::EIGHT_PUZZLE, seed), distances);
        #[cfg(fast)]
        let mut lookahead = self.parents.and_then(|table| boards::Lookahead::new(&scan, table));
        iter::from_fn(move || {
            #[cfg(fast)]
            if let Some(lookahead) = &mut lookahead {
                return lookahead.next(&mut scan);
            }
            let Ok(position) = scan.next(&solver);
            Some(Board(Position3x3::narrow(position?)))
        })
    }
}

impl Distances for Solver {
    type Board = Position;
    type Error = Infallible;

    #[inline]
    fn goal(&self) -> Position {
        self.small.goal.widen()
    }

    #[inline]
    fn order(&self) -> TieOrder {
        self.small.order
    }

    #[inline]
    fn distance(&self, position: &Position) -> Result<Option<u32>, Infallible> {
        let position = Position3x3::narrow(*position);
        let solution = match self.parents.zip(self.walk) {
            Some((table, walk)) => walk(table, position),
            None => self.small.solve(position),
        };
        Ok(solution.map(|solution| solution.len() as u32))
    }

    #[inline]
    fn nearer_moves(
        &self,
        position: &Position,
        _: u32,
        moves: MoveSet,
    ) -> Result<MoveSet, Infallible> {
        Ok(self.small.nearer_moves(Position3x3::narrow(*position)).and(moves))
    }
}

impl Census for Solver {
    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::EIGHT_PUZZLE
    }

    #[inline]
    fn histogram(&self) -> &[u32] {
        self.histogram()
    }
}

impl Default for Solver {
    /// The solver for [`Board::STANDARD`].
    fn default() -> Solver {
        const { Solver::new(Board::STANDARD) }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("goal", &self.goal())
            .field("order", &self.small.order)
            .finish_non_exhaustive()
    }
}
