//! `tilebase completions`

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::args::Cli;
use crate::console::Console;

pub fn run(shell: Shell, console: &mut Console) -> Result<()> {
    // Zsh's script would take the subcommand for a board, and offer nothing after it
    // (clap-rs/clap#1147).
    let mut command = if shell == Shell::Zsh { Cli::without_boards() } else { Cli::command() };
    clap_complete::generate(shell, &mut command, "tilebase", &mut console.pending);
    console.flush()
}
