//! Raising the bound, and keeping the caller informed.

use core::ops::{ControlFlow, RangeInclusive};

#[cfg(feature = "table-file")]
use crate::backend::file::error::TableError;
use crate::value::PuzzleSolution;

/// About a millisecond of work, where a node that is quick to expand counts as 1.
const WORK_BETWEEN_REPORTS: usize = 1 << 15;

/// How far a search has come.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No solution has fewer moves than this.
    pub at_least: u32,
    /// How many boards have had their moves tried.
    pub nodes: u64,
}

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The watcher said so.
    Stopped { at_least: u32 },
    #[cfg(feature = "table-file")]
    #[cfg_attr(not(feature = "fifteen"), allow(dead_code, reason = "only 4×4 searches a file"))]
    Table(TableError),
}

/// A depth-first search in tie order, which drops a board when it cannot be solved within a bound.
pub trait Bounded {
    /// At most the distance, and of the same parity.
    fn estimate(&self) -> u32;

    /// The first solution of `bound` moves, given that none is shorter.
    fn attempt(
        &mut self,
        bound: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<PuzzleSolution>, Halt>;
}

/// Counts a search's work, and reports it to the watcher.
pub struct Meter<'a> {
    watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    progress: Progress,
    unreported_work: usize,
}

impl Meter<'_> {
    #[inline(always)]
    pub fn count(&mut self, nodes: usize, work: usize) -> Result<(), Halt> {
        self.progress.nodes += nodes as u64;
        self.unreported_work += work;
        if self.unreported_work < WORK_BETWEEN_REPORTS { Ok(()) } else { self.report() }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Halt> {
        self.unreported_work = 0;
        match (self.watch)(self.progress) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Halt::Stopped { at_least: self.progress.at_least }),
        }
    }
}

pub fn run(
    mut search: impl Bounded,
    lengths: RangeInclusive<u32>,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Option<PuzzleSolution>, Halt> {
    let mut meter =
        Meter { watch, progress: Progress { at_least: 0, nodes: 0 }, unreported_work: 0 };
    // Every move changes the colour under the blank, so all solutions have one parity.
    let estimate = search.estimate();
    let first = estimate + lengths.start().saturating_sub(estimate).next_multiple_of(2);
    for bound in (first..=*lengths.end()).step_by(2) {
        meter.progress.at_least = bound;
        meter.report()?;
        if let Some(solution) = search.attempt(bound, &mut meter)? {
            return Ok(Some(solution));
        }
    }
    Ok(None)
}
