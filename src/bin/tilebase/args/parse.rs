//! From the process's arguments to a command, or to help with them.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use anyhow::{Result, bail};
use clap::{Parser, Subcommand};

use super::{Cli, Command, SolveArgs};
use crate::console::{Console, Status, WriteError, escape_controls};

/// The command to run, or `None` if there was only help or a usage error to print.
pub fn parse(console: &mut Console) -> Result<Option<Command>> {
    // Building the parser takes longer than answering, so a call that is only boards goes without.
    let inputs: Vec<OsString> = std::env::args_os().skip(1).collect();
    if inputs.iter().all(|input| matches!(input.as_encoded_bytes(), [b'0'..=b'9' | b'x', ..])) {
        return Ok(Some(Command::Solve(SolveArgs { inputs, ..SolveArgs::default() })));
    }
    let error = match Cli::try_parse() {
        Ok(Cli { solve, .. })
            if solve.inputs.first().is_some_and(|word| is_misplaced_command(word)) =>
        {
            bail!("options go after the command: tilebase {} [OPTIONS]", solve.inputs[0].display())
        }
        Ok(cli) => return Ok(Some(cli.command.unwrap_or(Command::Solve(cli.solve)))),
        Err(error) => error,
    };
    if !error.use_stderr() {
        error.print().map_err(WriteError)?;
        return Ok(None);
    }
    console.raise(Status::BadInput);
    // clap quotes what it refuses, so have it refuse a copy that is safe to show.
    let escaped = std::env::args_os().map(|argument| escape_controls(&argument.to_string_lossy()));
    let _ = Cli::try_parse_from(escaped).err().unwrap_or(error).print();
    Ok(None)
}

fn is_misplaced_command(word: &OsStr) -> bool {
    word.to_str().is_some_and(Command::has_subcommand) && !Path::new(word).exists()
}
