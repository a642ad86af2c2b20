//! Where boards come from: the arguments, files, or standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;
use std::{slice, vec};

use anyhow::{Result, bail};
use tilebase::records::{Event, Field, Options, Reader, Record};
use tilebase::text::{Cure, NoteKind};
use tilebase::{Board, Move, ParseError, Puzzle, Solution};

use crate::args::ReadingOptions;
use crate::console::Console;
use crate::keep::Keep;
use crate::keyboard::Keyboard;
use crate::setup::Setup;
use crate::table_file;

const STDIN: &str = "-";
const NO_CELLS: &str = "expected cells, as in 23415x768 (see --help)";

pub enum Next {
    Board(Record),
    Invalid(ParseError, Vec<Field>),
    /// Something to say about the input, which is no fault.
    Note(String),
    /// A file that could not be read, or not to its end. The others still are.
    Failure(String),
    /// The next call may wait for input, so this is the time to flush.
    Waiting,
    End,
}

pub struct Input {
    arguments: vec::IntoIter<Record>,
    paths: vec::IntoIter<OsString>,
    reader: Option<Reader<Box<dyn Read>>>,
    has_said_waiting: bool,
    /// Whether a person is typing the file in hand.
    is_typed: bool,
    pub options: Options,
    pub keep: Keep,
    /// The file in hand, or `None` if the boards are arguments.
    pub name: Option<String>,
}

impl Input {
    pub fn new(
        mut inputs: Vec<OsString>,
        setup: &Setup,
        reading: ReadingOptions,
        console: &mut Console,
    ) -> Result<Input> {
        let mut options = Options::default();
        (options.size, options.is_size_explicit) = (setup.size, setup.is_size_explicit);
        (options.pairs, options.skip, options.blank) = (reading.pairs, reading.skip, reading.blank);
        options.board_field = reading.board_field;
        options.goal_field = reading.goal_field;
        options.answer_field = reading.answer_field;
        options.fields = !reading.keep.is_empty();

        let mut arguments = Vec::new();
        if inputs.is_empty() {
            if io::stdin().is_terminal() {
                console.note("type a board, such as 2 3 4 1 5 x 7 6 8, and press Enter. quit ends; --help says more.")?;
            }
            inputs.push(STDIN.into());
        } else {
            match boards_in(&inputs, &options) {
                Ok((boards, notes)) => {
                    notes.into_iter().try_for_each(|note| console.note(note))?;
                    if let [name] = &inputs[..]
                        && Path::new(name).is_file()
                    {
                        console.note(format_args!(
                            "read {0} as a board; for the file, write ./{0}",
                            name.display()
                        ))?;
                    }
                    (arguments, inputs) = (boards, Vec::new());
                }
                Err(reason) if inputs.iter().all(|input| is_missing(input)) => {
                    bail!(blame(&inputs, &options, reason))
                }
                Err(_) => {}
            }
        }
        let (arguments, paths) = (arguments.into_iter(), inputs.into_iter());
        Ok(Input {
            arguments,
            paths,
            reader: None,
            has_said_waiting: false,
            is_typed: false,
            options,
            keep: Keep::new(reading.keep),
            name: None,
        })
    }

    pub fn is_arguments(&self) -> bool {
        self.arguments.len() > 0
    }

    /// See [`Reader::read_boards`].
    pub fn read_boards(&mut self, boards: &mut [Board], goal: Board) -> usize {
        self.reader.as_mut().map_or(0, |reader| reader.read_boards(boards, goal))
    }

    /// See [`Reader::read_answers`].
    pub fn read_answers(&mut self, answered: &mut [(Board, Solution)], goal: Board) -> usize {
        self.reader.as_mut().map_or(0, |reader| reader.read_answers(answered, goal))
    }

    pub fn next(&mut self) -> Next {
        loop {
            let Some(reader) = &mut self.reader else {
                match self.paths.next().map(|path| self.start(&path)) {
                    Some(Ok(())) => continue,
                    Some(Err(message)) => return Next::Failure(message),
                    None => return self.arguments.next().map_or(Next::End, Next::Board),
                }
            };
            match reader.next_ready() {
                Some(Event::Record(record)) => return Next::Board(record),
                Some(Event::Invalid(error, fields)) => return Next::Invalid(error, fields),
                Some(Event::Note(note)) if note.kind() == NoteKind::Empty && self.is_typed => {}
                Some(Event::Note(note)) => {
                    return Next::Note(self.placed(cured(note, note.cure())));
                }
                Some(_) => {}
                None if !std::mem::replace(&mut self.has_said_waiting, true) => {
                    return Next::Waiting;
                }
                None => {
                    self.has_said_waiting = false;
                    if self.is_typed && reader.is_within_board() {
                        // A prompt that cannot be shown is no loss.
                        let _ = io::stderr().write_all(b"the rest> ");
                    }
                    match reader.wait() {
                        Ok(true) => {}
                        Ok(false) => self.reader = None,
                        Err(error) => return Next::Failure(self.placed(error)),
                    }
                }
            }
        }
    }

    /// `message`, after the name of the file in hand.
    pub fn placed(&self, message: impl std::fmt::Display) -> String {
        self.name.as_ref().map_or_else(|| message.to_string(), |name| format!("{name}: {message}"))
    }

