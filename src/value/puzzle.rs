//! A board of any size.

use alloc::boxed::Box;
use alloc::string::ToString;
use alloc::vec;
use core::{fmt, iter};

use super::board::Board;
use super::grid::Grid;
#[cfg(feature = "search")]
use super::named::Named;
use super::named_goal::NamedGoal;
use super::push::Push;
use super::sliding::{self, IllegalMove, Sliding};
use super::tile_name::TileName;
use super::validate::{self, PuzzleError};
use crate::rules::pad::pad;
use crate::rules::{Move, Shape, ShapeError, Size};

/// A board of any [`Size`], up to 255×255. It may be unsolvable, but it is never malformed. An
/// [`Engine`](crate::Engine) solves puzzles.
///
/// It needs the `alloc` feature.
///
/// It displays as a [`Grid`] does, and sorts by size first. Up to 12 cells, it does not allocate.
///
/// ```
/// use tilebase::{Move, Puzzle, Size};
///
/// let goal = Puzzle::standard(Size::FIFTEEN_PUZZLE);
/// let puzzle = goal.apply([Move::Up, Move::Left])?;
/// assert_eq!(puzzle.to_string(), "1 2 3 4/5 6 7 8/9 10 x 11/13 14 15 12");
/// assert_eq!(puzzle.move_of_tile(11), Some(Move::Right));
/// assert!(puzzle.can_reach(&goal) && !puzzle.is_solved());
/// # Ok::<(), tilebase::IllegalMove>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Puzzle(Cells);

/// Whatever fits a `Grid` is one, so the derived traits see each board in one form only.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Cells {
    Small(Grid),
    Large {
        size: Size,
        tiles: Box<[u16]>,
        blank: u16,
    },
    /// A `Target`, or a board that was read for one. The box keeps ordinary puzzles small.
    #[cfg(feature = "search")]
    Named {
        size: Size,
        named: Box<Named>,
        blank: u16,
    },
}

