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
        let Some(width) = self.width else { return };
        let room = width.saturating_sub(self.doing.len() + " [] 100%".len());
        let (bar, percent) =
            (chart::bar(done, total, room), 100 * u64::from(done) / u64::from(total));
        status_line::show(&format!("{} [{bar:room$}] {percent:3}%", self.doing), width);
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        status_line::clear();
    }
}

/// A watcher that shows the bound of a long search.
pub fn search() -> impl Fn(Progress) -> ControlFlow<()> + Send + Sync {
    const NODES_A_REDRAW: u64 = 5_000_000;
    let drawn = AtomicU64::new(0);
    move |Progress { at_least, nodes, .. }| {
        let due = nodes / NODES_A_REDRAW;
        if drawn.swap(due, Relaxed) < due
            && let Some(width) = status_line::width()
        {
            let millions = nodes / 1_000_000;
            // A quick solve proves no bound.
            let bound =
                if at_least > 0 { format!("at least {at_least} moves; ") } else { String::new() };
            status_line::show(&format!("{bound}{millions} million boards tried"), width);
        }
        ControlFlow::Continue(())
    }
}
