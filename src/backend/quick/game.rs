//! A board in play, and the moves made so far.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::window::{Cell, Window};
use crate::backend::search::Meter;
use crate::rules::Move;
use crate::value::{Metric, Puzzle, PuzzleSolution};

/// A tile is known by its home, the cell that it has in the goal, so all goals are alike.
pub struct Game {
    metric: Metric,
    board: Window,
    window: Window,
    /// For each cell, the home of the tile that is on it.
    homes: Vec<Cell>,
    /// For each home, the cell that its tile is on.
    places: Vec<Cell>,
    blank_home: Cell,
    /// The sum of the tiles' distances from their homes.
    distance: usize,
    /// What that was at first, and how much of it is outside the window.
    first_distance: usize,
    distance_outside: usize,
    moves: Vec<Move>,
    /// The moves by which the blank's home has been carried from its cell in the goal.
    carried: Vec<Move>,
}

impl Game {
    pub fn new(puzzle: &Puzzle, goal: &Puzzle, metric: Metric) -> Game {
        let board = Window::whole(puzzle.size());
        let cells_by_tile = |puzzle: &Puzzle| {
            let mut cells = vec![Cell::default(); board.cell_count()];
            for (tile, cell) in puzzle.cells().zip(board.cells()) {
                cells[usize::from(tile)] = cell;
            }
            cells
        };
        let now = cells_by_tile(puzzle);
        let in_goal = cells_by_tile(goal);
        let tiles = now.iter().zip(&in_goal).skip(1);
        let distance = tiles.map(|(cell, &home)| cell.distance(home)).sum();
        Game {
            metric,
            board,
            window: board,
            homes: puzzle.cells().map(|tile| in_goal[usize::from(tile)]).collect(),
            places: goal.cells().map(|tile| now[usize::from(tile)]).collect(),
            blank_home: in_goal[0],
            distance,
            first_distance: distance,
            distance_outside: 0,
            moves: Vec::new(),
            carried: Vec::new(),
        }
    }

    /// What the searches try to make few.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    pub fn board(&self) -> Window {
        self.board
    }

    /// It holds its own tiles, and those outside it are left alone.
    pub fn window(&self) -> Window {
        self.window
    }

    /// Runs `work` as if `part` were all of the window. It holds the blank and its own tiles.
    pub fn within<T>(&mut self, part: Window, work: impl FnOnce(&mut Game) -> T) -> T {
        let whole = mem::replace(&mut self.window, part);
        let tiles = part.cells().filter(|&cell| cell != self.blank());
        let inside: usize = tiles.map(|cell| cell.distance(self.home_at(cell))).sum();
        let outside = mem::replace(&mut self.distance_outside, self.distance - inside);
        let carried = mem::take(&mut self.carried);
        let outcome = work(self);
        self.window = whole;
        self.distance_outside = outside;
        self.carried = carried;
        outcome
    }

    /// Makes the window as small as it can be, and returns it.
    pub fn shrink(&mut self) -> Window {
        self.window =
            self.window.shrunk(|cell| cell != self.blank_home && self.home_at(cell) == cell);
        self.window
    }

    pub fn home_at(&self, cell: Cell) -> Cell {
        self.homes[self.board.index(cell)]
    }

    pub fn place_of(&self, home: Cell) -> Cell {
        self.places[self.board.index(home)]
    }

    pub fn blank(&self) -> Cell {
        self.place_of(self.blank_home)
    }

    pub fn blank_home(&self) -> Cell {
        self.blank_home
    }

    /// The sum of the distances from their homes of the window's tiles.
    pub fn distance(&self) -> usize {
        self.distance - self.distance_outside
    }

    /// Tells the meter that the window has been brought down to this distance.
    pub fn note_progress(&self, distance: usize, meter: &mut Meter<'_>) {
        let gone = self.first_distance.saturating_sub(distance + self.distance_outside);
        let percent = 100 * gone as u64 / self.first_distance.max(1) as u64;
        meter.progress.percent_done = meter.progress.percent_done.max(Some(percent as u8));
    }

    /// Makes the moves. One that undoes the move before it takes that off the record.
    pub fn play(&mut self, moves: impl IntoIterator<Item = Move>) {
        for direction in moves {
            let from = self.blank();
            let to = from.step(direction);
            let tile = self.home_at(to);
            self.homes.swap(self.board.index(from), self.board.index(to));
            self.places.swap(self.board.index(tile), self.board.index(self.blank_home));
            self.distance = self.distance + from.distance(tile) - to.distance(tile);
            record(&mut self.moves, direction);
        }
    }

    /// Changes the goal, so that the tiles of these two homes trade places in it.
    pub fn swap_homes(&mut self, [one, other]: [Cell; 2]) {
        for (old, new) in [(one, other), (other, one)] {
            let place = self.place_of(old);
            self.homes[self.board.index(place)] = new;
            if old != self.blank_home {
                self.distance = self.distance + place.distance(new) - place.distance(old);
            }
        }
        self.places.swap(self.board.index(one), self.board.index(other));
    }

    /// Makes a move both on the board and in the goal. The blank must be at home.
    pub fn carry_home(&mut self, direction: Move) {
        let next = self.blank_home.step(direction);
        self.play([direction]);
        self.swap_homes([self.blank_home, next]);
        self.blank_home = next;
        record(&mut self.carried, direction);
    }

    /// The first move that would carry the blank's home back to where it was.
    pub fn way_back(&self) -> Option<Move> {
        self.carried.last().map(|last| last.opposite())
    }

    /// Carries the blank's home back, which leaves a solved board solved.
    pub fn restore_goal(&mut self) {
        while let Some(direction) = self.way_back() {
            self.carry_home(direction);
        }
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    pub fn into_solution(self) -> PuzzleSolution {
        self.moves.into_iter().collect()
    }
}

/// Adds a move to a list, or takes off the one that it undoes.
fn record(moves: &mut Vec<Move>, direction: Move) {
    if moves.pop_if(|last| *last == direction.opposite()).is_none() {
        moves.push(direction);
    }
}
