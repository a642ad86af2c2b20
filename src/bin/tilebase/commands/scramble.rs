//! `tilebase scramble`

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, bail};
use serde::Serialize;
use tilebase::{Grid, TieOrder};

use crate::args::{DataFormat, ScrambleArgs, Selection};
use crate::console::{Console, counted};
use crate::solvers::Solvers;

#[derive(Serialize)]
struct Row {
    board: Grid,
    goal: Grid,
    distance: Option<u8>,
}

pub fn run(args: ScrambleArgs, console: &mut Console) -> Result<()> {
    let Selection { distance, format, puzzle } = args.selection;
    let mut solvers = Solvers::new(puzzle, TieOrder::STANDARD)?;
    let solver = solvers.default_solver()?;
    let distances = distance.clone().unwrap_or(0..=u8::MAX);
    let available = solver.count_boards(distances.clone());
    if args.count > available.into() {
        let (asked, farthest) = (counted(args.count, "board"), solver.histogram().len() - 1);
        match (available, distance) {
            (0, _) => bail!(
                "asked for {asked}, but found 0 that far away: the greatest distance is {farthest}"
            ),
            (_, None) => bail!("asked for {asked}, but only {available} can reach the goal"),
            (_, Some(_)) => bail!("asked for {asked}, but that distance has only {available}"),
        }
    }

    // The standard library keys its hashers from the system's randomness.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    if format == DataFormat::Csv {
        console.line("board,goal,distance")?;
    }
    for board in solver.scrambles(distances, seed).take(args.count as usize) {
        let (board, goal) = (board.map_err(|error| solvers.blame(error))?, solver.goal());
        let distance = || solver.distance(board).map_err(|error| solvers.blame(error));
        match format {
            DataFormat::Text => console.line(board)?,
            DataFormat::Csv => {
                console.line(format_args!("{board},{goal},{}", distance()?.unwrap_or_default()))?
            }
            DataFormat::Json => console.json(&Row { board, goal, distance: distance()? })?,
        }
    }
    Ok(())
}
