//! Every question, for a shape that is chosen at run time.

use core::ops::{RangeBounds, RangeInclusive};

use super::solver::Solver;
use crate::backend::file::error::TableError;
use crate::backend::file::rare::RareTurns;
use crate::backend::file::table::Table;
use crate::query::boards::{self, Scan, Sequence};
use crate::query::check;
use crate::query::distances::{Census, Distances};
use crate::query::hint::{self, Hint};
use crate::query::report::{Report, WastedMove};
use crate::query::solutions::Solutions;
use crate::query::until_error::UntilError;
use crate::rules::{Move, Position, Position3x3, Shape};
use crate::text::notation::Notation;
use crate::value::{Board, Grid, GridSolution, MoveSet, TieOrder};

/// What [`Solver`] is for the 8-puzzle, for any shape. Make one from a [`Table`], or from a
/// `Solver` so that the same code can serve 3×3 as well.
///
/// Each method is that of `Solver`, but fails with a [`TableError`] if the board has another shape
/// or the table is damaged where it looks. An iterator ends after its first error.
///
/// ```
/// # #[cfg(feature = "std")] {
/// use tilebase::table::{self, GridSolver, Table};
/// use tilebase::{Grid, Shape};
///
/// let bytes = table::build(Grid::standard(Shape::new(2, 4)?));
/// let solver = GridSolver::from(Table::from_bytes(&bytes)?);
/// let hardest = solver.boards(36..).next().unwrap()?;
/// assert_eq!(solver.hint(hardest)?.distance, Some(36));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct GridSolver<'a> {
    goal: Grid,
    order: TieOrder,
    source: Source<'a>,
}

#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no allocator to box with")]
enum Source<'a> {
    Embedded(Solver),
    File(Table<'a>),
}

impl<'a> From<Table<'a>> for GridSolver<'a> {
    fn from(table: Table<'a>) -> GridSolver<'a> {
        GridSolver { goal: table.goal(), order: TieOrder::STANDARD, source: Source::File(table) }
    }
}

impl From<Solver> for GridSolver<'_> {
    fn from(solver: Solver) -> Self {
        GridSolver {
            goal: solver.goal().into(),
            order: solver.tie_order(),
            source: Source::Embedded(solver),
        }
    }
}

