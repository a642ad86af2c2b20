//! `tilebase list`

use anyhow::Result;
use tilebase::{Board, Grid};

use crate::args::{AnswerFormat, DataFormat, ListArgs, Selection};
use crate::console::Console;
use crate::render::answer::{Answer, Printer};
use crate::render::batch::Batch;
use crate::solvers::Solvers;

pub fn run(args: ListArgs, console: &mut Console) -> Result<()> {
    let Selection { distance, format, puzzle } = args.selection;
    let mut solvers = Solvers::new(puzzle, args.moves.prefer)?;
    let solver = solvers.default_solver()?;
    let distances = distance.unwrap_or(0..=u8::MAX);
    if solver.count_boards(distances.clone()) == 0 {
        console.note(format_args!(
            "no board is that far away: the greatest distance is {}",
            solver.histogram().len() - 1
        ))?;
    }
    let mut boards =
        solver.boards(distances).map(|board| board.map_err(|error| solvers.blame(error)));
    let format = match format {
        DataFormat::Text => return boards.try_for_each(|board| print_board(board?, console)),
        DataFormat::Csv => AnswerFormat::Csv,
        DataFormat::Json => AnswerFormat::Json,
    };

    let mut printer = Printer::new(format, args.moves.notation, console)?;
    let mut batch = solvers.embedded().map(Batch::new);
    for board in boards {
        let board = board?;
        if let (Some(batch), Ok(board)) = (&mut batch, Board::try_from(board)) {
            batch.push(board);
            if batch.is_full() {
                batch.print(&mut printer, console)?;
            }
        } else {
            let solution = solver.solve(board).map_err(|error| solvers.blame(error))?;
            printer.answer(&Answer { board, goal: solver.goal(), solution }, console)?;
        }
    }
    batch.map_or(Ok(()), |mut batch| batch.print(&mut printer, console).map(drop))
}

/// A 3×3 board goes straight into the buffer: `write!` would cost as much as finding it.
fn print_board(board: Grid, console: &mut Console) -> Result<()> {
    let Ok(board) = Board::try_from(board) else { return console.line(board) };
    console.pending.extend(board.cells().map(|tile| if tile == 0 { b'x' } else { b'0' + tile }));
    console.pending.push(b'\n');
    console.flush_if_full()
}
