//! The lines of a file of answers, and whether its empty ones are answers too.

use std::collections::VecDeque;
use std::ffi::OsStr;
use std::fmt;

use anyhow::{Context, Result};
use tilebase::text::Lines;

use crate::source::{self, Source};

/// How many lines with no two answers adjacent show that the empty ones only separate.
const LOOKAHEAD: usize = 1000;

pub struct AnswerFile {
    lines: Box<dyn Iterator<Item = Result<String>>>,
    /// Whether empty lines separate answers, as in UVa 652's output, once that is known.
    is_spaced: Option<bool>,
    follows_answer: bool,
    /// What was read ahead to find that out.
    ahead: VecDeque<String>,
}

/// The context of an error in reading a file of answers, which is the file's name.
#[derive(Debug)]
pub struct Unread(String);

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl AnswerFile {
    pub fn open(path: &OsStr) -> Result<AnswerFile> {
        let name = source::name_of(path);
        let unread = move || Unread(name.clone());
        let lines = Lines::new(Source::open(path).with_context(&unread)?);
        Ok(AnswerFile::new(lines.map(move |line| line.with_context(&unread))))
    }

    pub fn of_one(answer: &OsStr) -> AnswerFile {
        AnswerFile::new([Ok(answer.to_string_lossy().into())].into_iter())
    }

    fn new(lines: impl Iterator<Item = Result<String>> + 'static) -> AnswerFile {
        let lines = Box::new(lines.fuse());
        AnswerFile { lines, is_spaced: None, follows_answer: false, ahead: VecDeque::new() }
    }

    pub fn line(&mut self) -> Result<Option<String>> {
        let line = self.ahead.pop_front().map(Ok).or_else(|| self.lines.next()).transpose()?;
        let is_answer = line.as_deref().is_some_and(|line| !is_empty(line));
        if is_answer && self.follows_answer {
            self.is_spaced.get_or_insert(false);
        }
        self.follows_answer = is_answer;
        Ok(line)
    }

    /// Whether the empty line that was just read only separates. In a short file it is an answer if
    /// there are boards enough for that, so `has_boards` is asked whether so many more are to come.
    pub fn is_spaced(&mut self, has_boards: impl FnOnce(usize) -> Result<bool>) -> Result<bool> {
        if let Some(is_spaced) = self.is_spaced {
            return Ok(is_spaced);
        }
        let are_adjacent = self.read_ahead()?;
        let is_spaced = match self.ahead.iter().rposition(|line| !is_empty(line)) {
            Some(last) if !are_adjacent => self.ahead.len() == LOOKAHEAD || !has_boards(last + 1)?,
            _ => false,
        };
        Ok(*self.is_spaced.insert(is_spaced))
    }

    /// Reads until two answers are adjacent, and says whether they are.
    fn read_ahead(&mut self) -> Result<bool> {
        while self.ahead.len() < LOOKAHEAD
            && let Some(line) = self.lines.next().transpose()?
        {
            let follows_answer = self.ahead.back().is_some_and(|last| !is_empty(last));
            let are_adjacent = follows_answer && !is_empty(&line);
            self.ahead.push_back(line);
            if are_adjacent {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Counts the answers that are left. Empty lines at the end of the file answer nothing.
    pub fn count_rest(&mut self) -> Result<u64> {
        let mut lines = 0;
        let mut answers = 0;
        while let Some(line) = self.line()? {
            lines += 1;
            if !is_empty(&line) {
                answers = if self.is_spaced == Some(true) { answers + 1 } else { lines };
            }
        }
        Ok(answers)
    }
}

pub fn is_empty(line: &str) -> bool {
    line.trim_matches(|c: char| c.is_whitespace() || c == '\x1a').is_empty()
}
