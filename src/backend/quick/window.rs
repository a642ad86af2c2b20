//! Cells by their coordinates, and rectangles of them.

use crate::rules::{Move, Size};

/// A row and a column.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cell(pub [u8; 2]);

impl Cell {
    /// The next cell. A step off the top or the left wraps to 255, which no board has.
    pub fn step(self, direction: Move) -> Cell {
        let Cell([row, column]) = self;
        Cell(match direction {
            Move::Up => [row.wrapping_sub(1), column],
            Move::Down => [row + 1, column],
            Move::Left => [row, column.wrapping_sub(1)],
            Move::Right => [row, column + 1],
        })
    }

    /// The moves that lead nearer to `target`.
    pub fn towards(self, target: Cell) -> impl Iterator<Item = Move> {
        Move::ALL.into_iter().filter(move |&direction| {
            let order = target.0[direction.axis()].cmp(&self.0[direction.axis()]);
            if matches!(direction, Move::Up | Move::Left) { order.is_lt() } else { order.is_gt() }
        })
    }

    pub fn distance(self, other: Cell) -> usize {
        usize::from(self.0[0].abs_diff(other.0[0])) + usize::from(self.0[1].abs_diff(other.0[1]))
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Window {
    first: [u8; 2],
    sides: [u8; 2],
}

impl Window {
    pub fn whole(size: Size) -> Window {
        Window { first: [0, 0], sides: [size.rows() as u8, size.columns() as u8] }
    }

    /// The number of rows, and of columns.
    pub fn sides(self) -> [u8; 2] {
        self.sides
    }

    pub fn longest_side(self) -> u8 {
        self.sides[0].max(self.sides[1])
    }

    pub fn cell_count(self) -> usize {
        usize::from(self.sides[0]) * usize::from(self.sides[1])
    }

    pub fn contains(self, cell: Cell) -> bool {
        (0..2).all(|axis| cell.0[axis].wrapping_sub(self.first[axis]) < self.sides[axis])
    }

    /// The cell's row and column, counted from the window's first.
    pub fn coordinates(self, cell: Cell) -> [usize; 2] {
        [0, 1].map(|axis| usize::from(cell.0[axis] - self.first[axis]))
    }

    /// The cell's place in the window's reading order.
    pub fn index(self, cell: Cell) -> usize {
        let [row, column] = self.coordinates(cell);
        row * usize::from(self.sides[1]) + column
    }

    /// The inverse of [`Window::index`].
    pub fn cell(self, index: usize) -> Cell {
        let columns = usize::from(self.sides[1]);
        Cell([self.first[0] + (index / columns) as u8, self.first[1] + (index % columns) as u8])
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.first[0]..=self.limit(Move::Down)).flat_map(move |row| self.line(0, row))
    }

    /// The part of the window that is within so many rows and columns of one of its cells.
    pub fn around(self, Cell(cell): Cell, margin: u8) -> Window {
        Window::between(
            [0, 1].map(|axis| cell[axis].saturating_sub(margin).max(self.first[axis])),
            [0, 1].map(|axis| cell[axis].saturating_add(margin).min(self.last()[axis])),
        )
    }

    /// The window's cell that is nearest to any cell of the board.
    pub fn nearest(self, Cell(cell): Cell) -> Cell {
        Cell([0, 1].map(|axis| cell[axis].clamp(self.first[axis], self.last()[axis])))
    }

    /// The least window that holds both.
    pub fn union(self, other: Window) -> Window {
        Window::between(
            [0, 1].map(|axis| self.first[axis].min(other.first[axis])),
            [0, 1].map(|axis| self.last()[axis].max(other.last()[axis])),
        )
    }

    fn between(first: [u8; 2], last: [u8; 2]) -> Window {
        Window { first, sides: [0, 1].map(|axis| last[axis] - first[axis] + 1) }
    }

    fn last(self) -> [u8; 2] {
        [Move::Down, Move::Right].map(|side| self.limit(side))
    }

    /// The cells of the window that are next to `cell`, each with the move that leads there.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = (Move, Cell)> {
        let steps = Move::ALL.map(|direction| (direction, cell.step(direction)));
        steps.into_iter().filter(move |&(_, next)| self.contains(next))
    }

    /// The row (axis 0) or column (axis 1) with this coordinate, in reading order.
    fn line(self, axis: usize, coordinate: u8) -> impl DoubleEndedIterator<Item = Cell> {
        let first = self.first[1 - axis];
        (first..first + self.sides[1 - axis]).map(move |along| {
            Cell(if axis == 0 { [coordinate, along] } else { [along, coordinate] })
        })
    }

    /// The outermost line in a direction.
    pub fn edge(self, side: Move) -> impl DoubleEndedIterator<Item = Cell> {
        self.line(side.axis(), self.limit(side))
    }

    /// Of the two short sides, the farther from `cell`.
    pub fn far_side(self, cell: Cell) -> Move {
        let is_tall = self.sides[0] >= self.sides[1];
        let [one, other] = if is_tall { [Move::Up, Move::Down] } else { [Move::Left, Move::Right] };
        let gap = |side| self.limit(side).abs_diff(cell.0[side.axis()]);
        if gap(one) >= gap(other) { one } else { other }
    }

    /// The window without the outer lines whose cells are all done, down to the last window.
    pub fn shrunk(mut self, is_done: impl Fn(Cell) -> bool) -> Window {
        for side in Move::ALL {
            while self.sides[side.axis()] > self.least_side() && self.edge(side).all(&is_done) {
                self.first[side.axis()] += u8::from(matches!(side, Move::Up | Move::Left));
                self.sides[side.axis()] -= 1;
            }
        }
        self
    }

    /// Whether it shrinks no further: it is 3×3, or 2×2 on a board that has no room for that.
    pub fn is_last(self) -> bool {
        self.sides == [self.least_side(); 2]
    }

    fn least_side(self) -> u8 {
        self.sides[0].min(self.sides[1]).min(3)
    }

    fn limit(self, side: Move) -> u8 {
        match side {
            Move::Up | Move::Left => self.first[side.axis()],
            Move::Down | Move::Right => self.first[side.axis()] + self.sides[side.axis()] - 1,
        }
    }
}
