//! Answers to standard output, messages to standard error, and the exit status.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;

const FLUSH_AT: usize = 48 << 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered = 0,
    FoundFault = 1,
    BadInput = 2,
}

pub struct Console {
    /// Output that is not yet written. Add whole lines, then call [`Console::flush_if_full`].
    pub pending: Vec<u8>,
    status: Status,
}

impl Console {
    pub fn new() -> Console {
        Console { pending: Vec::new(), status: Status::Answered }
    }

    pub fn line(&mut self, text: impl Display) -> Result<()> {
        writeln!(self.pending, "{text}")?;
        self.flush_if_full()
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut self.pending, value)?;
        self.pending.push(b'\n');
        self.flush_if_full()
    }

    pub fn flush_if_full(&mut self) -> Result<()> {
        if self.pending.len() >= FLUSH_AT { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let mut stdout = io::stdout().lock();
        let outcome = stdout.write_all(&self.pending).and_then(|()| stdout.flush());
        self.pending.clear();
        Ok(outcome.map_err(WriteError)?)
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

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn finish(mut self, outcome: Result<()>) -> ExitCode {
        let flushed = self.flush();
        for error in [outcome.err(), flushed.err()].into_iter().flatten() {
            // A reader that has seen enough, such as `head`, is no fault.
            if !matches!(error.downcast_ref(), Some(WriteError(cause)) if cause.kind() == ErrorKind::BrokenPipe)
            {
                let _ = self.complain(format_args!("{error:#}"));
            }
        }
        ExitCode::from(self.status as u8)
    }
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

pub fn wants_colour() -> bool {
    let is_set = |name: &str, holds: fn(&std::ffi::OsStr) -> bool| {
        std::env::var_os(name).is_some_and(|value| holds(&value))
    };
    io::stdout().is_terminal()
        && !is_set("NO_COLOR", |value| !value.is_empty())
        && !is_set("TERM", |value| value == "dumb")
}

/// `1 move`, `2 moves`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
