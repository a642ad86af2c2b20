//! The search for any size. It holds one board, and a few bytes for each move of the path.

use alloc::vec::Vec;

use super::automaton::Automaton;
use super::conflicts::{Conflicts, Undo};
use super::deepen::{Bounded, Halt, Meter};
use crate::layout::automaton::START;
use crate::value::{Puzzle, PuzzleSolution, TieOrder};

pub struct Search {
    board: Conflicts,
    automaton: Automaton,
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
        Search {
            board: Conflicts::new(board, goal),
            automaton: Automaton::new(order),
            path: Vec::new(),
        }
    }
}

impl Bounded for Search {
    fn estimate(&self) -> u32 {
        self.board.estimate
    }

    fn attempt(
        &mut self,
        bound: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<PuzzleSolution>, Halt> {
        let Search { board, automaton, path } = self;
        // Counting conflicts reads a whole line.
        let work = 1 + board.longest_side() / 8;
        let (mut state, mut first_place) = (START, 0);
        while board.estimate > 0 {
            let limit = bound - path.len() as u32 - 1;
            let made = (first_place..4).find_map(|place| {
                let next = automaton.next(state, place)?;
                let undo = board.slide_within(automaton.moves[place], limit)?;
                Some((next, Made { state, place: place as u8, undo }))
            });
            if let Some((next, step)) = made {
                meter.count(1, work)?;
                path.push(step);
                (state, first_place) = (next, 0);
            } else {
                let Some(step) = path.pop() else { return Ok(None) };
                board.undo(step.undo);
                (state, first_place) = (step.state, usize::from(step.place) + 1);
            }
        }
        Ok(Some(path.iter().map(|step| automaton.moves[usize::from(step.place)]).collect()))
    }
}
