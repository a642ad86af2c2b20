//! A line on standard error that is redrawn in place, and is gone before anything else is written.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The columns that the line covers now.
static COVERED: AtomicUsize = AtomicUsize::new(0);

/// The room for the line, if there is a terminal to show it.
pub fn width() -> Option<usize> {
    io::stderr().is_terminal().then(|| {
        let width = terminal_size::terminal_size_of(io::stderr());
        // A full line would wrap on some terminals.
        usize::from(width.map_or(80, |(width, _)| width.0.min(80))).saturating_sub(1)
    })
}

pub fn show(line: &str, width: usize) {
    COVERED.store(width, Relaxed);
    draw(line, width);
}

pub fn clear() {
    if let width @ 1.. = COVERED.swap(0, Relaxed) {
        draw("", width);
    }
}

fn draw(line: &str, width: usize) {
    // Progress that cannot be shown is no loss.
    let _ = io::stderr().write_all(format!("\r{line:width$.width$}\r").as_bytes());
}
