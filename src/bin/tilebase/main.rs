//! The `tilebase` command: arguments, files and formats, around the library.

mod args;
mod commands;
mod console;
mod input;
mod render;
mod session;
mod solvers;
mod table_file;

use std::process::ExitCode;

use console::Console;

fn main() -> ExitCode {
    let mut console = Console::new();
    let outcome = args::parse(&mut console).and_then(|command| match command {
        Some(command) => commands::run(command, &mut console),
        None => Ok(()),
    });
    console.finish(outcome)
}