impl Puzzle {
    /// The puzzle with these cells in reading order, where 0 is the blank.
    ///
    /// # Errors
    ///
    /// Unless the cells are the numbers below the size's cell count, each once.
    ///
    /// ```
    /// # use tilebase::{Puzzle, Size};
    /// assert_eq!(Puzzle::new(Size::new(2, 2)?, &[1, 2, 0, 3])?.to_string(), "12/x3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(size: Size, cells: &[u16]) -> Result<Puzzle, PuzzleError> {
        if let Some(grid) = Shape::try_from(size).ok().and_then(|shape| small(shape, cells)) {
            return Ok(grid.into());
        }
        let blank = validate::blank_among(size, cells)?;
        Ok(Puzzle(Cells::Large { size, tiles: cells.into(), blank }))
    }

    /// [`Puzzle::new`], for cells that are known to hold each tile once.
    #[track_caller]
    pub(crate) fn of_valid(size: Size, cells: &[u16]) -> Puzzle {
        // `expect` would link the error's `Debug`.
        Puzzle::new(size, cells).unwrap_or_else(|_| unreachable!("each tile has one cell"))
    }

    /// A named goal at this size.
    ///
    /// ```
    /// # use tilebase::{NamedGoal, Puzzle, Size};
    /// let spiral = Puzzle::goal(Size::FIFTEEN_PUZZLE, NamedGoal::Spiral);
    /// assert_eq!(spiral.to_string(), "1 2 3 4/12 13 14 5/11 x 15 6/10 9 8 7");
    /// ```
    #[must_use]
    pub fn goal(size: Size, goal: NamedGoal) -> Puzzle {
        match Shape::try_from(size) {
            Ok(shape) => Grid::goal(shape, goal).into(),
            Err(_) => Puzzle::of_valid(size, &goal.cells(size).collect::<Box<[u16]>>()),
        }
    }

    /// The tiles in order, and then the blank.
    #[must_use]
    pub fn standard(size: Size) -> Puzzle {
        match size {
            Size::EIGHT_PUZZLE => Board::STANDARD.into(),
            _ => Puzzle::goal(size, NamedGoal::Standard),
        }
    }

    /// The rows and columns.
    #[must_use]
    #[inline]
    pub const fn size(&self) -> Size {
        match &self.0 {
            Cells::Small(grid) => grid.shape().size(),
            Cells::Large { size, .. } => *size,
            #[cfg(feature = "search")]
            Cells::Named { size, .. } => *size,
        }
    }

    /// The cells in reading order, where 0 is the blank.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = u16> + DoubleEndedIterator + Clone {
        (0..self.size().cell_count()).map(|cell| self.tile(cell))
    }

    /// The blank's cell, counted from 0 in reading order.
    #[must_use]
    #[inline]
    pub const fn blank(&self) -> usize {
        match &self.0 {
            Cells::Small(grid) => grid.blank(),
            Cells::Large { blank, .. } => *blank as usize,
            #[cfg(feature = "search")]
            Cells::Named { blank, .. } => *blank as usize,
        }
    }

    /// The tile at a row and a column, counted from 0, or `None` off the board. The blank is 0.
    ///
    /// ```
    /// # use tilebase::{Puzzle, Size};
    /// let goal = Puzzle::standard(Size::FIFTEEN_PUZZLE);
    /// assert_eq!((goal.tile_at(1, 2), goal.tile_at(0, 4)), (Some(7), None));
    /// assert_eq!((goal.place_of(7), goal.place_of(16)), (Some((1, 2)), None));
    /// ```
    #[must_use]
    pub fn tile_at(&self, row: usize, column: usize) -> Option<u16> {
        let size = self.size();
        let is_on_board = row < size.rows() && column < size.columns();
        is_on_board.then(|| self.tile(row * size.columns() + column))
    }

    /// The row and the column of a tile, or of the blank for 0, if the puzzle has it.
    #[must_use]
    pub fn place_of(&self, tile: u16) -> Option<(usize, usize)> {
        let columns = self.size().columns();
        self.cells().position(|held| held == tile).map(|cell| (cell / columns, cell % columns))
    }

    /// What a tile shows: its own number, unless the puzzle was read in the names of a `Target`.
    #[must_use]
    #[inline]
    pub fn name_of(&self, tile: u16) -> TileName<'_> {
        match (&self.0, tile) {
            #[cfg(feature = "search")]
            (Cells::Named { named, .. }, _) => named.name_of(tile),
            (_, 0) => TileName::Blank,
            _ => TileName::Number(tile),
        }
    }

    /// What each cell shows, in reading order.
    ///
    /// ```
    /// # use tilebase::Puzzle;
    /// let names: Vec<String> = "12/x3".parse::<Puzzle>()?.names().map(|name| name.to_string()).collect();
    /// assert_eq!(names, ["1", "2", "x", "3"]);
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    pub fn names(&self) -> impl ExactSizeIterator<Item = TileName<'_>> + Clone {
        self.cells().map(|tile| self.name_of(tile))
    }

    /// Whether it is a `Target` that is no ordinary board, or was read in the names of one.
    #[must_use]
    #[inline]
    pub const fn has_names(&self) -> bool {
        !matches!(self.0, Cells::Small(_) | Cells::Large { .. })
    }

    /// The most characters that a tile shows.
    pub(crate) fn longest_name(&self) -> usize {
        if !self.has_names() {
            return self.size().tile_digits();
        }
        let lengths = self.cells().map(|tile| self.spelling(tile).to_string().chars().count());
        lengths.max().unwrap_or(1)
    }

    /// [`Puzzle::name_of`], with the blank as its user wrote it.
    pub(crate) fn spelling(&self, tile: u16) -> TileName<'_> {
        match (&self.0, tile) {
            #[cfg(feature = "search")]
            (Cells::Named { named, .. }, 0) => {
                named.spelling(0).map_or(TileName::Blank, TileName::Word)
            }
            _ => self.name_of(tile),
        }
    }

    /// The moves that keep the blank on the board, in the order of [`Move::ALL`].
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        let size = self.size();
        let blank = self.blank();
        Move::ALL.into_iter().filter(move |&direction| size.neighbour(blank, direction).is_some())
    }

    /// The puzzle after the blank moves, or `None` if it would leave the board.
    #[must_use = "this returns the new puzzle, and leaves the old one as it is"]
    pub fn slide(&self, direction: Move) -> Option<Puzzle> {
        self.after(direction)
    }

    /// The puzzle after `tile` slides into the blank, or `None` if it is not next to the blank.
    ///
    /// ```
    /// # use tilebase::{Move, Puzzle, Size};
    /// let goal = Puzzle::standard(Size::FIFTEEN_PUZZLE);
    /// assert_eq!(goal.slide_tile(12), goal.slide(Move::Up));
    /// assert_eq!((goal.slide_tile(1), goal.slide_tile(0)), (None, None));
    /// ```
    #[must_use = "this returns the new puzzle, and leaves the old one as it is"]
    pub fn slide_tile(&self, tile: u16) -> Option<Puzzle> {
        self.slide(self.move_of_tile(tile)?)
    }

    /// The puzzle after a tap on `tile`, which pushes it and every tile between it and the blank.
    /// It is `None` unless the tile is in the blank's row or column.
    ///
    /// ```
    /// # use tilebase::{Move, Puzzle, Size};
    /// let goal = Puzzle::standard(Size::FIFTEEN_PUZZLE);
    /// assert_eq!(goal.push_tile(13), goal.apply([Move::Left; 3]).ok());
    /// assert_eq!(goal.push_of_tile(8).map(|push| (push.direction, push.tiles)), Some((Move::Up, 2)));
    /// assert_eq!((goal.push_tile(11), goal.push_tile(0)), (None, None));
    /// ```
    #[must_use = "this returns the new puzzle, and leaves the old one as it is"]
    pub fn push_tile(&self, tile: u16) -> Option<Puzzle> {
        self.apply(self.push_of_tile(tile)?).ok()
    }

    /// The push that [`Puzzle::push_tile`] makes.
    #[must_use]
    pub fn push_of_tile(&self, tile: u16) -> Option<Push> {
        let size = self.size();
        Move::ALL.into_iter().find_map(|direction| {
            let line =
                iter::successors(Some(self.blank()), |&cell| size.neighbour(cell, direction));
            let beyond_first = line.skip(1).position(|cell| self.tile(cell) == tile)?;
            Some(Push { direction, tiles: beyond_first as u8 + 1 })
        })
    }

    /// The puzzle after these moves. It copies the cells once, however many moves there are.
    ///
    /// # Errors
    ///
    /// The first move that would leave the board.
    pub fn apply(&self, moves: impl IntoIterator<Item = Move>) -> Result<Puzzle, IllegalMove> {
        self.clone().make_all(moves)
    }

    /// The move that slides `tile` into the blank, if it is next to the blank.
    #[must_use]
    pub fn move_of_tile(&self, tile: u16) -> Option<Move> {
        self.move_to(|cell| self.tile(cell) == tile)
    }

    /// The move that slides the tile at `cell` into the blank, if it is next to the blank.
    #[must_use]
    pub fn move_of_cell(&self, cell: usize) -> Option<Move> {
        self.move_to(|reached| reached == cell)
    }

    /// Whether this is the [standard](Puzzle::standard) goal. A board with named or equal tiles never
    /// is: ask whether it [`meets`](Puzzle::meets) its own.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        !self.has_names() && self.cells().eq(NamedGoal::Standard.cells(self.size()))
    }

    /// Whether each cell shows what `goal` wants there. Only a `Target` is met by several boards.
    #[must_use]
    #[inline]
    pub fn meets(&self, goal: &Puzzle) -> bool {
        if !self.has_names() && !goal.has_names() {
            return self == goal;
        }
        let fits = |(shown, wanted)| wanted == TileName::Free || shown == wanted;
        self.size() == goal.size() && self.names().zip(goal.names()).all(fits)
    }

    /// Whether moves can take this puzzle to the [standard](Puzzle::standard) goal. For a board with
    /// named or equal tiles, use [`can_reach`](Puzzle::can_reach).
    #[must_use]
    pub fn is_solvable(&self) -> bool {
        !self.has_names() && self.parity() == self.size().row_parity(self.size().cell_count() - 1)
    }

    /// Whether moves can take this puzzle to `goal`. They cannot if the sizes differ.
    #[must_use]
    pub fn can_reach(&self, goal: &Puzzle) -> bool {
        #[cfg(feature = "search")]
        if self.has_names() || goal.has_names() {
            return self.can_meet(goal);
        }
        self.size() == goal.size() && self.parity() == goal.parity()
    }

    /// As [`Grid::inversions`].
    #[must_use]
    pub fn inversions(&self) -> u32 {
        let tiles = match &self.0 {
            Cells::Small(grid) => return grid.inversions(),
            Cells::Large { tiles, .. } => tiles,
            #[cfg(feature = "search")]
            Cells::Named { named, .. } => &named.tiles,
        };
        // A Fenwick tree of the tiles seen so far, from the end: pair by pair would take seconds.
        let mut seen = vec![0; tiles.len()];
        let mut inversions = 0;
        for tile in tiles.iter().rev().map(|&tile| usize::from(tile)).filter(|&tile| tile > 0) {
            let mut below = tile - 1;
            while below > 0 {
                inversions += seen[below];
                below &= below - 1;
            }
            let mut above = tile;
            while above < seen.len() {
                seen[above] += 1;
                above += 1 << above.trailing_zeros();
            }
        }
        inversions
    }

    /// What no move changes.
    fn parity(&self) -> bool {
        (self.inversions() % 2 == 1) ^ self.size().row_parity(self.blank())
    }
}

