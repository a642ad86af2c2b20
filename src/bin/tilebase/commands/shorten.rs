//! `tilebase shorten`

use anyhow::Result;
use tilebase::rows;

use super::board_and_moves::Plays;
use crate::args::{ReportFormat, ShortenArgs};
use crate::console::Console;
use crate::session::Job;

pub fn run(args: ShortenArgs, console: &mut Console) -> Result<()> {
    let mut plays = Plays::new(args.given, console)?;
    while let Some(play) = plays.next(console)? {
        let Plays { session, notation, marks_faults, .. } = &plays;
        match (play, args.format) {
            (Ok((Job { board, .. }, given)), format) => {
                let shortened = session.setup.engine.shorten(&board, &given)?;
                match format {
                    ReportFormat::Text => {
                        console.line(notation.display_on(&board, &shortened.moves))
                    }
                    ReportFormat::Json => {
                        let metric = session.setup.metric;
                        console
                            .json(&rows::shortened(&board, &given, &shortened, *notation, metric))
                    }
                }
            }
            (Err(_), _) if !marks_faults => Ok(()),
            (Err(refusal), ReportFormat::Text) => refusal.text(console),
            (Err(refusal), ReportFormat::Json) => refusal.json(None, console),
        }?;
    }
    Ok(())
}
