//! The estimate for any size, which needs no table: how far each tile is from the smallest
//! rectangle that holds all the cells on which it may end.

use alloc::vec;
use alloc::vec::Vec;

use super::search::Estimated;
use crate::value::{Classes, Puzzle};

/// A row and a column.
type Point = [u8; 2];

#[derive(Clone, Copy)]
struct Rectangle {
    first: Point,
    last: Point,
}

impl Rectangle {
    const EMPTY: Rectangle = Rectangle { first: [u8::MAX; 2], last: [0; 2] };

    fn with(self, other: Rectangle) -> Rectangle {
        Rectangle {
            first: [0, 1].map(|axis| self.first[axis].min(other.first[axis])),
            last: [0, 1].map(|axis| self.last[axis].max(other.last[axis])),
        }
    }

    #[inline(always)]
    fn distance(self, point: Point) -> u32 {
        // The way to both ends of a side is its length, and twice the way to the nearer.
        let twice = |axis: usize| {
            let [first, last, at] = [self.first, self.last, point].map(|at| i32::from(at[axis]));
            (at - first).abs() + (last - at).abs() - (last - first)
        };
        (twice(0) + twice(1)) as u32 / 2
    }
}

pub struct Boxes {
    /// For each cell, where it is and what it wants.
    cells: Vec<(Point, Option<u16>)>,
    /// For each class, its rectangle, and whether some of its tiles end on free cells.
    classes: Vec<(Rectangle, bool)>,
}

impl Boxes {
    pub fn new(classes: &Classes) -> Boxes {
        let columns = classes.size.columns();
        let point = |cell: usize| [(cell / columns) as u8, (cell % columns) as u8];
        let cells: Vec<_> = (0..).map(point).zip(classes.wanted.iter().copied()).collect();

        let mut spare_tiles = vec![0; classes.count()];
        for &class in &classes.of_tile {
            spare_tiles[usize::from(class)] += 1;
        }
        let mut wanted = vec![Rectangle::EMPTY; classes.count()];
        let mut free = Rectangle::EMPTY;
        for &(point, class) in &cells {
            let cell = Rectangle { first: point, last: point };
            if let Some(class) = class.map(usize::from) {
                wanted[class] = wanted[class].with(cell);
                spare_tiles[class] -= 1;
            } else {
                free = free.with(cell);
            }
        }
        let ends = |(wanted, spare_tiles): (Rectangle, u32)| match spare_tiles {
            0 => (wanted, false),
            _ => (wanted.with(free), true),
        };
        Boxes { cells, classes: wanted.into_iter().zip(spare_tiles).map(ends).collect() }
    }

    pub fn position(&self, board: &Puzzle, classes: &Classes) -> (Position<'_>, u32) {
        let class_at: Vec<u16> =
            board.cells().map(|tile| classes.of_tile[usize::from(tile)]).collect();
        let tiles = class_at.iter().enumerate().filter(|&(_, &class)| class != 0);
        let sum = tiles.map(|(cell, &class)| self.moves(class, cell)).sum();
        (Position { boxes: self, class_at }, sum)
    }

    /// At most the moves that a tile needs, and 0 only if it may stay on the cell.
    #[inline(always)]
    fn moves(&self, class: u16, cell: usize) -> u32 {
        let (point, wanted) = self.cells[cell];
        let (rectangle, has_spare_tiles) = self.classes[usize::from(class)];
        let may_stay = wanted.map_or(has_spare_tiles, |wanted| wanted == class);
        rectangle.distance(point).max(u32::from(!may_stay))
    }
}

/// A lower bound on the tiles that must slide, which is the same whatever databases have been built.
pub fn estimate(board: &Puzzle, classes: &Classes) -> u32 {
    let boxes = Boxes::new(classes);
    let (position, sum) = boxes.position(board, classes);
    position.estimate(sum, board.blank())
}

#[derive(Clone)]
pub struct Position<'a> {
    boxes: &'a Boxes,
    class_at: Vec<u16>,
}

impl Estimated for Position<'_> {
    /// The sum of the tiles' distances.
    type Totals = u32;
    type Change = ();

    #[inline(always)]
    fn estimate(&self, sum: u32, blank: usize) -> u32 {
        sum.max(self.boxes.moves(0, blank))
    }

    #[inline(always)]
    fn foresee(&self, sum: u32, blank: usize, to: usize) -> (u32, ()) {
        let class = self.class_at[to];
        (sum + self.boxes.moves(class, blank) - self.boxes.moves(class, to), ())
    }

    #[inline(always)]
    fn slide(&mut self, blank: usize, to: usize, (): ()) {
        self.class_at[blank] = self.class_at[to];
    }
}
