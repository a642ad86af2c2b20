//! Which arguments are the boards, and which the answers.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use anyhow::{Result, ensure};
use tilebase::{Board, MovesError, Notation, Puzzle, PuzzleSolution};

use crate::arguments::{self, STDIN};

pub enum Answers {
    /// Each record holds its own.
    InRecords,
    Text(OsString),
    /// Each has an answer to every board.
    Files(Vec<OsString>),
}

/// Takes the answers from the end of two or more arguments, and leaves the boards.
pub fn split_off_answers(inputs: &mut Vec<OsString>, notation: Notation) -> Result<Answers> {
    ensure!(
        inputs.iter().filter(|input| *input == STDIN).count() < 2,
        "the boards and the answers cannot both come from standard input"
    );
    // A first cell may be `-`, or have a file's name by chance.
    let cells = inputs[..inputs.len() - 1].join(OsStr::new(" "));
    let boards_are_file = arguments::is_file(&inputs[0], arguments::is_plain_board)
        && !(inputs.len() > 2 && cells.to_str().is_some_and(arguments::is_plain_board));
    let is_file = |argument: &OsString| names_file(argument, boards_are_file, notation);
    if !inputs.last().is_some_and(is_file) {
        return Ok(Answers::Text(arguments::split_off_moves(inputs)));
    }
    let files =
        if boards_are_file { inputs.len() - 1 } else { trailing_files(&inputs[1..], is_file) };
    Ok(Answers::Files(inputs.split_off(inputs.len() - files)))
}

/// How many of the last arguments are files, after boards that are arguments themselves.
fn trailing_files(arguments: &[OsString], is_file: impl Fn(&OsString) -> bool) -> usize {
    let is_board = |argument: &OsString| argument.to_str().is_some_and(arguments::is_plain_board);
    // Among cells, a `-` is the blank.
    let is_first_file = |argument| is_file(argument) && argument != STDIN && !is_board(argument);
    arguments.iter().position(is_first_file).map_or(1, |first| arguments.len() - first)
}

/// Whether an argument names a file of answers, and is not an answer. Where it could be either, it
/// is of the same kind as the boards.
fn names_file(argument: &OsStr, boards_are_file: bool, notation: Notation) -> bool {
    let is_plain = |text: &str| {
        !boards_are_file && (text == "unsolvable" || text.parse::<PuzzleSolution>().is_ok())
    };
    arguments::is_file(argument, is_plain) || is_mistyped_name(argument, boards_are_file, notation)
}

/// A file that is missing should be reported, and not judged as an unreadable answer.
fn is_mistyped_name(argument: &OsStr, boards_are_file: bool, notation: Notation) -> bool {
    let text = argument.to_string_lossy();
    let read = Puzzle::from(Board::STANDARD).read_moves(&text, notation);
    let extension = Path::new(argument).extension().and_then(OsStr::to_str);
    let has_extension = extension.is_some_and(|name| name.starts_with(char::is_alphabetic));
    matches!(read, Err(MovesError::Unreadable(_)))
        && !text.contains(char::is_whitespace)
        && (boards_are_file || has_extension)
}
