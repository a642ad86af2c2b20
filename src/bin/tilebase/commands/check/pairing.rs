//! Gives each board its line of a file of answers.

use std::fmt;

use anyhow::Result;

use super::answer_file::{self, AnswerFile};
use super::boards::{Boards, Place};
use crate::console::{Console, counted};

pub struct Pairing {
    answers: AnswerFile,
    /// Whether the answers' writer may be waiting for the last verdict.
    is_live: bool,
    paired: u64,
}

/// The boards or the answers ran out first.
#[derive(Debug)]
pub struct Miscount {
    boards: u64,
    answers: u64,
}

impl Pairing {
    pub fn new(answers: AnswerFile, is_live: bool) -> Pairing {
        Pairing { answers, is_live, paired: 0 }
    }

    /// The next board and its answer.
    pub fn next(
        &mut self,
        boards: &mut Boards,
        console: &mut Console,
    ) -> Result<Option<(Place, String)>> {
        let Some(place) = boards.next(console)? else {
            return self.require_no_more_answers(boards).map(|()| None);
        };
        if self.is_live {
            console.flush()?;
        }
        let is_solved = place.as_ref().is_ok_and(|job| job.board == job.goal);
        let Some(answer) = self.answer(is_solved, boards, console)? else {
            return Err(self.too_few_answers(boards, console)?.into());
        };
        self.paired += 1;
        // One board's answer may run over several lines, and its first would get a false verdict.
        if self.paired == 1 && !boards.has(1, console)? {
            self.require_no_more_answers(boards)?;
        }
        Ok(Some((place, answer)))
    }

    /// The next line that is no separator. To a solved board, an empty line is the answer.
    fn answer(
        &mut self,
        is_solved: bool,
        boards: &mut Boards,
        console: &mut Console,
    ) -> Result<Option<String>> {
        while let Some(line) = self.answers.line()? {
            let may_separate = !is_solved && answer_file::is_empty(&line);
            if !(may_separate && self.answers.is_spaced(|count| boards.has(count, console))?) {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    fn require_no_more_answers(&mut self, boards: &Boards) -> Result<()> {
        match self.answers.count_rest()? {
            0 => Ok(()),
            _ if boards.session.has_lost_boards.get() => Ok(()),
            spare => Err(Miscount { boards: self.paired, answers: self.paired + spare }.into()),
        }
    }

    /// Counts the board in hand, and all that follow it.
    fn too_few_answers(&self, boards: &mut Boards, console: &mut Console) -> Result<Miscount> {
        let mut miscount = Miscount { boards: self.paired + 1, answers: self.paired };
        while boards.next(console)?.is_some() {
            miscount.boards += 1;
        }
        Ok(miscount)
    }
}

impl fmt::Display for Miscount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boards = counted(self.boards, "board");
        let answers = counted(self.answers, "answer");
        write!(f, "found {boards} but {answers}; each board needs one line")?;
        if self.boards == 1 && self.answers > 0 {
            f.write_str(", so pass an answer of several with --answer \"$(cat FILE)\"")?;
        }
        Ok(())
    }
}

impl std::error::Error for Miscount {}
