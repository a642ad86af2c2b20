//! The search for a shorter twin of the last few moves.
//!
//! What a stretch does depends on the walls but not on the tiles. So it is played backwards on a
//! board whose tiles are all at home, and a depth-first search looks for a shorter way home. Both
//! are undone afterwards, so that a search never touches a cell that the blank cannot reach.

use alloc::vec;
use alloc::vec::Vec;

use crate::backend::search::{Halt, Meter};
use crate::rules::{Move, Size};
use crate::value::Metric;

/// The most moves in a stretch.
const STRETCH: usize = 20;

/// On a larger board there are too many ways to make [`STRETCH`] pushes, so tiles are limited too.
const MOST_CELLS_FOR_ANY_PUSHES: usize = 9;

/// A row and a column.
type Cell = [u8; 2];

/// A shorter way to do what the last moves of a list do.
pub struct Twin {
    /// How many of them, in tiles.
    pub replaces: usize,
    pub moves: Vec<Move>,
}

pub struct Twins {
    metric: Metric,
    /// The most tiles that a stretch or its twin slides.
    most_tiles: usize,
    board: Scratch,
    path: Vec<Move>,
}

impl Twins {
    pub fn new(size: Size, metric: Metric) -> Twins {
        let has_any_pushes =
            metric == Metric::Multi && size.cell_count() <= MOST_CELLS_FOR_ANY_PUSHES;
        let longest_push = size.rows().max(size.columns()) - 1;
        let most_tiles = if has_any_pushes { STRETCH * longest_push } else { STRETCH };
        Twins { metric, most_tiles, board: Scratch::new(size), path: Vec::new() }
    }

    /// A twin for the shortest end of `moves` that has one. They leave the blank on the cell `blank`.
    pub fn find(
        &mut self,
        moves: &[Move],
        blank: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Twin>, Halt> {
        self.board.put_blank(blank);
        let mut undone = 0;
        let mut twin = None;
        let pushes = self.metric.pushes(moves.iter().rev().copied());
        for (push, shorter) in pushes.zip(0..STRETCH) {
            if twin.is_some() || undone + usize::from(push.tiles) > self.most_tiles {
                break;
            }
            for direction in push.opposite() {
                self.board.slide(direction);
                undone += 1;
            }
            // In tiles, twins differ by an even number.
            let tiles = match self.metric {
                Metric::Single => undone.saturating_sub(2),
                Metric::Multi => self.most_tiles,
            };
            if self.search(tiles, shorter, meter)? {
                twin = Some(Twin { replaces: undone, moves: core::mem::take(&mut self.path) });
            }
        }
        for &direction in &moves[moves.len() - undone..] {
            self.board.slide(direction);
        }
        Ok(twin)
    }

    /// Whether the tiles can go home in so many more slides and pushes. If so, `path` is the way.
    fn search(&mut self, tiles: usize, pushes: usize, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        if self.board.distance == 0 {
            return Ok(true);
        }
        if self.board.distance > tiles {
            return Ok(false);
        }
        meter.count(1, 1)?;
        let last = self.path.last().copied();
        for direction in Move::ALL {
            let Some(pushes) = pushes.checked_sub(usize::from(last != Some(direction))) else {
                continue;
            };
            if last == Some(direction.opposite()) || !self.board.allows(direction, tiles, pushes) {
                continue;
            }
            self.board.slide(direction);
            self.path.push(direction);
            let is_found = self.search(tiles - 1, pushes, meter)?;
            self.board.slide(direction.opposite());
            if is_found {
                return Ok(true);
            }
            self.path.pop();
        }
        Ok(false)
    }
}

/// A board whose tiles are known by their homes.
struct Scratch {
    size: Size,
    homes: Vec<Cell>,
    blank: Cell,
    /// The sum of the tiles' distances from their homes.
    distance: usize,
    /// For the lines between rows, and for those between columns.
    crossings: [Crossings; 2],
}

impl Scratch {
    fn new(size: Size) -> Scratch {
        let homes = (0..size.cell_count()).map(|index| cell_at(size, index)).collect();
        let crossings = [size.rows(), size.columns()].map(Crossings::new);
        Scratch { size, homes, blank: [0, 0], distance: 0, crossings }
    }