#[cfg(feature = "search")]
impl Puzzle {
    /// The puzzle whose cells show these names. `blank` is the blank's cell.
    pub(crate) fn with_names(size: Size, cells: &[impl AsRef<str>], blank: usize) -> Puzzle {
        let named = Box::new(Named::new(cells, blank));
        Puzzle(Cells::Named { size, named, blank: blank as u16 })
    }

    /// The ordinary puzzle that shows the same, if there is one.
    pub(crate) fn as_ordinary(&self) -> Option<Puzzle> {
        let number = |name| match name {
            TileName::Blank => Some(0),
            TileName::Number(number @ 1..) => Some(number),
            _ => None,
        };
        Puzzle::new(self.size(), &self.names().map(number).collect::<Option<Box<[u16]>>>()?).ok()
    }

    /// The ordinary puzzle that has the same [`Puzzle::cells`].
    pub(crate) fn without_names(&self) -> Puzzle {
        Puzzle::of_valid(self.size(), &self.cells().collect::<Box<[u16]>>())
    }

    /// An ordinary `board` of the same size, whose tiles take this puzzle's names.
    pub(crate) fn lend_names(&self, board: Puzzle) -> Puzzle {
        let Cells::Named { size, named, .. } = &self.0 else { return board };
        let named = Box::new(named.rearranged(board.cells().collect()));
        Puzzle(Cells::Named { size: *size, named, blank: board.blank() as u16 })
    }
}

