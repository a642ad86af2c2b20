//! Answers to standard output, messages to standard error, and the exit status.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use serde::Serialize;

use crate::status_line;

const FLUSH_AT: usize = 48 << 10;

/// How a run went, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered,
    GaveUp,
    FoundFault,
    BadInput,
}

pub struct Console {
    /// Output that is not yet written. Add to it, then call [`Console::flush_if_full`].
    pub pending: Vec<u8>,
    /// What to write for each `x`. It is for output in which only a board's blank is one.
    pub blank: Option<char>,
    status: Status,
}

impl Console {
    pub fn new() -> Console {
        Console { pending: Vec::new(), blank: None, status: Status::Answered }
    }

    pub fn line(&mut self, text: impl Display) -> Result<()> {
        Ok(writeln!(Output(self), "{text}").map_err(WriteError)?)
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        serde_json::to_writer(Output(self), value).map_err(|error| WriteError(error.into()))?;
        self.pending.push(b'\n');
        Ok(())
    }

    pub fn flush_if_full(&mut self) -> Result<()> {
        if self.pending.len() >= FLUSH_AT { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<()> {
        Ok(Output(self).flush().map_err(WriteError)?)
    }

    /// Writes a message, after the answers that came before it.
    pub fn note(&mut self, message: impl Display) -> Result<()> {
        let flushed = self.flush();
        let line = format!("tilebase: {}\n", escape_controls(&message.to_string()));
        // If standard error fails there is nowhere left to say so.
        let _ = io::stderr().write_all(line.as_bytes());
        flushed
    }

    /// Writes a message about bad input, after which the run goes on.
    pub fn complain(&mut self, message: impl Display) -> Result<()> {
        self.raise(Status::BadInput);
        self.note(message)
    }

    pub fn has_bad_input(&self) -> bool {
        self.status == Status::BadInput
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn finish(mut self, outcome: Result<()>) -> ExitCode {
        let flushed = self.flush();
        for error in [outcome.err(), flushed.err()].into_iter().flatten() {
            // A reader that has seen enough, such as `head`, is no fault.
            if !is_closed_pipe(&error) {
                let _ = self.complain(format_args!("{error:#}"));
            }
        }
        ExitCode::from(match self.status {
            Status::Answered => 0,
            Status::FoundFault => 1,
            Status::BadInput => 2,
            Status::GaveUp => 3,
        })
    }
}

/// Standard output, which never holds a long line whole.
struct Output<'a>(&'a mut Console);

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.pending.extend_from_slice(bytes);
        if self.0.pending.len() >= FLUSH_AT { self.flush() } else { Ok(()) }
    }

    #[cold]
    fn flush(&mut self) -> io::Result<()> {
        status_line::clear();
        if self.0.pending.is_empty() {
            return Ok(());
        }
        if let Some(blank) = self.0.blank {
            let parts: Vec<&[u8]> = self.0.pending.split(|&byte| byte == b'x').collect();
            self.0.pending = parts.join(blank.to_string().as_bytes());
        }
        let mut stdout = io::stdout().lock();
        let outcome = stdout.write_all(&self.0.pending).and_then(|()| stdout.flush());
        self.0.pending.clear();
        outcome
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(WriteError(cause)) if cause.kind() == ErrorKind::BrokenPipe)
}

#[derive(Debug)]
pub struct WriteError(pub io::Error);

impl Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot write to standard output: {}", self.0)
    }
}

impl std::error::Error for WriteError {}

/// `text`, with nothing in it that a terminal would act on. File names can hold anything.
pub fn escape_controls(text: &str) -> String {
    let is_control =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().fold(String::new(), |mut escaped, c| {
        if is_control(c) {
            escaped.extend(c.escape_default())
        } else {
            escaped.push(c)
        }
        escaped
    })
}

/// The width to draw in: the terminal's, or else `COLUMNS`, or else 80.
pub fn width() -> usize {
    let of_terminal =
        terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    of_terminal.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(80)
}

/// Whether to write ANSI colours. Asking also turns them on, in a Windows console.
pub fn wants_colour() -> bool {
    AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
}

/// `1 move`, `2 moves`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
