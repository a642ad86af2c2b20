//! The search for any size. It holds one board, and a few bytes for each move of the path.

use alloc::vec::Vec;

use super::automaton::Automaton;
use super::conflicts::{Conflicts, Undo};
use super::deepen::{Bounded, Found};
use super::meter::{Halt, Meter};
use crate::layout::automaton::START;
use crate::value::{Puzzle, TieOrder};

pub struct Search {
    start: Conflicts,
    automaton: Automaton,
}

/// A board, and the moves that led to it.
struct Walk {
    board: Conflicts,
    automaton: Automaton,
    bound: u32,
    state: u16,
    path: Vec<Made>,
}

/// A move that has been made.
struct Made {
    /// The automaton's state before it.
    state: u16,
    /// Its place in the tie order.
    place: u8,
    undo: Undo,
}

impl Search {
    pub fn new(board: &Puzzle, goal: &Puzzle, order: TieOrder) -> Search {
        Search { start: Conflicts::new(board, goal), automaton: Automaton::new(order) }
    }

    fn walk(&self, bound: u32) -> Walk {
        let board = self.start.clone();
        let automaton = self.automaton;
        Walk { board, automaton, bound, state: START, path: Vec::new() }
    }
}

impl Bounded for Search {
    /// Each move's place in the tie order.
    type Branch = Vec<u8>;

    fn estimate(&self) -> u32 {
        self.start.estimate
    }

    fn root(&self, _: u32) -> Result<Vec<u8>, Halt> {
        Ok(Vec::new())
    }

    fn fork(&self, branches: &[Vec<u8>], bound: u32) -> Result<Vec<Vec<u8>>, Halt> {
        let mut walk = self.walk(bound);
        let mut longer = Vec::new();
        for branch in branches {
            walk.go_to(branch);
            for place in 0..4 {
                if walk.advance(place) {
                    longer.push([branch, &[place][..]].concat());
                    walk.retreat();
                }
            }
        }
        Ok(longer)
    }

    fn explore(&self, branch: &Vec<u8>, bound: u32, meter: &mut Meter<'_>) -> Found {
        // Counting conflicts reads a whole line.
        let work = 1 + self.start.longest_side() as u64 / 8;
        let mut walk = self.walk(bound);
        let mut first_place = 0;
        walk.go_to(branch);
        while walk.board.estimate > 0 {
            if first_place == 0 {
                meter.count(1, work)?;
            }
            if (first_place..4).any(|place| walk.advance(place)) {
                first_place = 0;
            } else if walk.path.len() > branch.len() {
                first_place = walk.retreat() + 1;
            } else {
                return Ok(None);
            }
        }
        let direction = |made: &Made| self.automaton.moves[usize::from(made.place)];
        Ok(Some(walk.path.iter().map(direction).collect()))
    }
}

impl Walk {
    fn go_to(&mut self, branch: &[u8]) {
        while !self.path.is_empty() {
            self.retreat();
        }
        assert!(branch.iter().all(|&place| self.advance(place)), "a branch is within its bound");
    }

    /// Makes the move in this place, unless it is illegal, makes a duplicate or breaks the bound.
    #[inline(always)]
    fn advance(&mut self, place: u8) -> bool {
        let Some(next) = self.automaton.next(self.state, place.into()) else { return false };
        let limit = self.bound - self.path.len() as u32 - 1;
        let direction = self.automaton.moves[usize::from(place)];
        let Some(undo) = self.board.slide_within(direction, limit) else { return false };
        self.path.push(Made { state: self.state, place, undo });
        self.state = next;
        true
    }

    /// Takes back the last move, and gives its place.
    #[inline(always)]
    fn retreat(&mut self) -> u8 {
        let Made { state, place, undo } = self.path.pop().expect("a move was made");
        self.board.undo(undo);
        self.state = state;
        place
    }
}
