//! A window on which moves are cheap to make and to take back.

use alloc::vec;
use alloc::vec::Vec;

use crate::backend::quick::game::Game;
use crate::rules::Move;

/// The cost of a tile that is one cell from home. Costs are fine enough to take fractions of.
pub const UNIT: i64 = 256;

/// For a tile's rows from home times its columns. Where two trails of the blank cross, this tells
/// which was laid last, and so must be taken up first.
const DIAGONAL: i64 = 16;

/// The rows and the columns from a tile to its home.
type Offset = [i16; 2];

const WALL: Offset = [i16::MAX; 2];

/// The window's cells in reading order, with a wall all round.
pub struct Field {
    offsets: Vec<Offset>,
    /// What each move adds to a cell's index, with wrapping.
    steps: [usize; 4],
    pub blank: usize,
}

impl Field {
    pub fn new(game: &Game) -> Field {
        let window = game.window();
        let [rows, columns] = window.sides().map(|side| usize::from(side) + 2);
        let index = |[row, column]: [usize; 2]| (row + 1) * columns + column + 1;
        let mut offsets = vec![WALL; rows * columns];
        for cell in window.cells() {
            let home = game.home_at(cell);
            offsets[index(window.coordinates(cell))] =
                [0, 1].map(|axis| i16::from(home.0[axis]) - i16::from(cell.0[axis]));
        }
        let blank = index(window.coordinates(game.blank()));
        offsets[blank] = [0, 0];
        Field { offsets, steps: [columns.wrapping_neg(), columns, usize::MAX, 1], blank }
    }

    /// The number of cells, with the wall's.
    pub fn cell_count(&self) -> usize {
        self.offsets.len()
    }

    /// The sum of the tiles' costs, before any move. A tile costs about the square of its distance.
    pub fn score(&self) -> i64 {
        let tiles = self.offsets.iter().filter(|&&offset| offset != WALL);
        let costs = tiles.map(|offset| {
            let [rows, columns] = offset.map(|along| i64::from(along.abs()));
            UNIT * (rows.pow(2) + columns.pow(2)) + DIAGONAL * rows * columns
        });
        costs.sum()
    }

    /// The next cell, unless that is in the wall.
    #[inline(always)]
    pub fn neighbour(&self, cell: usize, direction: Move) -> Option<usize> {
        let next = cell.wrapping_add(self.steps[direction as usize]);
        (self.offsets[next] != WALL).then_some(next)
    }

    /// What the score gains when the blank goes in this direction, to `cell`.
    #[inline(always)]
    pub fn change(&self, cell: usize, direction: Move) -> i64 {
        let offset = self.offsets[cell].map(i64::from);
        let axis = direction.axis();
        let before = offset[axis].abs();
        let after = (offset[axis] + i64::from(SHIFTS[direction as usize][axis])).abs();
        (after - before) * (UNIT * (after + before) + DIAGONAL * offset[1 - axis].abs())
    }

    #[inline(always)]
    pub fn slide(&mut self, direction: Move) {
        let next = self.blank.wrapping_add(self.steps[direction as usize]);
        let [rows, columns] = self.offsets[next];
        let shift = SHIFTS[direction as usize];
        self.offsets[self.blank] = [rows + shift[0], columns + shift[1]];
        self.blank = next;
    }
}

/// What each move of the blank adds to the offset of the tile that it passes.
const SHIFTS: [Offset; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];
