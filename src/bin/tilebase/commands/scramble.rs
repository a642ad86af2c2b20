//! `tilebase scramble`

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, bail};
use serde::Serialize;
use tilebase::{Puzzle, TieOrder};

use crate::args::{DataFormat, ScrambleArgs, Selection};
use crate::console::{Console, counted};
use crate::setup::Setup;

#[derive(Serialize)]
struct Row<'a> {
    board: &'a Puzzle,
    goal: &'a Puzzle,
    distance: Option<u32>,
}

pub fn run(args: ScrambleArgs, console: &mut Console) -> Result<()> {
    let Selection { distance, format, puzzle } = args.selection;
    let setup = Setup::new(puzzle, TieOrder::STANDARD)?;
    let (engine, goal, explain) =
        (&setup.engine, &setup.default_goal(), |error| setup.explain(error));
    let histogram = engine.histogram(goal).map_err(explain)?;
    let distances = distance.clone().unwrap_or(0..=u8::MAX);
    let available: u32 = distances.clone().filter_map(|at| histogram.get(usize::from(at))).sum();
    if args.count > available.into() {
        let (asked, farthest) = (counted(args.count, "board"), histogram.len() - 1);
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
    for board in engine.scrambles(goal, distances, seed).map_err(explain)?.take(args.count as usize)
    {
        let board = &board.map_err(explain)?;
        let distance = || engine.distance(board, goal).map_err(explain);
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