fn small(shape: Shape, cells: &[u16]) -> Option<Grid> {
    let mut bytes = [0; Shape::MAX_CELLS];
    let bytes = bytes.get_mut(..cells.len())?;
    for (byte, &tile) in bytes.iter_mut().zip(cells) {
        *byte = tile.try_into().ok()?;
    }
    Grid::new(shape, bytes).ok()
}

impl Sliding for Puzzle {
    fn size(&self) -> Size {
        self.size()
    }

    fn blank(&self) -> usize {
        self.blank()
    }

    #[inline]
    fn tile(&self, cell: usize) -> u16 {
        match &self.0 {
            Cells::Small(grid) => grid.0.tile(cell),
            Cells::Large { tiles, .. } => tiles[cell],
            #[cfg(feature = "search")]
            Cells::Named { named, .. } => named.tiles[cell],
        }
    }

    #[inline]
    fn name(&self, cell: usize) -> impl fmt::Display {
        self.name_of(self.tile(cell))
    }

    #[cfg(feature = "search")]
    #[inline]
    fn number(&self, cell: usize) -> Option<u16> {
        match self.name_of(self.tile(cell)) {
            TileName::Number(number) => Some(number),
            _ => None,
        }
    }

    #[cfg(feature = "search")]
    fn is_numbered(&self) -> bool {
        let is_number = |name| matches!(name, TileName::Number(_) | TileName::Blank);
        !self.has_names() || (self.names().all(is_number) && self.names_differ())
    }

