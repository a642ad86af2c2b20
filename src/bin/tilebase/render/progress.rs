//! A progress bar on standard error.
//!
//! `indicatif` would link `libm`, and loading that library slows every start of the command.

use std::io::{self, IsTerminal, Write};

use super::chart;

/// It shows only at a terminal, and clears its line when it is dropped.
pub struct ProgressBar {
    doing: &'static str,
    /// The width of the line, if it is shown.
    width: Option<usize>,
}

impl ProgressBar {
    pub fn new(doing: &'static str) -> ProgressBar {
        let of_terminal =
            terminal_size::terminal_size_of(io::stderr()).map_or(80, |(width, _)| width.0.into());
        // A full line would wrap on some terminals.
        ProgressBar {
            doing,
            width: io::stderr()
                .is_terminal()
                .then(|| usize::min(of_terminal, 80).saturating_sub(1)),
        }
    }

    pub fn show(&self, done: u32, total: u32) {
        let room = self.width.unwrap_or(0).saturating_sub(self.doing.len() + " [] 100%".len());
        let percent = 100 * u64::from(done) / u64::from(total);
        self.redraw(&format!(
            "{} [{:room$}] {percent:3}%",
            self.doing,
            chart::bar(done, total, room)
        ));
    }

    fn redraw(&self, line: &str) {
        if let Some(width) = self.width {
            let _ = io::stderr().write_all(format!("\r{line:width$}\r").as_bytes());
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        self.redraw("");
    }
}
