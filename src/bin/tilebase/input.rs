//! Where boards come from: the arguments, files, or standard input.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;
use std::vec;

use anyhow::{Result, bail};
use tilebase::records::{Event, Field, Options, Reader, Record};
use tilebase::text::NoteKind;
use tilebase::{Board, ParseError};

use crate::args::ReadingOptions;
use crate::arguments::{self, STDIN};
use crate::console::Console;
use crate::cure::{cured, cured_io};
use crate::keep::Keep;
use crate::setup::Setup;
use crate::source::{self, Source};
use crate::table_file;

/// The silence after which a writer is taken to wait for an answer. Once one has,
/// it gets later answers at once.
const PATIENCE: Duration = Duration::from_millis(50);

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
    open: Option<OpenFile>,
    pub options: Options,
    pub keep: Keep,
    /// The file in hand, or `None` if the boards are arguments.
    pub name: Option<String>,
    /// The fields that answers came from, in the files that have ended.
    pub answer_fields: Vec<String>,
}

struct OpenFile {
    reader: Reader<Source>,
    source: Source,
    patience: Duration,
    has_said_waiting: bool,
    /// Whether a person is typing it.
    is_typed: bool,
}

impl Input {
    pub fn new(
        mut inputs: Vec<OsString>,
        setup: &Setup,
        reading: ReadingOptions,
        console: &mut Console,
    ) -> Result<Input> {
        let mut options = Options::default();
        options.size = setup.size;
        options.is_size_explicit = setup.is_size_explicit;
        options.skip = reading.skip.unwrap_or(0);
        options.is_skip_explicit = reading.skip.is_some();
        options.pairs = reading.pairs;
        options.blank = setup.blank;
        options.target = setup.target.clone();
        options.default_goal = setup.engine.table_goal().map(|_| setup.default_goal());
        options.is_goal_overridden = setup.has_stated_goal();
        options.board_field = reading.board_field;
        options.goal_field = reading.goal_field;
        options.answer_field = reading.answer_field;
        options.fields = !reading.keep.is_empty();

        if inputs.is_empty() {
            if source::is_typed(STDIN.as_ref()) {
                console.note("type a board, such as 2 3 4 1 5 x 7 6 8, and press Enter. quit ends; --help says more.")?;
            }
            inputs.push(STDIN.into());
        }
        let is_file = |input: &OsString| arguments::is_file(input, arguments::is_plain_board);
        let mut boards = Vec::new();
        if !inputs.iter().all(is_file) {
            match arguments::boards(&inputs, &options) {
                Ok((found, notes)) => {
                    notes.into_iter().try_for_each(|note| console.note(note))?;
                    if let [name] = &inputs[..]
                        && Path::new(name).is_file()
                    {
                        console.note(format_args!(
                            "read {0} as a board; for the file, write ./{0}",
                            name.display()
                        ))?;
                    }
                    boards = found;
                    inputs.clear();
                }
                Err(_) if inputs.iter().any(is_file) => {}
                Err(reason) => bail!(arguments::blame(&inputs, &options, reason)),
            }
        }
        Ok(Input {
            arguments: boards.into_iter(),
            paths: inputs.into_iter(),
            open: None,
            options,
            keep: Keep::new(reading.keep),
            name: None,
            answer_fields: Vec::new(),
        })
    }

    pub fn is_arguments(&self) -> bool {
        self.arguments.len() > 0
    }

    /// See [`Reader::read_boards`].
    pub fn read_boards(&mut self, boards: &mut [Board], goal: Board) -> usize {
        self.open.as_mut().map_or(0, |open| open.reader.read_boards(boards, goal))
    }

    pub fn next(&mut self) -> Next {
        loop {
            let Some(open) = &mut self.open else {
                match self.paths.next().map(|path| self.start(&path)) {
                    Some(Ok(())) => continue,
                    Some(Err(message)) => return Next::Failure(message),
                    None => return self.arguments.next().map_or(Next::End, Next::Board),
                }
            };
            match open.reader.next_ready() {
                Some(Event::Record(record)) => return Next::Board(record),
                Some(Event::Invalid(error, fields)) => return Next::Invalid(error, fields),
                Some(Event::Note(note)) if note.kind() == NoteKind::Empty && open.is_typed => {}
                Some(Event::Note(note)) => {
                    return Next::Note(self.placed(cured(note, note.cure())));
                }
                Some(_) => {}
                None if !std::mem::replace(&mut open.has_said_waiting, true) => {
                    return Next::Waiting;
                }
                None => match open.wait() {
                    Ok(true) => self.keep.has_byte_order_mark = open.source.has_byte_order_mark(),
                    Ok(false) => self.close(),
                    Err(error) => {
                        let message = cured_io(&error, |error| cured(error, error.cure()));
                        return Next::Failure(self.placed(message));
                    }
                },
            }
        }
    }

    /// `message`, after the name of the file in hand.
    pub fn placed(&self, message: impl std::fmt::Display) -> String {
        self.name.as_ref().map_or_else(|| message.to_string(), |name| format!("{name}: {message}"))
    }

    fn start(&mut self, path: &OsStr) -> Result<(), String> {
        self.name = Some(source::name_of(path));
        if path != STDIN && table_file::is_table(Path::new(path)) {
            return Err(self.placed("this is a table, and not boards: pass it with --table"));
        }
        let source = Source::open(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => match arguments::boards(&[path.into()], &self.options) {
                Ok(_) => {
                    self.placed("there is no such file, and boards cannot be mixed with files")
                }
                Err(reason) => arguments::neither(path, &reason),
            },
            _ => self.placed(error),
        })?;
        let is_typed = source::is_typed(path);
        let reader = Reader::new(source.clone(), self.options.clone());
        self.open = Some(OpenFile {
            reader,
            source,
            patience: PATIENCE,
            has_said_waiting: false,
            is_typed,
        });
        Ok(())
    }

    fn close(&mut self) {
        let field = self.open.take().and_then(|open| open.reader.answer_field().map(String::from));
        self.answer_fields.extend(field.filter(|field| !self.answer_fields.contains(field)));
    }
}

impl OpenFile {
    /// Waits for more input, unless its writer is waiting for the board in hand.
    fn wait(&mut self) -> io::Result<bool> {
        self.has_said_waiting = false;
        if self.reader.holds_board() && self.source.is_silent_for(self.patience) {
            // A person may paste many lines at any time.
            self.patience = if self.is_typed { PATIENCE } else { Duration::ZERO };
            self.reader.pause();
            return Ok(true);
        }
        if self.is_typed
            && self.reader.is_within_board()
            && self.source.is_silent_for(Duration::ZERO)
        {
            // A prompt that cannot be shown is no loss.
            let _ = io::stderr().write_all(b"the rest> ");
        }
        self.reader.wait()
    }
}
