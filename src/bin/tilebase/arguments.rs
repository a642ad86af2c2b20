//! What is a file, and what is a board.

use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::Path;

use tilebase::records::{Event, Options, Reader, Record};
use tilebase::text::NoteKind;
use tilebase::{Board, Move, Puzzle};

use crate::cure::{cured_argument, cured_io};

pub const STDIN: &str = "-";
const NO_CELLS: &str = "expected cells, as in 23415x768 (see --help)";

/// The one rule: an argument is a file if one has that name, unless it is plainly the thing wanted,
/// as `23415x768`, `spiral` and `ldrr` are. Its `./` form is then the file.
pub fn is_file(argument: &OsStr, is_plain: impl FnOnce(&str) -> bool) -> bool {
    let is_absent = |kind| {
        matches!(kind, ErrorKind::NotFound | ErrorKind::InvalidFilename | ErrorKind::NotADirectory)
    };
    let exists = || !Path::new(argument).metadata().is_err_and(|error| is_absent(error.kind()));
    let is_path = |text: &str| text.starts_with("./") || text.starts_with("../");
    argument == STDIN
        || (exists() && !argument.to_str().is_some_and(|text| !is_path(text) && is_plain(text)))
}

/// Whether text is a board's name, or a board with no words around it.
pub fn is_plain_board(text: &str) -> bool {
    Board::named(text).is_some() || (!has_word(text) && text.parse::<Puzzle>().is_ok())
}

fn has_word(text: &str) -> bool {
    let is_blank =
        |word: &str| ["none", "null"].iter().any(|blank| word.eq_ignore_ascii_case(blank));
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 1 && !is_blank(word))
}

/// Takes the moves from the end of the arguments. They may come unquoted, as several.
pub fn split_off_moves(arguments: &mut Vec<OsString>) -> OsString {
    // After a whole board, a small number is a tile and no cell.
    let takes_tiles =
        arguments.first().and_then(|first| first.to_str()).is_some_and(is_plain_board);
    let is_move = |word: &&OsString| {
        let word = word.to_string_lossy();
        word.parse::<Move>().is_ok() || (takes_tiles && word.parse::<u8>().is_ok())
    };
    let moves = arguments.iter().skip(1).rev().take_while(is_move).count().max(1);
    arguments.split_off(arguments.len().saturating_sub(moves)).join(OsStr::new(" "))
}

/// The boards that the arguments are, with any notes on them, or why they are not.
pub fn boards(
    arguments: &[OsString],
    options: &Options,
) -> Result<(Vec<Record>, Vec<String>), String> {
    // Cells share a line. A board or a word has its own, so that a mistyped name is no label.
    let written = |argument: &OsString| {
        let text = argument.to_string_lossy();
        let stands_alone = arguments.len() > 1
            && match &options.target {
                Some(target) => target.parse_board(&text).is_ok(),
                None => has_word(&text) || Puzzle::parse(&text, options.size).is_ok(),
            };
        if stands_alone { format!("\n{text}\n") } else { format!("{text} ") }
    };
    let text: String = arguments.iter().map(written).collect();
    let mut options = options.clone();
    options.skip = 0;
    options.is_skip_explicit = true;
    let mut boards = Vec::new();
    let mut notes = Vec::new();
    for event in Reader::from_text(text.trim_end_matches(' '), options) {
        match event.map_err(|error| cured_io(&error, cured_argument))? {
            Event::Record(record) => boards.push(record),
            Event::Invalid(error, _) => return Err(cured_argument(&error)),
            Event::Note(note) => match note.kind() {
                NoteKind::Title | NoteKind::Empty => return Err(NO_CELLS.into()),
                NoteKind::MayBeGoal => {}
                _ => notes.push(note.to_string()),
            },
            _ => {}
        }
    }
    if boards.is_empty() { Err(NO_CELLS.into()) } else { Ok((boards, notes)) }
}

/// The message for arguments that are no files and no boards. If some are whole boards, it blames
/// the first that is not.
pub fn blame(arguments: &[OsString], options: &Options, reason: String) -> String {
    let mut unpaired = options.clone();
    unpaired.pairs = false;
    let fault_of = |argument: &OsString| boards(std::slice::from_ref(argument), &unpaired).err();
    match arguments.iter().find_map(|argument| Some((argument, fault_of(argument)?))) {
        None => reason,
        Some((argument, own)) if arguments.iter().any(|other| fault_of(other).is_none()) => {
            neither(argument, &own)
        }
        Some(_) => neither(&arguments.join(OsStr::new(" ")), &reason),
    }
}

pub fn neither(text: &OsStr, reason: &str) -> String {
    const MOST_CHARS: usize = 200;
    let text = text.to_string_lossy();
    let cut = if text.chars().count() > MOST_CHARS { "..." } else { "" };
    format!("\"{text:.MOST_CHARS$}{cut}\" is not a file that exists, and not a board: {reason}")
}
