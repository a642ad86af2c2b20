//! The `tilebase` command: arguments, files and formats, around the library.

mod args;
mod arguments;
mod commands;
mod console;
mod cure;
mod explain;
mod input;
mod keep;
mod keyboard;
mod render;
mod session;
mod setup;
mod source;
mod status_line;
mod table_file;

use std::process::ExitCode;

use console::Console;

// Loading `libgcc_s.so` takes longer than answering, so link its unwinder statically, as Rust's own
// static builds do. The block declares nothing, so there is nothing unsafe to call.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle,+whole-archive")]
unsafe extern "C" {}

fn main() -> ExitCode {
    let mut console = Console::new();
    let outcome = args::parse(&mut console).and_then(|command| match command {
        Some(command) => commands::run(command, &mut console),
        None => Ok(()),
    });
    console.finish(outcome)
}
