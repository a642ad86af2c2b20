//! How a long job is going, for a person at a terminal.
//!
//! `indicatif` would link `libm`, and loading that library slows every start of the command.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tilebase::Progress;

use super::chart;
use crate::status_line;

/// It clears its line when it is dropped.
pub struct ProgressBar {
    doing: &'static str,
    width: Option<usize>,
}

impl ProgressBar {
    pub fn new(doing: &'static str) -> ProgressBar {
        ProgressBar { doing, width: status_line::width() }
    }

    pub fn show(&self, done: u32, total: u32) {
        if let Some(width) = self.width {
            show_bar(self.doing, done, total, width);
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        status_line::clear();
    }
}

fn show_bar(doing: &str, done: u32, total: u32, width: usize) {
    let room = width.saturating_sub(doing.len() + " [] 100%".len());
    let bar = chart::bar(done, total, room);
    let percent = 100 * u64::from(done) / u64::from(total);
    status_line::show(&format!("{doing} [{bar:room$}] {percent:3}%"), width);
}

/// A watcher that shows the bound of a long search, or how far a long quick solve has come.
pub fn search() -> impl Fn(Progress) -> ControlFlow<()> + Send + Sync {
    const NODES_A_REDRAW: u64 = 5_000_000;
    let drawn = AtomicU64::new(0);
    move |Progress { at_least, nodes, percent_done, .. }| {
        let due = nodes / NODES_A_REDRAW;
        if drawn.swap(due, Relaxed) < due
            && let Some(width) = status_line::width()
        {
            let tried = format!("{} million boards tried", nodes / 1_000_000);
            match (at_least, percent_done) {
                (0, Some(percent)) => show_bar("solving", percent.into(), 100, width),
                (0, None) => status_line::show(&tried, width),
                _ => status_line::show(&format!("at least {at_least} moves; {tried}"), width),
            }
        }
        ControlFlow::Continue(())
    }
}
