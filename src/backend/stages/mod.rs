//! The solution that a person would learn: a few tiles at a time, which then stay where they are.
//!
//! Rows are taken off the board until two are left, and then columns until a 2×2 is left. Each
//! stage is a breadth-first search over the places of its own tiles and the blank.

#[cfg(test)]
mod tests;

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::rules::{Move, Size};
use crate::value::sorting::sort_by_key;
use crate::value::{Puzzle, PuzzleSolution, Sliding, TieOrder};

/// A stage of two tiles then has at most a million states.
pub const MAX_CELLS: usize = 100;

/// Each stage's tiles, in the goal's reading order, and the first of its shortest solutions.
///
/// The board must be able to reach the goal, and have at most [`MAX_CELLS`] cells.
pub fn solve(board: &Puzzle, goal: &Puzzle, order: TieOrder) -> Vec<(Vec<u16>, PuzzleSolution)> {
    assert!(board.size().cell_count() <= MAX_CELLS, "the caller refuses larger boards");
    let mut board = board.clone();
    let mut open: Vec<usize> = (0..board.size().cell_count()).collect();
    let mut stages = Vec::new();
    for mut homes in plan(goal) {
        sort_by_key(&mut homes, |home| home);
        let tiles: Vec<u16> = homes.iter().map(|&home| goal.tile(home)).collect();
        let moves = Region::new(board.size(), &open).place(&board, &tiles, &homes, order);
        board = board.make_all(moves.iter()).expect("a stage's moves are legal");
        open.retain(|cell| !homes.contains(cell));
        stages.push((tiles, moves));
    }
    stages
}

/// The cells that each stage fills.
fn plan(goal: &Puzzle) -> Vec<Vec<usize>> {
    let width = goal.size().columns();
    let rows = far_ends_first(0..goal.size().rows(), goal.blank() / width);
    let columns = far_ends_first(0..width, goal.blank() % width);
    let (early_rows, last_rows) = rows.split_at(rows.len() - 2);
    let (early_columns, last_columns) = columns.split_at(width - 2);
    let block = |rows: &[usize], columns: &[usize]| -> Vec<usize> {
        let cells =
            rows.iter().flat_map(|row| columns.iter().map(move |column| row * width + column));
        cells.filter(|&cell| cell != goal.blank()).collect()
    };

    // A row is filled from one end: a gap in its middle would be a dead end for the blank.
    let mut along: Vec<usize> = (0..width).collect();
    if columns[0] != 0 && width > 2 {
        along.reverse();
    }
    let (singles, pair) = along.split_at(width - 2);

    let mut stages = Vec::new();
    for &row in early_rows {
        stages.extend(singles.iter().map(|&column| block(&[row], &[column])));
        stages.push(block(&[row], pair));
    }
    stages.extend(early_columns.iter().map(|&column| block(last_rows, &[column])));
    stages.push(block(last_rows, last_columns));
    stages
}

/// The lines, each taken from whichever end of the rest is farther from the blank's.
fn far_ends_first(mut lines: Range<usize>, blank: usize) -> Vec<usize> {
    let count = lines.len();
    let take = |_| {
        let is_first_farther = blank - lines.start >= lines.end - 1 - blank;
        if is_first_farther { lines.next() } else { lines.next_back() }
    };
    (0..count).filter_map(take).collect()
}

/// The cells that no stage has filled yet. A place is an index into them.
struct Region<'a> {
    cells: &'a [usize],
    /// For each place and move, the place that the blank reaches.
    neighbours: Vec<[Option<u8>; 4]>,
}

/// The places of the blank and of up to three tiles.
#[derive(Clone, Copy, PartialEq)]
struct State {
    blank: u8,
    tiles: [u8; 3],
}

/// Fills [`State::tiles`] when a stage has fewer than three.
const NO_TILE: u8 = u8::MAX;

impl<'a> Region<'a> {
    fn new(size: Size, cells: &'a [usize]) -> Region<'a> {
        let beside = |&cell| Move::ALL.map(|to| place_of(cells, size.neighbour(cell, to)?));
        Region { cells, neighbours: cells.iter().map(beside).collect() }
    }

    fn state(&self, blank: usize, tiles: impl Iterator<Item = usize>) -> State {
        let place = |cell| place_of(self.cells, cell).expect("earlier stages hold other tiles");
        let mut state = State { blank: place(blank), tiles: [NO_TILE; 3] };
        for (slot, cell) in state.tiles.iter_mut().zip(tiles) {
            *slot = place(cell);
        }
        state
    }

    fn slide(&self, state: State, direction: Move) -> Option<State> {
        let blank = self.neighbours[usize::from(state.blank)][direction as usize]?;
        let tiles = state.tiles.map(|place| if place == blank { state.blank } else { place });
        Some(State { blank, tiles })
    }

    /// The first shortest moves that take `tiles` to `homes`.
    fn place(
        &self,
        board: &Puzzle,
        tiles: &[u16],
        homes: &[usize],
        order: TieOrder,
    ) -> PuzzleSolution {
        let cell_of = |&tile| board.cells().position(|other| other == tile);
        let start = self.state(board.blank(), tiles.iter().filter_map(cell_of));
        let end = self.state(board.blank(), homes.iter().copied()).tiles;
        let index = |state: State| -> usize {
            let digits = state.tiles[..tiles.len()].iter();
            digits.fold(state.blank.into(), |index, &place| {
                index * self.cells.len() + usize::from(place)
            })
        };

        // The queue holds each depth in tie order, so the first way to a state is the one to keep.
        let mut arrivals: Vec<Option<Move>> =
            vec![None; self.cells.len().pow(tiles.len() as u32 + 1)];
        let mut queue = VecDeque::new();
        let mut state = start;
        while state.tiles != end {
            for direction in order {
                if let Some(next) = self.slide(state, direction)
                    && arrivals[index(next)].is_none()
                {
                    arrivals[index(next)] = Some(direction);
                    queue.push_back(next);
                }
            }
            state = queue.pop_front().expect("the board can reach the goal");
        }

        let mut backwards = Vec::new();
        while state != start {
            let direction = arrivals[index(state)].expect("the search reached this state");
            state = self.slide(state, direction.opposite()).expect("a move can be undone");
            backwards.push(direction);
        }
        backwards.into_iter().rev().collect()
    }
}

fn place_of(cells: &[usize], cell: usize) -> Option<u8> {
    cells.binary_search(&cell).ok().map(|place| place as u8)
}
