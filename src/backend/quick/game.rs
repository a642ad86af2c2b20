//! A board in play, and the moves made so far.

use alloc::vec;
use alloc::vec::Vec;

use super::window::{Cell, Window};
use crate::rules::Move;
use crate::value::{Puzzle, PuzzleSolution};

/// A tile is known by its home, the cell that it has in the goal, so all goals are alike.
pub struct Game {
    board: Window,
    window: Window,
    /// For each cell, the home of the tile that is on it.
    homes: Vec<Cell>,
    /// For each home, the cell that its tile is on.
    places: Vec<Cell>,
    blank_home: Cell,
    moves: Vec<Move>,
}

impl Game {
    pub fn new(puzzle: &Puzzle, goal: &Puzzle) -> Game {
        let board = Window::whole(puzzle.size());
        let cells_by_tile = |puzzle: &Puzzle| {
            let mut cells = vec![Cell::default(); board.cell_count()];
            for (tile, cell) in puzzle.cells().zip(board.cells()) {
                cells[usize::from(tile)] = cell;
            }
            cells
        };
        let (now, in_goal) = (cells_by_tile(puzzle), cells_by_tile(goal));
        Game {
            board,
            window: board,
            homes: puzzle.cells().map(|tile| in_goal[usize::from(tile)]).collect(),
            places: goal.cells().map(|tile| now[usize::from(tile)]).collect(),
            blank_home: in_goal[0],
            moves: Vec::new(),
        }
    }

    pub fn board(&self) -> Window {
        self.board
    }

    /// Outside it, every tile is at home.
    pub fn window(&self) -> Window {
        self.window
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

    /// The sum of the tiles' distances from their homes.
    pub fn distance(&self) -> usize {
        let tiles = self.window.cells().filter(|&cell| cell != self.blank());
        tiles.map(|cell| cell.distance(self.home_at(cell))).sum()
    }

    /// Makes the moves. One that undoes the move before it takes that off the record.
    pub fn play(&mut self, moves: impl IntoIterator<Item = Move>) {
        for direction in moves {
            let (from, to) = (self.blank(), self.blank().step(direction));
            let tile = self.home_at(to);
            self.homes.swap(self.board.index(from), self.board.index(to));
            self.places.swap(self.board.index(tile), self.board.index(self.blank_home));
            if self.moves.pop_if(|last| *last == direction.opposite()).is_none() {
                self.moves.push(direction);
            }
        }
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    pub fn into_solution(self) -> PuzzleSolution {
        self.moves.into_iter().collect()
    }
}
