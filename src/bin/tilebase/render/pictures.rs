//! A board's moves as a picture, for `solve` and `apply`.

use anyhow::{Result, bail};
use tilebase::{Metric, Notation, Puzzle, PuzzleSolution, picture};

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
    metric: Metric,
    has_drawn: bool,
}

impl Pictures {
    pub fn new(notation: Notation, metric: Metric) -> Pictures {
        Pictures { notation, metric, has_drawn: false }
    }

    pub fn steps(&mut self, journey: Journey<'_>, console: &mut Console) -> Result<()> {
        self.title(journey, console)?;
        let pushes = self.metric.pushes(journey.moves.into_iter().flatten());
        steps::draw(journey.board, pushes.map(|push| (push, false)), self.notation, console)
    }

    /// The line above a journey's boards.
    pub fn title(
        &mut self,
        Journey { board, end, moves }: Journey<'_>,
        console: &mut Console,
    ) -> Result<()> {
        let gap = if std::mem::replace(&mut self.has_drawn, true) { "\n" } else { "" };
        let outcome =
            moves.map_or("unsolvable".into(), |moves| counted(self.metric.length(moves), "move"));
        console.line(format_args!("{gap}{board} to {end}: {outcome}"))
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
        console.line(picture::svg_by(
            self.metric,
            journey.board,
            goal,
            journey.moves,
            self.notation,
        )?)
    }
}
