//! What `apply` and `shorten` read: boards, and one text of moves for each of them.

use std::ffi::OsString;

use anyhow::{Result, ensure};
use tilebase::{Metric, Notation, Puzzle, PuzzleSolution};

use crate::args::{BoardAndMoves, Prefer, ReadingOptions};
use crate::arguments;
use crate::console::Console;
use crate::input::Input;
use crate::render::refusal::Refusal;
use crate::session::{Job, Session};
use crate::setup::Setup;

pub struct Plays {
    pub session: Session,
    pub notation: Notation,
    /// Lines of a file keep their places, but the error of a board that is an argument needs no line.
    pub marks_faults: bool,
    input: Input,
    text: OsString,
}

impl Plays {
    pub fn new(mut given: BoardAndMoves, console: &mut Console) -> Result<Plays> {
        ensure!(given.inputs.len() > 1, "expected a board and then its moves, as in 1234567x8 r");
        let text = arguments::split_off_moves(&mut given.inputs);
        let notation = given.notation.of_moves()?;
        let setup = Setup::new(given.puzzle, Prefer::default(), Default::default())?;
        let input = Input::new(given.inputs, &setup, ReadingOptions::default(), console)?;
        let marks_faults = !input.is_arguments();
        Ok(Plays { session: Session::new(setup), notation, marks_faults, input, text })
    }

    /// The next board with its moves, which are legal; or its refusal, whose cause has been reported.
    pub fn next(
        &mut self,
        console: &mut Console,
    ) -> Result<Option<Result<(Job, PuzzleSolution), Refusal>>> {
        Ok(match self.session.next_job(&mut self.input, console)? {
            Some(Ok(job)) => {
                let read = match self.session.setup.metric {
                    Metric::Single => Puzzle::read_moves,
                    Metric::Multi => Puzzle::read_pushes,
                };
                Some(match read(&job.board, &self.text.to_string_lossy(), self.notation) {
                    Ok(moves) => Ok((job, moves)),
                    Err(error) => Err(job.refuse(error, &self.input, console)?),
                })
            }
            Some(Err(refusal)) => Some(Err(refusal)),
            None => None,
        })
    }
}
