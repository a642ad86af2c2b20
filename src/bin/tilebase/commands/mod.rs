//! A file for each command.

mod apply;
mod board_and_moves;
mod check;
mod completions;
mod hint;
mod list;
mod scramble;
mod shorten;
mod solve;
mod stats;
mod table;

use anyhow::Result;

use crate::args::Command;
use crate::console::Console;

pub fn run(command: Command, console: &mut Console) -> Result<()> {
    match command {
        Command::Solve(args) => solve::run(args, console),
        Command::Hint(args) => hint::run(args, console),
        Command::Check(args) => check::run(args, console),
        Command::Apply(args) => apply::run(args, console),
        Command::Shorten(args) => shorten::run(args, console),
        Command::Scramble(args) => scramble::run(args, console),
        Command::List(args) => list::run(args, console),
        Command::Stats(args) => stats::run(args, console),
        Command::Table(command) => table::run(command, console),
        Command::Completions { shell } => completions::run(shell, console),
    }
}
