//! `tilebase hint`

use anyhow::Result;
use tilebase::{Hint, Notation, Puzzle, rows};

use crate::args::{HintArgs, ReportFormat};
use crate::console::{Console, counted};
use crate::input::Input;
use crate::session::{Job, Session};
use crate::setup::Setup;

pub fn run(args: HintArgs, console: &mut Console) -> Result<()> {
    let setup = Setup::new(args.puzzle, args.moves.prefer, args.timeout)?;
    let mut input = Input::new(args.inputs, &setup, args.reading, console)?;
    let is_json = (args.format == ReportFormat::Json).then_some(true);
    input.keep.prepare(
        is_json,
        "json",
        &["distance", "shortest_solutions", "moves", "at_least"],
    )?;
    let (session, notation) = (Session::new(setup), args.moves.notation.of_moves()?);
    while let Some(job) = session.next_job(&mut input, console)? {
        let hinted =
            session.ask(job, &input, console, |engine, job| engine.hint(&job.board, &job.goal))?;
        let (Job { board, goal, kept, .. }, hint) = match hinted {
            Ok(hinted) => hinted,
            Err(refusal) => {
                match args.format {
                    ReportFormat::Text => refusal.text(console),
                    ReportFormat::Json => refusal.json(console),
                }?;
                continue;
            }
        };
        match args.format {
            ReportFormat::Json => {
                kept.json(&rows::hinted(&board, &goal, &hint, notation), console)?
            }
            ReportFormat::Text => print(&board, &goal, &hint, notation, console)?,
        }
        session.answered(&board, &goal, hint.distance.is_some(), console)?;
    }
    session.unsolvable.borrow().finish(console)
}

fn print(
    board: &Puzzle,
    goal: &Puzzle,
    hint: &Hint<u32, u16>,
    notation: Notation,
    console: &mut Console,
) -> Result<()> {
    let describe = |distance: Option<u32>| {
        distance.map_or("unsolvable".into(), |distance| format!("distance {distance}"))
    };
    let solutions = counted(hint.shortest_solutions, "shortest solution");
    console.line(format_args!("{board} to {goal}: {}, {solutions}", describe(hint.distance)))?;
    let moves = hint
        .moves()
        .map(|legal| (notation.display_on(board, [legal.direction]).to_string(), legal));
    let width = moves.clone().map(|(written, _)| written.len()).max().unwrap_or(0);
    let digits = hint.moves().map(|legal| legal.tile.to_string().len()).max().unwrap_or(0);
    for (written, legal) in moves {
        let (distance, mark) =
            (describe(legal.distance), if legal.optimal { "  optimal" } else { "" });
        console.line(format_args!(
            "  {written:width$}  tile {:digits$}  {distance}{mark}",
            legal.tile
        ))?;
    }
    Ok(())
}