    /// Names may have any number of digits, and the grammar of boards does not read them.
    #[cfg(feature = "search")]
    #[inline]
    fn answer_size(&self) -> Size {
        if self.has_names() { Size::LARGEST } else { self.size() }
    }

    #[inline]
    fn meets(&self, goal: &Puzzle) -> bool {
        self.meets(goal)
    }

    #[inline]
    fn make(&mut self, direction: Move) -> bool {
        let (size, tiles, blank) = match &mut self.0 {
            Cells::Small(grid) => return grid.0.make(direction),
            Cells::Large { size, tiles, blank } => (size, tiles, blank),
            #[cfg(feature = "search")]
            Cells::Named { size, named, blank } => (size, &mut named.tiles, blank),
        };
        let Some(cell) = size.neighbour((*blank).into(), direction) else { return false };
        tiles.swap((*blank).into(), cell);
        *blank = cell as u16;
        true
    }
}

impl From<Grid> for Puzzle {
    #[inline]
    fn from(grid: Grid) -> Puzzle {
        Puzzle(Cells::Small(grid))
    }
}

impl From<Board> for Puzzle {
    #[inline]
    fn from(board: Board) -> Puzzle {
        Grid::from(board).into()
    }
}

impl TryFrom<&Puzzle> for Grid {
    type Error = ShapeError;

    /// Fails if the puzzle has more than 12 cells, or has names.
    #[inline]
    fn try_from(puzzle: &Puzzle) -> Result<Grid, ShapeError> {
        match &puzzle.0 {
            Cells::Small(grid) => Ok(*grid),
            _ => Err(Shape::refusal(puzzle.size().rows(), puzzle.size().columns())),
        }
    }
}

impl TryFrom<&Puzzle> for Board {
    type Error = PuzzleError;

    /// Fails unless the puzzle is an ordinary 3×3 one.
    #[inline]
    fn try_from(puzzle: &Puzzle) -> Result<Board, PuzzleError> {
        let board = Grid::try_from(puzzle).ok().and_then(|grid| grid.try_into().ok());
        board.ok_or(PuzzleError::OtherShape { found: puzzle.size(), wanted: Size::EIGHT_PUZZLE })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cells::Small(grid) => grid.fmt(f),
            Cells::Large { .. } => pad(f, &|f| sliding::write_cells(self, f)),
            #[cfg(feature = "search")]
            Cells::Named { size, .. } => pad(f, &|f| {
                self.cells().enumerate().try_for_each(|(cell, tile)| {
                    if cell > 0 {
                        f.write_char(if cell % size.columns() == 0 { '/' } else { ' ' })?;
                    }
                    write!(f, "{}", self.spelling(tile))
                })
            }),
        }
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle(\"{self}\")")
    }
}
