//! A solution in stages.

use anyhow::Result;
use tilebase::{Metric, Notation, Puzzle, Stage};

use super::steps;
use crate::console::{Console, counted};

/// A line for each stage: its tiles, and its moves.
pub fn list(
    board: &Puzzle,
    stages: &[Stage],
    notation: Notation,
    console: &mut Console,
) -> Result<()> {
    each(board, stages, |start, stage, tiles| {
        let gap = if stage.moves.is_empty() { "" } else { " " };
        console.line(format_args!("{tiles}:{gap}{}", notation.display_on(start, &stage.moves)))
    })
}

/// Each stage's boards, under a heading.
pub fn draw(
    board: &Puzzle,
    stages: &[Stage],
    notation: Notation,
    metric: Metric,
    console: &mut Console,
) -> Result<()> {
    each(board, stages, |start, stage, tiles| {
        if stage.moves.is_empty() {
            return console.line(format_args!("\nPlace {tiles}: there already"));
        }
        let length = counted(metric.length(&stage.moves), "move");
        console.line(format_args!("\nPlace {tiles}: {length}"))?;
        steps::draw(start, metric.pushes(&stage.moves).map(|push| (push, false)), notation, console)
    })
}

/// Gives `show` each stage, with the board that it starts from and the names of its tiles.
fn each(
    board: &Puzzle,
    stages: &[Stage],
    mut show: impl FnMut(&Puzzle, &Stage, &str) -> Result<()>,
) -> Result<()> {
    let mut start = board.clone();
    for stage in stages {
        let names: Vec<String> =
            stage.tiles.iter().map(|&tile| board.name_of(tile).to_string()).collect();
        show(&start, stage, &names.join(" "))?;
        start = start.apply(&stage.moves)?;
    }
    Ok(())
}
