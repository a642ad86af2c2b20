//! A board's moves as a picture, for `solve` and `apply`.

use anyhow::{Result, bail};
use tilebase::{Notation, Puzzle, PuzzleSolution, picture};

use super::steps;
use crate::console::{Console, counted};

/// A board, and the moves that take it to `end`, if there are any.
#[derive(Clone, Copy)]
pub struct Journey<'a> {
    pub board: &'a Puzzle,
    pub end: &'a Puzzle,
    pub moves: Option<&'a PuzzleSolution>,
}

pub struct Pictures {
    notation: Notation,
    has_drawn: bool,
}

impl Pictures {
    pub fn new(notation: Notation) -> Pictures {
        Pictures { notation, has_drawn: false }
    }

    pub fn steps(
        &mut self,
        Journey { board, end, moves }: Journey<'_>,
        console: &mut Console,
    ) -> Result<()> {
        let gap = if std::mem::replace(&mut self.has_drawn, true) { "\n" } else { "" };
        let outcome = moves.map_or("unsolvable".into(), |moves| counted(moves.len(), "move"));
        console.line(format_args!("{gap}{board} to {end}: {outcome}"))?;
        let moves =
            moves.into_iter().flat_map(PuzzleSolution::iter).map(|direction| (direction, false));
        steps::draw(board, moves, self.notation, console)
    }

    /// Tiles are green where `goal` has them.
    pub fn svg(
        &mut self,
        journey: Journey<'_>,
        goal: &Puzzle,
        console: &mut Console,
    ) -> Result<()> {
        if std::mem::replace(&mut self.has_drawn, true) {
            bail!("--format svg draws one solution, but there are more");
        }
        console.line(picture::svg(journey.board, goal, journey.moves, self.notation)?)
    }
}
