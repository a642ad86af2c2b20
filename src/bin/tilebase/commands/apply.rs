//! `tilebase apply`

use anyhow::Result;
use tilebase::TieOrder;

use crate::args::{ApplyArgs, ApplyFormat, ReadingOptions};
use crate::arguments;
use crate::console::Console;
use crate::input::Input;
use crate::render::boards::BoardPrinter;
use crate::render::pictures::{Journey, Pictures};
use crate::session::Session;
use crate::setup::Setup;

pub fn run(mut args: ApplyArgs, console: &mut Console) -> Result<()> {
    let text = arguments::split_off_moves(&mut args.inputs);
    let reading = ReadingOptions { blank: args.layout.blank, ..ReadingOptions::default() };
    // A picture shows the blank as a gap, so there `--blank` is only for reading.
    args.layout.blank.take_if(|_| args.format != ApplyFormat::Board);
    let mut boards = BoardPrinter::new(args.layout, args.format == ApplyFormat::Board, console)?;
    let notation = args.notation.of_moves()?;
    let setup = Setup::new(args.puzzle, TieOrder::STANDARD, Default::default())?;
    let mut pictures = Pictures::new(notation, setup.metric);
    let mut input = Input::new(args.inputs, &setup, reading, console)?;
    // Lines of a file keep their places, but one board's error needs no line.
    let marks_faults = !input.is_arguments() && args.format != ApplyFormat::Svg;
    let session = Session::new(setup);
    while let Some(job) = session.next_job(&mut input, console)? {
        let read = job.map(|job| (job.board.read_moves(&text.to_string_lossy(), notation), job));
        let refusal = match read {
            Ok((Ok(moves), job)) => {
                let end = &job.board.apply(moves.iter())?;
                let journey = Journey { board: &job.board, end, moves: Some(&moves) };
                match args.format {
                    ApplyFormat::Board => boards.print(end, console),
                    ApplyFormat::Steps => pictures.steps(journey, console),
                    ApplyFormat::Svg => pictures.svg(journey, &job.goal, console),
                }?;
                continue;
            }
            Ok((Err(error), job)) => job.refuse(error, &input, console)?,
            Err(refusal) => refusal,
        };
        if marks_faults {
            refusal.text(console)?;
        }
    }
    Ok(())
}
