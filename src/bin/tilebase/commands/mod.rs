//! A file for each command.

mod check;
mod hint;
mod list;
mod scramble;
mod solve;
mod stats;
mod table;

use anyhow::Result;
use clap::CommandFactory;

use crate::args::{Cli, Command};
use crate::console::Console;

pub fn run(command: Command, console: &mut Console) -> Result<()> {
    match command {
        Command::Solve(args) => solve::run(args, console),
        Command::Hint(args) => hint::run(args, console),
        Command::Check(args) => check::run(args, console),
        Command::Scramble(args) => scramble::run(args, console),
        Command::List(args) => list::run(args, console),
        Command::Stats(args) => stats::run(args, console),
        Command::Table(command) => table::run(command, console),
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "tilebase", &mut console.pending);
            Ok(())
        }
    }
}
