//! The rival that needs no table: IDA* with the Manhattan distance.
//!
//! It is written as firmware would be, to keep the comparison fair: it updates the estimate a
//! move at a time, never undoes its last move, and neither divides, recurses nor panics.

use tilebase::{Board, Move, Solution};

/// Arrays are padded to powers of two, so that a mask can stand in for a bounds check.
const CELLS: usize = 16;
const DEPTHS: usize = Solution::MAX_LEN + 1;

/// A shortest solution.
pub struct Path {
    /// Indices into [`Move::ALL`].
    moves: [u8; DEPTHS],
    len: usize,
}

impl Path {
    /// The moves, in order.
    pub fn iter(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().take(self.len).map(|&index| Move::ALL[usize::from(index)])
    }
}

/// The same moves as [`Board::solve`], found by search.
pub fn solve(board: Board) -> Option<Path> {
    if !board.is_solvable() {
        return None;
    }
    let mut search = Search::new(board);
    let mut bound = search.estimate;
    while !search.reaches_goal_within(bound) {
        // Every move changes the estimate by one, so moves plus estimate keeps its parity.
        bound += 2;
    }
    Some(search.path)
}

struct Search {
    cells: [u8; CELLS],
    blank: usize,
    /// The sum of the tiles' distances from their homes.
    estimate: usize,
    path: Path,
}

impl Search {
    fn new(board: Board) -> Search {
        let (mut cells, mut estimate) = ([0; CELLS], 0);
        for (cell, tile) in board.cells().into_iter().enumerate() {
            cells[cell % CELLS] = tile;
            estimate += manhattan(tile, cell);
        }
        Search { cells, blank: board.blank(), estimate, path: Path { moves: [0; DEPTHS], len: 0 } }
    }

    /// Searches depth first. If it fails, it leaves the board as it found it.
    fn reaches_goal_within(&mut self, bound: usize) -> bool {
        let mut direction = 0;
        while self.estimate != 0 {
            if direction < 4 {
                direction = if self.advance(direction, bound) { 0 } else { direction + 1 };
            } else if let Some(undone) = self.retreat() {
                direction = undone + 1;
            } else {
                return false;
            }
        }
        true
    }

    /// Makes the move, unless it is illegal, undoes the last or cannot end within the bound.
    fn advance(&mut self, direction: u8, bound: usize) -> bool {
        let Some(to) = neighbour(self.blank, direction) else { return false };
        let estimate = self.estimate_after(to);
        if self.last_move() == Some(direction ^ 1) || self.path.len + 1 + estimate > bound {
            return false;
        }
        self.move_blank(to, estimate);
        self.path.moves[self.path.len % DEPTHS] = direction;
        self.path.len += 1;
        true
    }

    /// Takes back the last move, and returns it.
    fn retreat(&mut self) -> Option<u8> {
        let direction = self.last_move()?;
        let to = neighbour(self.blank, direction ^ 1)?;
        self.move_blank(to, self.estimate_after(to));
        self.path.len -= 1;
        Some(direction)
    }

    fn last_move(&self) -> Option<u8> {
        Some(self.path.moves[self.path.len.checked_sub(1)? % DEPTHS])
    }

    fn estimate_after(&self, to: usize) -> usize {
        let tile = self.cells[to % CELLS];
        self.estimate + manhattan(tile, self.blank) - manhattan(tile, to)
    }

    fn move_blank(&mut self, to: usize, estimate: usize) {
        self.cells[self.blank % CELLS] = self.cells[to % CELLS];
        self.blank = to;
        self.estimate = estimate;
    }
}

fn neighbour(cell: usize, direction: u8) -> Option<usize> {
    /// By direction: a bit for each cell that has a neighbour that way, and how far on it is.
    const STEPS: [(u16, i8); 4] =
        [(0b111_111_000, -3), (0b000_111_111, 3), (0b110_110_110, -1), (0b011_011_011, 1)];
    let (cells, offset) = STEPS[usize::from(direction) % 4];
    (cells >> cell & 1 == 1).then(|| cell.wrapping_add_signed(offset.into()))
}

/// How many moves `tile` is from its home when it is in `cell`. The blank counts for nothing.
fn manhattan(tile: u8, cell: usize) -> usize {
    static DISTANCES: [[u8; CELLS]; CELLS] = {
        let mut distances = [[0; CELLS]; CELLS];
        let mut at = 0_usize;
        while at < 8 * 9 {
            let home = at / 9;
            let cell = at % 9;
            let distance = (home / 3).abs_diff(cell / 3) + (home % 3).abs_diff(cell % 3);
            distances[home + 1][cell] = distance as u8;
            at += 1;
        }
        distances
    };
    DISTANCES[usize::from(tile) % CELLS][cell % CELLS].into()
}
