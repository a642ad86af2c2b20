//! `tilebase apply`

use anyhow::Result;

use super::board_and_moves::Plays;
use crate::args::{ApplyArgs, ApplyFormat};
use crate::console::Console;
use crate::render::boards::BoardPrinter;
use crate::render::pictures::{Journey, Pictures};

pub fn run(args: ApplyArgs, console: &mut Console) -> Result<()> {
    let mut plays = Plays::new(args.given, console)?;
    let is_text = args.format == ApplyFormat::Board;
    // A picture shows the blank as a gap, so there `--blank` is only for reading.
    let blank = if is_text { plays.session.setup.blank } else { None };
    let mut boards = BoardPrinter::new(args.layout, blank, is_text, console)?;
    let mut pictures = Pictures::new(plays.notation, plays.session.setup.metric);
    while let Some(play) = plays.next(console)? {
        match play {
            Ok((job, moves)) => {
                let end = &job.board.apply(&moves)?;
                let journey = Journey { board: &job.board, end, moves: Some(&moves) };
                match args.format {
                    ApplyFormat::Board => boards.print(end, console),
                    ApplyFormat::Steps => pictures.steps(journey, console),
                    ApplyFormat::Svg => pictures.svg(journey, &job.goal, console),
                }?;
            }
            Err(refusal) if plays.marks_faults && args.format != ApplyFormat::Svg => {
                refusal.text(console)?
            }
            Err(_) => {}
        }
    }
    Ok(())
}
