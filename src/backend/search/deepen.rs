//! Raising the bound, and cutting each bound's tree into branches that threads can share.
//!
//! The cut does not depend on the threads, and the branches' results are taken in tie order. So the
//! answer and the count of nodes are the same on any number of cores.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::meter::{Halt, Meter};
#[cfg(feature = "std")]
use super::threads::{News, Threads};
use crate::value::PuzzleSolution;

/// The work that a branch should have. Less would be lost in handing it to a thread.
pub const BRANCH_WORK: u64 = 1 << 14;

/// Enough that no branch is a large part of the tree.
const MOST_BRANCHES: u64 = 1 << 12;

/// A tree that is still narrow at this depth is not cut further.
const DEEPEST_CUT: u32 = 64;

/// A solution, if there is one where the search looked.
pub type Found = Result<Option<PuzzleSolution>, Halt>;

/// A depth-first search in tie order, which drops a board when it cannot be solved within a bound.
pub trait Bounded: Sync {
    /// A board that the search has reached, and the moves that led there.
    type Branch: Sync;

    /// The step between bounds. A move of one tile changes the colour under the blank, so all the
    /// solutions of a board have one parity.
    const STRIDE: u32 = 2;

    /// About how much more work each bound takes than the one before.
    const GROWTH: u64 = 6;

    /// At most the distance, and a whole number of strides from it.
    fn estimate(&self) -> u32;

    fn root(&self, bound: u32) -> Result<Self::Branch, Halt>;

    /// The branches that are one move longer than these and within the bound, in tie order.
    fn fork(&self, branches: &[Self::Branch], bound: u32) -> Result<Vec<Self::Branch>, Halt>;

    /// The branch's first solution of `bound` moves, given that the board has none shorter.
    fn explore(&self, branch: &Self::Branch, bound: u32, meter: &mut Meter<'_>) -> Found;
}

/// The search within one bound.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub bound: u32,
    expected_work: u64,
}

/// One search for a shortest solution.
pub struct Deepening<'a> {
    /// The caller knows that no solution is shorter, and wants none that is longer.
    pub lengths: RangeInclusive<u32>,
    pub meter: Meter<'a>,
    /// [`BRANCH_WORK`], but less where tests must cut small trees.
    pub branch_work: u64,
    #[cfg(feature = "std")]
    pub threads: &'a Threads,
}

impl Deepening<'_> {
    /// The first shortest solution in tie order. The board must be able to reach its goal.
    pub fn run<S: Bounded>(&mut self, search: &S) -> Found {
        self.raise_bound::<S>(search.estimate(), |this, round| this.search_round(search, round))
    }

    /// Has `search_round` try each bound in turn, until it finds a solution.
    pub(super) fn raise_bound<S: Bounded>(
        &mut self,
        estimate: u32,
        mut search_round: impl FnMut(&mut Self, Round) -> Found,
    ) -> Found {
        let rounds_skipped = self.lengths.start().saturating_sub(estimate).div_ceil(S::STRIDE);
        let first = estimate + S::STRIDE * rounds_skipped;
        let mut expected_work = S::GROWTH.saturating_pow(rounds_skipped + 2);
        for bound in (first..=*self.lengths.end()).step_by(S::STRIDE as usize) {
            // A search for a board on the way to the goal says less than is known already.
            self.meter.progress.at_least = self.meter.progress.at_least.max(bound);
            self.meter.report(0)?;
            let work_before = self.meter.work;
            if let Some(solution) = search_round(self, Round { bound, expected_work })? {
                return Ok(Some(solution));
            }
            expected_work = S::GROWTH * (self.meter.work - work_before);
        }
        Ok(None)
    }

    pub(super) fn search_round<S: Bounded>(&mut self, search: &S, round: Round) -> Found {
        if round.bound < search.estimate() {
            return Ok(None);
        }
        let wanted = (round.expected_work / self.branch_work).min(MOST_BRANCHES) as usize;
        let branches = self.cut(search, round.bound, wanted)?;
        self.explore(search, &branches, round.bound)
    }

    /// Goes breadth first until there are so many branches.
    fn cut<S: Bounded>(
        &mut self,
        search: &S,
        bound: u32,
        wanted: usize,
    ) -> Result<Vec<S::Branch>, Halt> {
        let mut branches = vec![search.root(bound)?];
        for _ in 0..bound.min(DEEPEST_CUT) {
            if branches.is_empty() || branches.len() >= wanted {
                break;
            }
            self.meter.count(branches.len() as u64, branches.len() as u64)?;
            branches = search.fork(&branches, bound)?;
        }
        Ok(branches)
    }

    /// Takes the branches one by one, until other threads can help.
    fn explore<S: Bounded>(&mut self, search: &S, mut branches: &[S::Branch], bound: u32) -> Found {
        while let [branch, rest @ ..] = branches {
            #[cfg(feature = "std")]
            if let Some(found) = self.share(search, branches, bound) {
                return found;
            }
            if let Some(solution) = search.explore(branch, bound, &mut self.meter)? {
                return Ok(Some(solution));
            }
            branches = rest;
        }
        Ok(None)
    }

    /// Explores the branches on several threads, unless they are too few or no core is free.
    #[cfg(feature = "std")]
    fn share<S: Bounded>(
        &mut self,
        search: &S,
        branches: &[S::Branch],
        bound: u32,
    ) -> Option<Found> {
        use core::ops::ControlFlow::Continue;

        /// Milliseconds of work, beside which starting threads costs little.
        const FEWEST_SHARED: usize = 8;

        if branches.len() < FEWEST_SHARED {
            return None;
        }
        let explore = |at: usize, mut watcher: &super::Watcher<'_>| {
            let mut meter = Meter::new(&mut watcher);
            (search.explore(&branches[at], bound, &mut meter), meter.progress.nodes, meter.work)
        };
        // An error ends the work, so it carries a solution too.
        let outcome = self.threads.in_order(branches.len(), explore, |_, news| match news {
            News::Progress(progress) => {
                self.meter.report(progress.nodes).map(Continue).map_err(Err)
            }
            News::Done((Ok(None), nodes, work)) => {
                self.meter.count(nodes, work).map(Continue).map_err(Err)
            }
            News::Done((found, nodes, _)) => {
                self.meter.progress.nodes += nodes;
                Err(found)
            }
        })?;
        Some(outcome.err().unwrap_or(Ok(None)))
    }
}
