//! `tilebase hint`

use anyhow::Result;
use serde::Serialize;
use tilebase::{Grid, Hint, Notation};

use crate::args::{HintArgs, ReportFormat};
use crate::console::{Console, counted};
use crate::input::Input;
use crate::session::Session;
use crate::solvers::Solvers;

#[derive(Serialize)]
struct Row {
    board: Grid,
    goal: Grid,
    distance: Option<u8>,
    shortest_solutions: u64,
    moves: Vec<MoveRow>,
}

#[derive(Serialize)]
struct MoveRow {
    r#move: String,
    tile: u8,
    distance: Option<u8>,
    optimal: bool,
}

pub fn run(args: HintArgs, console: &mut Console) -> Result<()> {
    let solvers = Solvers::new(args.puzzle, args.moves.prefer)?;
    let mut session =
        Session::new(Input::new(args.inputs, solvers.shape, args.reading, console)?, solvers);
    while let Some(job) = session.next_job(console)? {
        let (board, solver) = match job {
            Ok(job) => job,
            Err(refusal) => {
                refusal.print(args.format, console)?;
                continue;
            }
        };
        let hint = solver.hint(board).map_err(|error| session.solvers.blame(error))?;
        let row = Row::new(board, solver.goal(), &hint, args.moves.notation);
        match args.format {
            ReportFormat::Json => console.json(&row)?,
            ReportFormat::Text => row.print(console)?,
        }
        if hint.distance.is_none() {
            session.explain_unsolvable(board, solver.goal(), console)?;
        }
    }
    Ok(())
}

impl Row {
    fn new(board: Grid, goal: Grid, hint: &Hint, notation: Notation) -> Row {
        let moves = hint.moves().map(|option| MoveRow {
            r#move: notation.display(board, [option.direction]).to_string(),
            tile: option.tile,
            distance: option.distance,
            optimal: option.optimal,
        });
        Row {
            board,
            goal,
            distance: hint.distance,
            shortest_solutions: hint.shortest_solutions,
            moves: moves.collect(),
        }
    }

    fn print(&self, console: &mut Console) -> Result<()> {
        let Row { board, goal, .. } = self;
        let describe = |distance: Option<u8>| {
            distance.map_or("unsolvable".into(), |distance| format!("distance {distance}"))
        };
        let solutions = counted(self.shortest_solutions, "shortest solution");
        console
            .line(format_args!("{board} to {goal}: {}, {solutions}", describe(self.distance)))?;
        let width = self.moves.iter().map(|option| option.r#move.len()).max().unwrap_or(0);
        let digits =
            self.moves.iter().map(|option| option.tile.to_string().len()).max().unwrap_or(0);
        for MoveRow { r#move: written, tile, distance, optimal } in &self.moves {
            let mark = if *optimal { "  optimal" } else { "" };
            console.line(format_args!(
                "  {written:width$}  tile {tile:digits$}  {}{mark}",
                describe(*distance)
            ))?;
        }
        Ok(())
    }
}
