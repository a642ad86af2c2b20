//! The search for any size in the multi-tile metric, with no table.
//!
//! A push takes at most one tile over each *gap* between two rows, or between two columns. So an
//! axis needs as many pushes as the most tiles that must cross one of its gaps. The pushes of a
//! shortest solution alternate between the axes, and so each axis has half of those that are left.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::deepen::{Bounded, Found};
use super::meter::{Halt, Meter};
use crate::rules::Move;
use crate::value::{Push, Puzzle, TieOrder};

/// A row and a column, so that an axis is an index.
type Cell = [u8; 2];

pub struct Search {
    start: Crossings,
    order: TieOrder,
}

impl Search {
    pub fn new(board: &Puzzle, goal: &Puzzle, order: TieOrder) -> Search {
        Search { start: Crossings::new(board, goal), order }
    }

    fn walk(&self, bound: u32) -> Walk {
        Walk { board: self.start.clone(), order: self.order, bound, path: Vec::new() }
    }
}

impl Bounded for Search {
    type Branch = Vec<Made>;

    const STRIDE: u32 = 1;
    const GROWTH: u64 = 3;

    fn estimate(&self) -> u32 {
        let [vertical, horizontal] = [0, 1].map(|axis| self.start.pushes_needed(axis));
        2 * vertical.max(horizontal) - u32::from(vertical != horizontal)
    }

    fn root(&self, _: u32) -> Result<Vec<Made>, Halt> {
        Ok(Vec::new())
    }

    fn fork(&self, branches: &[Vec<Made>], bound: u32) -> Result<Vec<Vec<Made>>, Halt> {
        let mut walk = self.walk(bound);
        let mut longer = Vec::new();
        for branch in branches {
            walk.go_to(branch);
            let mut has_child = walk.advance(Made::BEFORE_FIRST);
            while has_child {
                longer.push(walk.path.clone());
                has_child = walk.next_sibling();
            }
        }
        Ok(longer)
    }

    fn explore(&self, branch: &Vec<Made>, bound: u32, meter: &mut Meter<'_>) -> Found {
        // A node slides the tiles of a whole line.
        let work = u64::from(self.start.sides[0].max(self.start.sides[1])) / 2;
        let mut walk = self.walk(bound);
        walk.go_to(branch);
        // With no pushes left, no tile has a gap to cross.
        while walk.path.len() < bound as usize {
            meter.count(1, work)?;
            let mut has_moved = walk.advance(Made::BEFORE_FIRST);
            while !has_moved {
                if walk.path.len() == branch.len() {
                    return Ok(None);
                }
                has_moved = walk.next_sibling();
            }
        }
        Ok(Some(walk.path.iter().flat_map(|&made| walk.push_of(made)).collect()))
    }
}

/// A push that has been made.
#[derive(Clone, Copy)]
pub struct Made {
    /// Its direction's place in the tie order.
    place: u8,
    tiles: u8,
}

impl Made {
    const BEFORE_FIRST: Made = Made { place: 0, tiles: 0 };
}

/// A board, and the pushes that led to it.
struct Walk {
    board: Crossings,
    order: TieOrder,
    bound: u32,
    path: Vec<Made>,
}

impl Walk {
    fn push_of(&self, Made { place, tiles }: Made) -> Push {
        Push { direction: self.order.get(place), tiles }
    }

    fn go_to(&mut self, branch: &[Made]) {
        while let Some(made) = self.path.pop() {
            self.board.push(self.push_of(made).opposite());
        }
        for &made in branch {
            self.board.push(self.push_of(made));
        }
        self.path.extend(branch);
    }

    /// Puts the next push in place of the last one, or takes that back if there is no next.
    #[inline]
    fn next_sibling(&mut self) -> bool {
        let last = self.path.pop().expect("a push was made");
        self.advance(last)
    }