impl<'a> GridSolver<'a> {
    /// This solver, under another [`TieOrder`].
    #[must_use = "this returns the new solver, and leaves the old one as it is"]
    pub const fn prefer(self, order: TieOrder) -> GridSolver<'a> {
        let source = match self.source {
            Source::Embedded(solver) => Source::Embedded(solver.prefer(order)),
            file @ Source::File(_) => file,
        };
        GridSolver { order, source, ..self }
    }

    /// This solver for another goal, if the shape and the blank's cell are the same. Such goals
    /// differ only in the names of the tiles, so one table serves them all.
    #[must_use = "this returns the new solver, and leaves the old one as it is"]
    pub fn with_goal(self, goal: Grid) -> Option<GridSolver<'a>> {
        (goal.shape() == self.goal.shape() && goal.blank() == self.goal.blank())
            .then_some(GridSolver { goal, ..self })
    }

    /// The goal, which also gives the shape.
    #[must_use]
    pub const fn goal(&self) -> Grid {
        self.goal
    }

    /// The tie order.
    #[must_use]
    pub const fn tie_order(&self) -> TieOrder {
        self.order
    }

    /// As [`Solver::solve`].
    pub fn solve(&self, board: Grid) -> Result<Option<GridSolution>, TableError> {
        let position = self.to_source(self.position(board)?);
        match &self.source {
            Source::Embedded(solver) => {
                Ok(solver.solve(Board(Position3x3::narrow(position))).map(Into::into))
            }
            Source::File(_) if !board.can_reach(self.goal) => Ok(None),
            Source::File(table) => table
                .walk(position, self.order, table.histogram().len() - 1)?
                .ok_or(TableError::Inconsistent)
                .map(Some),
        }
    }

    /// As [`Solver::distance`].
    pub fn distance(&self, board: Grid) -> Result<Option<u8>, TableError> {
        Ok(self.solve(board)?.map(|solution| solution.len() as u8))
    }

    /// As [`Solver::best_move`].
    pub fn best_move(&self, board: Grid) -> Result<Option<Move>, TableError> {
        Ok(self.solve(board)?.and_then(|solution| solution.iter().next()))
    }

    /// As [`Solver::solutions`].
    pub fn solutions(
        &self,
        board: Grid,
    ) -> impl Iterator<Item = Result<GridSolution, TableError>> + Clone + use<'a> {
        let (solver, steps) = (*self, [MoveSet::EMPTY; GridSolution::MAX_LEN]);
        let mut search = Distances::distance(self, &board.0)
            .map(|distance| Solutions::new(board.0, distance, steps));
        UntilError::new(move || {
            let search = search.as_mut().map_err(|error| *error)?;
            Ok(search.next(&solver)?.and_then(GridSolution::from_moves))
        })
    }

    /// As [`Solver::hint`].
    pub fn hint(&self, board: Grid) -> Result<Hint, TableError> {
        hint::hint(self, &board.0)
    }

    /// As [`Solver::check`].
    pub fn check(
        &self,
        board: Grid,
        answer: &str,
        notation: Notation,
        on_wasted: impl FnMut(WastedMove),
    ) -> Result<Report, TableError> {
        check::check_text(self, board.0, answer, notation, on_wasted)
    }

    /// As [`Solver::check_moves`].
    pub fn check_moves(
        &self,
        board: Grid,
        moves: impl IntoIterator<Item = Move>,
        on_wasted: impl FnMut(WastedMove),
    ) -> Result<Report, TableError> {
        check::check_moves(self, board.0, moves.into_iter(), on_wasted)
    }

    /// As [`Solver::histogram`].
    #[must_use]
    pub fn histogram(&self) -> &[u32] {
        match &self.source {
            Source::Embedded(solver) => solver.histogram(),
            Source::File(table) => table.histogram(),
        }
    }

    /// As [`Solver::count_boards`].
    #[must_use]
    pub fn count_boards(&self, distances: impl RangeBounds<u8>) -> u32 {
        boards::count(self.histogram(), distances)
    }

    /// As [`Solver::boards`].
    pub fn boards<R: RangeBounds<u8>>(
        &self,
        distances: R,
    ) -> impl Iterator<Item = Result<Grid, TableError>> + Clone + use<'a, R> {
        self.scan(None, boards::clamp(self.histogram(), distances))
    }

    /// As [`Solver::scrambles`], with the same boards for 3×3.
    pub fn scrambles<R: RangeBounds<u8>>(
        &self,
        distances: R,
        seed: u64,
    ) -> impl Iterator<Item = Result<Grid, TableError>> + Clone + use<'a, R> {
        self.scan(Some(seed), boards::clamp(self.histogram(), distances))
    }

    /// The boards at `distances`: in the order of a seed, or else by rank.
    pub(crate) fn scan(
        &self,
        seed: Option<u64>,
        distances: RangeInclusive<u8>,
    ) -> impl Iterator<Item = Result<Grid, TableError>> + Clone + use<'a> {
        let solver = *self;
        let goal = self.goal.0;
        let sequence = Sequence::new(goal.shape, seed);
        let mut rare = match &self.source {
            Source::File(table) => table
                .rare_ranks(&distances)
                .map(|ranks| (RareTurns::new(ranks), table.check_rare_ranks())),
            Source::Embedded(_) => None,
        };
        let mut scan = Scan::new(self, sequence, distances);
        UntilError::new(move || {
            let position = match (&mut rare, &solver.source) {
                (Some((turns, soundness)), Source::File(table)) => {
                    (*soundness)?;
                    let stored = |rank| Position::from_rank(goal.shape, rank);
                    let turn = turns.next(|rank| {
                        Some(sequence.turn_of(stored(rank)?.renamed(table.goal().0, goal)))
                    })?;
                    turn.and_then(|turn| sequence.at(turn, goal.shape, goal.parity(), u32::MAX))
                }
                // The same scan, but compiled for a constant shape.
                (_, Source::Embedded(embedded)) if Grid::from(embedded.goal()) == solver.goal => {
                    let Ok(position) = scan.next(embedded);
                    position
                }
                _ => scan.next(&solver)?,
            };
            Ok(position.map(Grid))
        })
    }

    fn position(&self, board: Grid) -> Result<Position, TableError> {
        let table = self.goal.shape();
        let shape = board.shape();
        if shape == table {
            Ok(board.0)
        } else {
            Err(TableError::OtherShape { table, board: shape })
        }
    }

    /// `position` with its tiles named as the source's goal names them.
    fn to_source(self, position: Position) -> Position {
        let goal = match &self.source {
            Source::Embedded(solver) => solver.goal().into(),
            Source::File(table) => table.goal(),
        };
        if goal == self.goal { position } else { position.renamed(self.goal.0, goal.0) }
    }
}

impl Distances for GridSolver<'_> {
    type Board = Position;
    type Error = TableError;

    fn goal(&self) -> Position {
        self.goal.0
    }

    fn order(&self) -> TieOrder {
        self.order
    }

    fn distance(&self, position: &Position) -> Result<Option<u32>, TableError> {
        Ok(self.distance(Grid(*position))?.map(u32::from))
    }

    fn nearer_moves(
        &self,
        position: &Position,
        distance: u32,
        moves: MoveSet,
    ) -> Result<MoveSet, TableError> {
        let position = self.to_source(*position);
        match &self.source {
            Source::Embedded(solver) => {
                solver.nearer_moves(&position, distance, moves).map_err(|never| match never {})
            }
            Source::File(table) => Ok(table.nearer_moves(position)?.and(moves)),
        }
    }

    fn dead_end(&self) -> Result<(), TableError> {
        Err(TableError::Inconsistent)
    }
}

impl Census for GridSolver<'_> {
    fn shape(&self) -> Shape {
        self.goal.shape()
    }

    fn histogram(&self) -> &[u32] {
        self.histogram()
    }

    fn lies_within(
        &self,
        position: Position,
        distances: &RangeInclusive<u8>,
    ) -> Result<bool, TableError> {
        match &self.source {
            Source::Embedded(solver) => solver
                .lies_within(self.to_source(position), distances)
                .map_err(|never| match never {}),
            Source::File(table) => table.lies_within(self.to_source(position), distances),
        }
    }
}
