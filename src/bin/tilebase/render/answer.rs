//! A board and its solution, as the pictures need them.

use tilebase::{Move, Notation, Puzzle, PuzzleSolution};

use crate::console::counted;

#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub board: &'a Puzzle,
    pub goal: &'a Puzzle,
    pub solution: Option<&'a PuzzleSolution>,
}

impl Answer<'_> {
    /// The start, and then the board after each move.
    pub fn boards(&self) -> Vec<Puzzle> {
        let mut moves = self.directions();
        std::iter::successors(Some(self.board.clone()), |board| board.slide(moves.next()?))
            .collect()
    }

    /// Each move by itself, in `notation`.
    pub fn moves(&self, notation: Notation) -> Vec<String> {
        let moves = self.boards().into_iter().zip(self.directions());
        moves
            .map(|(board, direction)| notation.display_on(&board, [direction]).to_string())
            .collect()
    }

    pub fn summary(&self) -> String {
        let outcome =
            self.solution.map_or("unsolvable".into(), |solution| counted(solution.len(), "move"));
        format!("{} to {}: {outcome}", self.board, self.goal)
    }

    fn directions(&self) -> impl Iterator<Item = Move> {
        self.solution.into_iter().flat_map(PuzzleSolution::iter)
    }
}
