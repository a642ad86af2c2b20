//! An estimate that needs no table: Manhattan distance, plus linear conflicts.
//!
//! Tiles that stand in their home row cannot pass one another there. All but a longest rising
//! sequence of them must leave the row and come back, at two moves each. Columns are the same.

use alloc::vec;
use alloc::vec::Vec;

use crate::rules::Move;
use crate::value::Puzzle;

/// A row and a column, so that an axis is an index.
type Cell = [u8; 2];

/// The blank's home, which lies in no row or column.
const NOWHERE: Cell = [u8::MAX; 2];

/// A board, and what the estimate knows of it.
#[derive(Clone)]
pub struct Conflicts {
    sides: [u8; 2],
    /// The home of the tile on each cell, in reading order.
    homes: Vec<Cell>,
    blank: Cell,
    /// For each row, and for each column, how many tiles must leave it.
    leavers: [Vec<u8>; 2],
    /// For [`Conflicts::count_leavers`]: the least end of a rising sequence of each length.
    ends: Vec<u8>,
    pub estimate: u32,
}

/// What it takes to undo a slide.
#[derive(Clone, Copy)]
pub struct Undo {
    direction: Move,
    leavers: u8,
    estimate: u32,
}

impl Conflicts {
    pub fn new(board: &Puzzle, goal: &Puzzle) -> Conflicts {
        let size = board.size();
        let cell_at =
            |index: usize| [index / size.columns(), index % size.columns()].map(|n| n as u8);
        let mut home_of_tile = vec![NOWHERE; size.cell_count()];
        for (index, tile) in goal.cells().enumerate().filter(|&(_, tile)| tile != 0) {
            home_of_tile[usize::from(tile)] = cell_at(index);
        }
        let mut this = Conflicts {
            sides: [size.rows() as u8, size.columns() as u8],
            homes: board.cells().map(|tile| home_of_tile[usize::from(tile)]).collect(),
            blank: cell_at(board.blank()),
            leavers: [Vec::new(), Vec::new()],
            ends: Vec::new(),
            estimate: 0,
        };
        for axis in 0..2 {
            this.leavers[axis] =
                (0..this.sides[axis]).map(|line| this.count_leavers(axis, line)).collect();
            let tiles = this.homes.iter().enumerate().filter(|&(_, &home)| home != NOWHERE);
            let steps = tiles.map(|(index, home)| home[axis].abs_diff(cell_at(index)[axis]));
            this.estimate += steps.map(u32::from).sum::<u32>()
                + 2 * this.leavers[axis].iter().copied().map(u32::from).sum::<u32>();
        }
        this
    }

    pub fn longest_side(&self) -> usize {
        self.sides[0].max(self.sides[1]).into()
    }

    /// Moves the blank, unless it would leave the board or take the estimate above `limit`.
    #[inline]
    pub fn slide_within(&mut self, direction: Move, limit: u32) -> Option<Undo> {
        let axis = direction.axis();
        let to = self.blank;
        let from = self.beside_blank(direction);
        if from[axis] >= self.sides[axis] {
            return None;
        }
        let line = self.homes[self.index(from)][axis];
        let undo = Undo {
            direction,
            leavers: self.leavers[axis][usize::from(line)],
            estimate: self.estimate,
        };
        let estimate = self.estimate + u32::from(line.abs_diff(to[axis]))
            - u32::from(line.abs_diff(from[axis]));
        // Only the tile's home line can change, and only as the tile enters or leaves it.
        let may_ease = line == from[axis] && undo.leavers > 0;
        if estimate > limit && !may_ease {
            return None;
        }
        self.move_blank(from);
        self.estimate = estimate;
        if may_ease || line == to[axis] {
            let leavers = self.count_leavers(axis, line);
            self.leavers[axis][usize::from(line)] = leavers;
            self.estimate = estimate + 2 * u32::from(leavers) - 2 * u32::from(undo.leavers);
        }
        if self.estimate > limit {
            self.undo(undo);
            return None;
        }
        Some(undo)
    }

    #[inline]
    pub fn undo(&mut self, Undo { direction, leavers, estimate }: Undo) {
        let axis = direction.axis();
        let tile = self.beside_blank(direction.opposite());
        let line = self.homes[self.index(tile)][axis];
        self.leavers[axis][usize::from(line)] = leavers;
        self.move_blank(tile);
        self.estimate = estimate;
    }

    /// Off the board, the coordinate is at least the side.
    #[inline]
    fn beside_blank(&self, direction: Move) -> Cell {
        let [down, right] = [[-1, 0], [1, 0], [0, -1], [0, 1]][direction as usize];
        [self.blank[0].wrapping_add_signed(down), self.blank[1].wrapping_add_signed(right)]
    }

    #[inline]
    fn move_blank(&mut self, cell: Cell) {
        let old = self.index(self.blank);
        let new = self.index(cell);
        self.homes.swap(old, new);
        self.blank = cell;
    }

    #[inline]
    fn index(&self, [row, column]: Cell) -> usize {
        usize::from(row) * usize::from(self.sides[1]) + usize::from(column)
    }

    fn count_leavers(&mut self, axis: usize, line: u8) -> u8 {
        let mut leavers = 0;
        self.ends.clear();
        for along in 0..self.sides[1 - axis] {
            let home =
                self.homes[self.index(if axis == 0 { [line, along] } else { [along, line] })];
            if home[axis] != line {
                continue;
            }
            let place = home[1 - axis];
            if self.ends.last().is_none_or(|&end| end < place) {
                self.ends.push(place);
            } else {
                let len = self.ends.partition_point(|&end| end < place);
                self.ends[len] = place;
                leavers += 1;
            }
        }
        leavers
    }
}