    /// Makes another cell the blank, while every tile is at home.
    fn put_blank(&mut self, index: usize) {
        let old = self.index(self.blank);
        self.homes[old] = self.blank;
        self.blank = cell_at(self.size, index);
    }

    #[inline]
    fn index(&self, [row, column]: Cell) -> usize {
        usize::from(row) * self.size.columns() + usize::from(column)
    }

    /// The cell next to the blank. A step off the top or the left wraps to 255, which no board has.
    #[inline]
    fn beside(&self, direction: Move) -> Cell {
        let [row, column] = self.blank;
        match direction {
            Move::Up => [row.wrapping_sub(1), column],
            Move::Down => [row + 1, column],
            Move::Left => [row, column.wrapping_sub(1)],
            Move::Right => [row, column + 1],
        }
    }

    /// Whether the tile on `from` would get nearer to its home by sliding into the blank.
    #[inline]
    fn is_homeward(&self, from: Cell, axis: usize) -> bool {
        let home = self.homes[self.index(from)][axis];
        home.abs_diff(self.blank[axis]) < home.abs_diff(from[axis])
    }

    /// Whether the move is legal, and may be the first of `tiles` that take every tile home, with
    /// `pushes` to follow the one that it is part of.
    #[inline]
    fn allows(&self, direction: Move, tiles: usize, pushes: usize) -> bool {
        let axis = direction.axis();
        let from @ [row, column] = self.beside(direction);
        let is_legal =
            usize::from(row) < self.size.rows() && usize::from(column) < self.size.columns();
        // Pushes take turns between the axes, and each takes at most one tile over any line.
        is_legal
            && self.crossings[axis].most <= 1 + pushes / 2
            && self.crossings[1 - axis].most <= pushes.div_ceil(2)
            && (self.distance + 2 <= tiles || self.is_homeward(from, axis))
    }

    #[inline]
    fn slide(&mut self, direction: Move) {
        let axis = direction.axis();
        let from = self.beside(direction);
        let line = usize::from(from[axis].min(self.blank[axis]));
        if self.is_homeward(from, axis) {
            self.distance -= 1;
            self.crossings[axis].remove(line);
        } else {
            self.distance += 1;
            self.crossings[axis].add(line);
        }
        let to = self.index(self.blank);
        self.homes[to] = self.homes[self.index(from)];
        self.blank = from;
    }
}

fn cell_at(size: Size, index: usize) -> Cell {
    [index / size.columns(), index % size.columns()].map(|coordinate| coordinate as u8)
}

/// How many tiles have still to cross each of some parallel lines.
struct Crossings {
    by_line: Vec<u8>,
    /// For each number of tiles, how many lines have it.
    lines_with: [u8; 256],
    most: usize,
}

impl Crossings {
    fn new(side: usize) -> Crossings {
        let mut lines_with = [0; 256];
        lines_with[0] = side as u8 - 1;
        Crossings { by_line: vec![0; side - 1], lines_with, most: 0 }
    }

    #[inline]
    fn add(&mut self, line: usize) {
        let count = self.by_line[line] + 1;
        self.set(line, count);
        self.most = self.most.max(count.into());
    }

    #[inline]
    fn remove(&mut self, line: usize) {
        self.set(line, self.by_line[line] - 1);
        self.most -= usize::from(self.lines_with[self.most] == 0);
    }

    #[inline]
    fn set(&mut self, line: usize, count: u8) {
        self.lines_with[usize::from(self.by_line[line])] -= 1;
        self.lines_with[usize::from(count)] += 1;
        self.by_line[line] = count;
    }
}