    fn start(&mut self, path: &OsStr) -> Result<(), String> {
        self.name = Some(name_of(path));
        if !is_stdin(path) && table_file::is_table(Path::new(path)) {
            return Err(self.placed("this is a table, and not boards: pass it with --table"));
        }
        let source = open(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => match boards_in(&[path.into()], &self.options) {
                Ok(_) => {
                    self.placed("there is no such file, and boards cannot be mixed with files")
                }
                Err(reason) => neither(path, &reason),
            },
            _ => self.placed(error),
        })?;
        self.is_typed = is_stdin(path) && io::stdin().is_terminal();
        let source =
            if self.is_typed { Box::new(Keyboard::new(BufReader::new(source))) } else { source };
        self.reader = Some(Reader::new(source, self.options.clone()));
        Ok(())
    }
}

/// A message, and the option that would probably mend what it reports.
pub fn cured(message: impl std::fmt::Display, cure: Option<Cure>) -> String {
    match cure {
        Some(Cure::Size(size)) => format!("{message}; for a {size} board, pass --size {size}"),
        Some(Cure::Blank(blank)) => {
            format!("{message}; if {blank} is the blank, pass --blank '{blank}'")
        }
        Some(Cure::Skip(lines)) => format!("{message}; if it is, pass --skip {lines}"),
        Some(Cure::Pairs) => {
            format!("{message}; if it is, pass it as --goal, or pass --pairs if each board has one")
        }
        Some(Cure::BoardField) => {
            format!("{message}; if a field holds one, name it with --board-field")
        }
        Some(Cure::AnswerField) => {
            format!("{message}; name its field with --answer-field")
        }
        Some(Cure::GoalField) => format!("{message}; if it is, name it with --goal-field"),
        _ => message.to_string(),
    }
}

/// Takes the moves from the end of the arguments. They may come unquoted, as several.
pub fn split_off_moves(arguments: &mut Vec<OsString>) -> OsString {
    let is_move = |word: &&OsString| word.to_str().is_some_and(|word| word.parse::<Move>().is_ok());
    let moves = arguments.iter().skip(1).rev().take_while(is_move).count().max(1);
    arguments.split_off(arguments.len().saturating_sub(moves)).join(OsStr::new(" "))
}

pub fn open(path: &OsStr) -> io::Result<Box<dyn Read>> {
    Ok(if is_stdin(path) { Box::new(io::stdin().lock()) } else { Box::new(File::open(path)?) })
}

pub fn name_of(path: &OsStr) -> String {
    if is_stdin(path) { "standard input".into() } else { path.to_string_lossy().into() }
}

pub fn is_stdin(path: &OsStr) -> bool {
    path == STDIN
}

pub fn is_missing(path: &OsStr) -> bool {
    let is_absent = |error: io::Error| {
        matches!(
            error.kind(),
            ErrorKind::NotFound | ErrorKind::InvalidFilename | ErrorKind::NotADirectory
        )
    };
    !is_stdin(path) && Path::new(path).metadata().is_err_and(is_absent)
}

/// Narrows the fault in arguments that are no files to one of them, if others are whole boards.
fn blame(arguments: &[OsString], options: &Options, reason: String) -> String {
    let mut unpaired = options.clone();
    unpaired.pairs = false;
    let fault_of = |argument: &OsString| boards_in(slice::from_ref(argument), &unpaired).err();
    match arguments.iter().find_map(|argument| Some((argument, fault_of(argument)?))) {
        None => reason,
        Some((argument, own)) if arguments.iter().any(|other| fault_of(other).is_none()) => {
            neither(argument, &own)
        }
        Some(_) => neither(&arguments.join(OsStr::new(" ")), &reason),
    }
}

fn neither(text: &OsStr, reason: &str) -> String {
    const MOST_CHARS: usize = 200;
    let text = text.to_string_lossy();
    let cut = if text.chars().count() > MOST_CHARS { "..." } else { "" };
    format!("\"{text:.MOST_CHARS$}{cut}\" is not a file that exists, and not a board: {reason}")
}

/// The boards that the arguments are, with any notes on them, or why they are not.
fn boards_in(
    arguments: &[OsString],
    options: &Options,
) -> Result<(Vec<Record>, Vec<String>), String> {
    let texts: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    // Boards in different forms may not share a line, and one board's cells may not be able to part.
    let are_whole =
        texts.len() > 1 && texts.iter().all(|text| Puzzle::parse(text, options.size).is_ok());
    // Among other arguments a word is a file's name or a mistyped command, and no label or remark.
    let is_word = |text: &str| {
        let letters = text.chars().filter(|c| c.is_alphabetic()).count();
        let is_cell =
            || Puzzle::parse(&format!("1 2 3 4 5 6 7 8 {text}"), Default::default()).is_ok();
        letters > 1 && Puzzle::parse(text, options.size).is_err() && !is_cell()
    };
    // A file's name may hold a board, as if under a label.
    let is_file = |text: &str| {
        text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X'))
            && Board::named(text).is_none()
            && Path::new(text).is_file()
    };
    if texts.iter().any(|text| is_file(text) || (texts.len() > 1 && is_word(text))) {
        return Err(NO_CELLS.into());
    }
    let text = texts.join(if are_whole { "\n" } else { " " });
    let (mut options, mut boards, mut notes) = (options.clone(), Vec::new(), Vec::new());
    options.skip = 0;
    for event in Reader::new(text.as_bytes(), options) {
        match event.map_err(|_| NO_CELLS)? {
            Event::Record(record) => boards.push(record),
            Event::Invalid(error, _) => return Err(cured(error.reason(), error.cure())),
            Event::Note(note) => match note.kind() {
                NoteKind::OddBlank | NoteKind::OtherSize => notes.push(note.to_string()),
                NoteKind::MayBeHeader | NoteKind::MayBeGoal | NoteKind::NoGoal => {}
                _ => return Err(NO_CELLS.into()),
            },
            _ => {}
        }
    }
    if boards.is_empty() { Err(NO_CELLS.into()) } else { Ok((boards, notes)) }
}
