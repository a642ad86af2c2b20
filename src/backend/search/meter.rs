//! Counting a search's work, and keeping the caller informed.

use core::ops::ControlFlow;

#[cfg(feature = "table-file")]
use crate::backend::file::error::TableError;

/// About a millisecond of work, where a node that is quick to expand counts as 1.
const WORK_BETWEEN_REPORTS: u64 = 1 << 15;

/// How far a search has come.
///
/// It needs the `search` feature.
///
/// ```
/// use std::ops::ControlFlow;
/// use tilebase::{Engine, Progress};
///
/// let engine = Engine::new().with_watcher(|Progress { at_least, nodes, .. }| {
///     eprintln!("at least {at_least} moves, after {nodes} boards");
///     ControlFlow::Continue(())
/// });
/// assert_eq!(engine.distance(&"12345/678x9".parse()?, &"12345/6789x".parse()?)?, Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No solution has fewer moves than this.
    pub at_least: u32,
    /// How many boards have had their moves tried.
    pub nodes: u64,
    /// For a quick solve, how much of the tiles' distance from their homes is gone, in per cent.
    pub percent_done: Option<u8>,
}

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The watcher said so.
    Stopped { at_least: u32 },
    #[cfg(feature = "table-file")]
    #[cfg_attr(
        not(feature = "fifteen"),
        allow(dead_code, reason = "only patterns come from a file")
    )]
    Table(TableError),
}

pub type Watcher<'a> = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync + 'a;

/// Counts a search's work, and reports it to the watcher.
pub struct Meter<'a> {
    watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    pub progress: Progress,
    pub work: u64,
    /// The work at which the next report is due.
    next_report: u64,
}

impl<'a> Meter<'a> {
    pub fn new(watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>) -> Meter<'a> {
        Meter { watch, progress: Progress::default(), work: 0, next_report: WORK_BETWEEN_REPORTS }
    }

    #[inline(always)]
    pub fn count(&mut self, nodes: u64, work: u64) -> Result<(), Halt> {
        self.progress.nodes += nodes;
        self.work += work;
        if self.work < self.next_report { Ok(()) } else { self.report(0) }
    }

    /// Brings the next report forward, to when the work comes to this.
    #[cfg(all(feature = "fifteen", feature = "table-file"))]
    pub fn report_by(&mut self, work: u64) {
        self.next_report = self.next_report.min(work);
    }

    /// Tells the watcher of the nodes so far, and of some more that will be counted later.
    #[cold]
    pub fn report(&mut self, more_nodes: u64) -> Result<(), Halt> {
        self.next_report = self.work + WORK_BETWEEN_REPORTS;
        let Progress { at_least, nodes, .. } = self.progress;
        match (self.watch)(Progress { nodes: nodes + more_nodes, ..self.progress }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Halt::Stopped { at_least }),
        }
    }
}
