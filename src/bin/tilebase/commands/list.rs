//! `tilebase list`

use anyhow::Result;
use tilebase::{Board, Puzzle};

use crate::args::{AnswerFormat, DataFormat, ListArgs, Selection};
use crate::console::Console;
use crate::keep::Kept;
use crate::render::answer::Answer;
use crate::render::printer::{BATCH_LEN, Printer};
use crate::setup::Setup;

pub fn run(args: ListArgs, console: &mut Console) -> Result<()> {
    let Selection { distance, format, puzzle } = args.selection;
    let setup = Setup::new(puzzle, args.moves.prefer)?;
    let (engine, goal, explain) =
        (&setup.engine, &setup.default_goal(), |error| setup.explain(error));
    let distances = distance.unwrap_or(0..=u8::MAX);
    let farthest = engine.histogram(goal).map_err(explain)?.len() - 1;
    if usize::from(*distances.start()) > farthest {
        console
            .note(format_args!("no board is that far away: the greatest distance is {farthest}"))?;
    }
    let mut boards =
        engine.boards(goal, distances).map_err(explain)?.map(|board| board.map_err(explain));
    let format = match format {
        DataFormat::Text => return boards.try_for_each(|board| print_board(&board?, console)),
        DataFormat::Csv => AnswerFormat::Csv,
        DataFormat::Json => AnswerFormat::Json,
    };

    let mut printer = Printer::new(format, args.moves.notation);
    loop {
        let pairs = boards.by_ref().take(BATCH_LEN).map(|board| Ok((board?, goal.clone())));
        let pairs = pairs.collect::<Result<Vec<_>>>()?;
        if pairs.is_empty() {
            return printer.finish(&Kept::default(), console);
        }
        engine.solve_many(&pairs, |at, solution| {
            let solution = solution.map_err(explain)?;
            printer.answer(
                Answer { board: &pairs[at].0, goal, solution: solution.as_ref() },
                &Kept::default(),
                console,
            )
        })?;
    }
}

/// A 3×3 board goes straight into the buffer: `write!` would cost as much as finding it.
fn print_board(board: &Puzzle, console: &mut Console) -> Result<()> {
    let Ok(board) = Board::try_from(board) else { return console.line(board) };
    console.pending.extend(board.cells().map(|tile| if tile == 0 { b'x' } else { b'0' + tile }));
    console.pending.push(b'\n');
    console.flush_if_full()
}