    /// Makes the first push after `made` that is within the bound. The board shows `made` and the
    /// path does not, so a longer push slides only its further tiles.
    #[inline]
    fn advance(&mut self, mut made: Made) -> bool {
        let left = self.bound - self.path.len() as u32 - 1;
        let last_axis = self.path.last().map(|last| self.order.get(last.place).axis());
        while made.place < 4 {
            let direction = self.order.get(made.place);
            let axis = direction.axis();
            // After the first push, the other axis is known to be within its share.
            let is_open = match last_axis {
                Some(last_axis) => axis != last_axis,
                None => self.board.pushes_needed(1 - axis) <= left.div_ceil(2),
            };
            while is_open && let Some(crossers) = self.board.slide(direction) {
                made.tiles += 1;
                // Any longer push would leave this gap the same.
                if crossers > left / 2 {
                    break;
                } else if self.board.pushes_needed(axis) <= left / 2 {
                    self.path.push(made);
                    return true;
                }
            }
            self.board.push(self.push_of(made).opposite());
            made = Made { place: made.place + 1, tiles: 0 };
        }
        false
    }
}

/// A board, and how many tiles must cross each gap.
#[derive(Clone)]
struct Crossings {
    sides: [u8; 2],
    /// The home of the tile on each cell, in reading order. The blank's is never read.
    homes: Vec<Cell>,
    blank: Cell,
    /// By axis, for the gap after each row or column.
    crossers: [Vec<u32>; 2],
}

impl Crossings {
    fn new(board: &Puzzle, goal: &Puzzle) -> Crossings {
        let size = board.size();
        let cell_at =
            |index: usize| [index / size.columns(), index % size.columns()].map(|n| n as u8);
        let mut home_of_tile = vec![[0; 2]; size.cell_count()];
        for (index, tile) in goal.cells().enumerate() {
            home_of_tile[usize::from(tile)] = cell_at(index);
        }
        let homes: Vec<_> = board.cells().map(|tile| home_of_tile[usize::from(tile)]).collect();
        let mut crossers = [size.rows(), size.columns()].map(|side| vec![0; side - 1]);
        for (index, &home) in homes.iter().enumerate().filter(|&(at, _)| at != board.blank()) {
            for (gaps, (from, to)) in crossers.iter_mut().zip(iter::zip(cell_at(index), home)) {
                let crossed = usize::from(from.min(to))..usize::from(from.max(to));
                gaps[crossed].iter_mut().for_each(|crossers| *crossers += 1);
            }
        }
        let sides = [size.rows() as u8, size.columns() as u8];
        Crossings { sides, homes, blank: cell_at(board.blank()), crossers }
    }

    #[inline]
    fn pushes_needed(&self, axis: usize) -> u32 {
        self.crossers[axis].iter().copied().fold(0, u32::max)
    }

    /// Moves the blank, unless it would leave the board, and tells how many tiles must now cross the
    /// gap that it went over.
    #[inline]
    fn slide(&mut self, direction: Move) -> Option<u32> {
        let axis = direction.axis();
        let to = self.blank;
        let mut from = to;
        let is_backwards = matches!(direction, Move::Up | Move::Left);
        from[axis] = to[axis].wrapping_add_signed(if is_backwards { -1 } else { 1 });
        if from[axis] >= self.sides[axis] {
            return None;
        }
        let index = |[row, column]: Cell| {
            usize::from(row) * usize::from(self.sides[1]) + usize::from(column)
        };
        let home = self.homes[index(from)];
        self.homes[index(to)] = home;
        self.blank = from;
        let gap = from[axis].min(to[axis]);
        let is_homeward = (home[axis] > gap) == is_backwards;
        let crossers = &mut self.crossers[axis][usize::from(gap)];
        *crossers = *crossers + 1 - 2 * u32::from(is_homeward);
        Some(*crossers)
    }

    /// The push is legal.
    #[inline]
    fn push(&mut self, push: Push) {
        push.into_iter().for_each(|direction| _ = self.slide(direction));
    }
}
