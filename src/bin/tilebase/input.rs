//! Where boards come from: the arguments, files, or standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;
use std::{slice, vec};

use anyhow::{Result, bail};
use tilebase::text::{Entry, Event, Reader};
use tilebase::{Board, Grid, ParseError, Shape};

use crate::args::ReadingOptions;
use crate::console::Console;
use crate::table_file;

const STDIN: &str = "-";
const NO_CELLS: &str = "expected cells, as in 23415x768 (see --help)";

pub enum Next {
    Board(Entry),
    Invalid(ParseError),
    /// Something to say about the input, which is no fault.
    Note(String),
    /// A file that could not be read, or not to its end. The others still are.
    Failure(String),
    /// The next call may wait for input, so this is the time to flush.
    Waiting,
    End,
}

pub struct Input {
    arguments: vec::IntoIter<Entry>,
    paths: vec::IntoIter<OsString>,
    reader: Option<Reader<Box<dyn Read>>>,
    has_said_waiting: bool,
    shape: Shape,
    options: ReadingOptions,
    /// The file in hand, or `None` if the boards are arguments.
    pub name: Option<String>,
}

impl Input {
    pub fn new(
        mut inputs: Vec<OsString>,
        shape: Shape,
        options: ReadingOptions,
        console: &mut Console,
    ) -> Result<Input> {
        let mut arguments = Vec::new();
        if inputs.is_empty() {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                console.note(format_args!("type a board, such as 2 3 4 1 5 x 7 6 8, and press Enter. {end} ends; --help says more."))?;
            }
            inputs.push(STDIN.into());
        } else {
            match boards_in(&inputs, shape, options.pairs) {
                Ok(boards) => {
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
                    bail!(blame(&inputs, shape, reason))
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
            shape,
            options,
            name: None,
        })
    }

    pub fn is_arguments(&self) -> bool {
        self.arguments.len() > 0
    }

    /// See [`Reader::read_plain_boards`].
    pub fn read_plain_boards(&mut self, boards: &mut [Board]) -> usize {
        self.reader.as_mut().map_or(0, |reader| reader.read_plain_boards(boards))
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
            let event =
                if self.has_said_waiting { reader.next() } else { reader.next_ready().map(Ok) };
            self.has_said_waiting = event.is_none() && !self.has_said_waiting;
            match event {
                None if self.has_said_waiting => return Next::Waiting,
                None => self.reader = None,
                Some(Ok(Event::Board(entry))) => return Next::Board(entry),
                Some(Ok(Event::Invalid(error))) => return Next::Invalid(error),
                Some(Ok(Event::Note(note))) if note.suggests_skipping() => {
                    return Next::Note(
                        self.placed(format_args!("{note}; if it is, pass --skip {}", note.line())),
                    );
                }
                Some(Ok(Event::Note(note))) => return Next::Note(self.placed(note)),
                Some(Ok(_)) => {}
                Some(Err(error)) => return Next::Failure(self.placed(error)),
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
            ErrorKind::NotFound => {
                match boards_in(&[path.into()], self.shape, self.options.pairs) {
                    Ok(_) => {
                        self.placed("there is no such file, and boards cannot be mixed with files")
                    }
                    Err(reason) => neither(path, &reason),
                }
            }
            _ => self.placed(error),
        })?;
        self.reader = Some(
            Reader::new(source)
                .with_shape(self.shape)
                .with_pairs(self.options.pairs)
                .skip_lines(self.options.skip),
        );
        Ok(())
    }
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
fn blame(arguments: &[OsString], shape: Shape, reason: String) -> String {
    let fault_of = |argument: &OsString| boards_in(slice::from_ref(argument), shape, false).err();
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

/// The boards that the arguments are, or why they are not.
fn boards_in(arguments: &[OsString], shape: Shape, pairs: bool) -> Result<Vec<Entry>, String> {
    let texts: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    // Boards in different forms may not share a line, and one board's cells may not be able to part.
    let are_whole = texts.len() > 1 && texts.iter().all(|text| Grid::parse(text, shape).is_ok());
    let text = texts.join(if are_whole { "\n" } else { " " });
    let mut boards = Vec::new();
    for event in Reader::new(text.as_bytes()).with_shape(shape).with_pairs(pairs) {
        match event.map_err(|error| error.to_string())? {
            Event::Board(entry) => boards.push(entry),
            Event::Invalid(error) => return Err(error.reason().to_string()),
            Event::Note(note) if note.suggests_skipping() => {}
            // A word here is a file's name or a mistyped command, and no title.
            _ => return Err(NO_CELLS.into()),
        }
    }
    if boards.is_empty() { Err(NO_CELLS.into()) } else { Ok(boards) }
}
