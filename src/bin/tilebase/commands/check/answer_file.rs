//! Answers that come apart from their boards, a line each.

use std::collections::VecDeque;
use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Context, Result, bail};
use tilebase::text::Lines;
use tilebase::{Board, MovesError, Notation, Puzzle, PuzzleSolution};

use crate::arguments::{self, STDIN};
use crate::console::{Console, counted};
use crate::input::Input;
use crate::render::refusal::Refusal;
use crate::session::{Job, Session};
use crate::source::{self, Source};

/// How many lines with no two answers adjacent show that the empty ones only separate.
const LOOKAHEAD: usize = 1000;

/// Whether the last argument names a file of answers, and is not an answer. Where it could be
/// either, it is of the same kind as the boards.
pub fn is_named(last: &OsStr, boards_are_arguments: bool, notation: Notation) -> bool {
    let is_plain = |text: &str| {
        boards_are_arguments && (text == "unsolvable" || text.parse::<PuzzleSolution>().is_ok())
    };
    // A file that is missing should be reported, and not judged as an unreadable answer.
    let is_mistyped_name = || {
        let text = last.to_string_lossy();
        let read = Puzzle::from(Board::STANDARD).read_moves(&text, notation);
        let extension = Path::new(last).extension().and_then(OsStr::to_str);
        matches!(read, Err(MovesError::Unreadable(_)))
            && !text.contains(char::is_whitespace)
            && (!boards_are_arguments
                || extension.is_some_and(|extension| extension.starts_with(char::is_alphabetic)))
    };
    arguments::is_file(last, is_plain) || is_mistyped_name()
}

type Place = Result<Job, Refusal>;

pub struct AnswerFile {
    lines: Box<dyn Iterator<Item = Result<String>>>,
    is_stdin: bool,
    /// Whether empty lines separate answers, as in UVa 652's output, once that is known.
    is_spaced: Option<bool>,
    follows_answer: bool,
    /// What was read ahead to find that out.
    next_lines: VecDeque<String>,
    next_boards: VecDeque<Place>,
    paired: u64,
}

impl AnswerFile {
    pub fn open(path: &OsStr) -> Result<AnswerFile> {
        let name = source::name_of(path);
        let lines = Lines::new(Source::open(path).context(name.clone())?);
        let lines = lines.map(move |line| line.with_context(|| name.clone()));
        Ok(AnswerFile { is_stdin: path == STDIN, ..AnswerFile::new(lines) })
    }

    pub fn of_one(answer: &OsStr) -> AnswerFile {
        AnswerFile::new([Ok(answer.to_string_lossy().into())].into_iter())
    }

    fn new(lines: impl Iterator<Item = Result<String>> + 'static) -> AnswerFile {
        AnswerFile {
            lines: Box::new(lines.fuse()),
            is_stdin: false,
            is_spaced: None,
            follows_answer: false,
            next_lines: VecDeque::new(),
            next_boards: VecDeque::new(),
            paired: 0,
        }
    }

    /// The next board and its answer. It is an error if one of them runs out first.
    pub fn next(
        &mut self,
        session: &Session,
        input: &mut Input,
        console: &mut Console,
    ) -> Result<Option<(Place, String)>> {
        let Some(board) = self.board(session, input, console)? else {
            let spare = self.spare_answers()?;
            return self.require_equal(0, spare).map(|()| None);
        };
        // Whoever writes the answers may be waiting for the last verdict.
        if self.is_stdin {
            console.flush()?;
        }
        let needs_moves = !board.as_ref().is_ok_and(|job| job.board == job.goal);
        while let Some(line) = self.line()? {
            let follows_answer = std::mem::replace(&mut self.follows_answer, !is_empty(&line));
            if follows_answer && self.follows_answer {
                self.is_spaced.get_or_insert(false);
            }
            if needs_moves && is_empty(&line) && self.is_spaced(session, input, console)? {
                continue;
            }
            self.paired += 1;
            // One board's answer may run over several lines, and its first would get a false verdict.
            if self.paired == 1 && !self.has_board(session, input, console)? {
                let spare = self.spare_answers()?;
                self.require_equal(0, spare)?;
            }
            return Ok(Some((board, line)));
        }
        let mut spare = 1;
        while self.board(session, input, console)?.is_some() {
            spare += 1;
        }
        self.require_equal(spare, 0).map(|()| None)
    }

    /// Whether the empty line in hand separates. It is an answer if the boards need it to be.
    fn is_spaced(
        &mut self,
        session: &Session,
        input: &mut Input,
        console: &mut Console,
    ) -> Result<bool> {
        if let Some(is_spaced) = self.is_spaced {
            return Ok(is_spaced);
        }
        let (mut last_answer, mut are_adjacent) = (0, false);
        while !are_adjacent
            && self.next_lines.len() < LOOKAHEAD
            && let Some(line) = self.lines.next().transpose()?
        {
            if !is_empty(&line) {
                are_adjacent = last_answer > 0 && last_answer == self.next_lines.len();
                last_answer = self.next_lines.len() + 1;
            }
            self.next_lines.push_back(line);
        }
        let is_spaced = if are_adjacent || self.next_lines.len() == LOOKAHEAD {
            !are_adjacent && last_answer > 0
        } else {
            while self.next_boards.len() < last_answer
                && let Some(board) = session.next_job(input, console)?
            {
                self.next_boards.push_back(board);
            }
            self.next_boards.len() < last_answer
        };
        Ok(*self.is_spaced.insert(is_spaced))
    }

    fn has_board(
        &mut self,
        session: &Session,
        input: &mut Input,
        console: &mut Console,
    ) -> Result<bool> {
        if self.next_boards.is_empty() {
            self.next_boards.extend(session.next_job(input, console)?);
        }
        Ok(!self.next_boards.is_empty())
    }

    fn board(
        &mut self,
        session: &Session,
        input: &mut Input,
        console: &mut Console,
    ) -> Result<Option<Place>> {
        self.next_boards
            .pop_front()
            .map_or_else(|| session.next_job(input, console), |board| Ok(Some(board)))
    }

    fn line(&mut self) -> Result<Option<String>> {
        self.next_lines.pop_front().map(Ok).or_else(|| self.lines.next()).transpose()
    }

    /// Empty lines at the end of the file answer nothing.
    fn spare_answers(&mut self) -> Result<u64> {
        let (mut lines, mut answers) = (0, 0);
        while let Some(line) = self.line()? {
            lines += 1;
            if !is_empty(&line) {
                answers = if self.is_spaced == Some(true) { answers + 1 } else { lines };
            }
        }
        Ok(answers)
    }

    fn require_equal(&self, spare_boards: u64, spare_answers: u64) -> Result<()> {
        if spare_boards != spare_answers {
            let is_one_board = self.paired + spare_boards == 1 && spare_answers > 0;
            let cure = if is_one_board {
                ", so pass an answer of several with --answer \"$(cat FILE)\""
            } else {
                ""
            };
            bail!(
                "found {} but {}; each board needs one line{cure}",
                counted(self.paired + spare_boards, "board"),
                counted(self.paired + spare_answers, "answer")
            );
        }
        Ok(())
    }
}

fn is_empty(line: &str) -> bool {
    line.trim_matches(|c: char| c.is_whitespace() || c == '\x1a').is_empty()
}
