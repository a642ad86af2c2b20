//! Choosing the boards that stay in the beam.

use alloc::vec;
use alloc::vec::Vec;

use super::weights;
use crate::backend::quick::window::Window;

/// Ranks are counted in this many buckets, which is quicker than sorting them.
const BUCKETS: usize = 1024;

/// A board that is one move from a board of the beam, and has not been built yet.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub score: i64,
    pub parent: u32,
    /// The first slide of the move, and the blank's cell after its last.
    pub slide: u16,
    pub blank: u16,
}

/// Keeps the `width` candidates of the lowest ranks, in their order.
pub fn keep_best(candidates: &mut Vec<Candidate>, width: usize, window: Window) {
    if candidates.len() <= width {
        return;
    }
    let baselines = baselines(candidates, window);
    let rank = |candidate: &Candidate| candidate.score - baselines[usize::from(candidate.blank)];
    let highest = candidates.iter().map(rank).fold(1, i64::max);
    let shift = (highest.ilog2() + 1).saturating_sub(BUCKETS.ilog2());
    let bucket = |candidate: &Candidate| (rank(candidate) >> shift) as usize;

    let mut counts = [0_u32; BUCKETS];
    for candidate in &*candidates {
        counts[bucket(candidate)] += 1;
    }
    // Every bucket before `last` fits whole, and leaves `room` for the first few of `last`.
    let mut last = 0;
    let mut room = width as u32;
    while counts[last] < room {
        room -= counts[last];
        last += 1;
    }

    // `retain` would branch on each candidate, and often mispredict.
    let mut kept = 0;
    for index in 0..candidates.len() {
        let candidate = candidates[index];
        let takes_room = (bucket(&candidate) == last) & (room > 0);
        room -= u32::from(takes_room);
        candidates[kept] = candidate;
        kept += usize::from(takes_room | (bucket(&candidate) < last));
    }
    candidates.truncate(kept);
}

/// For each cell of the blank, the score that has rank 0.
///
/// A blank that crosses finished tiles, on its way to unfinished ones, makes the score worse for a
/// while. So a cell is forgiven part of its lag: the gap from the best board of all to its own best.
fn baselines(candidates: &[Candidate], window: Window) -> Vec<i64> {
    // No score is as high as this, and the arithmetic below has room for it.
    let mut lowest = vec![1 << 52; window.cell_count()];
    for candidate in candidates {
        let lowest = &mut lowest[usize::from(candidate.blank)];
        *lowest = candidate.score.min(*lowest);
    }
    let best = lowest.iter().copied().fold(i64::MAX, i64::min);
    let forgiven = weights::forgiven(window);
    lowest.into_iter().map(|score| best + (score - best) * forgiven / 256).collect()
}
