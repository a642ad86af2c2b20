//! What it costs the blank to be on each cell, which is learnt as it goes.
//!
//! Tiles in a corner all want to leave it, so by their costs alone the blank would go there and stay,
//! with nothing more to gain. So a cell that the blank has left is made dearer, and more so the less
//! was gained in the next few moves. The blank is thus always driven on, and soonest from where
//! it does least. Each move changes five cells, so the work does not grow with the board.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::field::Field;
use crate::rules::Move;

/// A cell is judged by so many moves after the blank was on it.
const SPAN: usize = 4;

/// What those moves should gain, in usual gains. They never do.
const AIM: i64 = 21;

/// A cell's cost rises by the shortfall over this.
const DAMPING: i64 = 8;

/// The share, out of 32, of the gap between two neighbours' costs that each gives up.
const SPREAD: i64 = 7;

pub struct Potential {
    costs: Vec<i64>,
    /// The blank's cell and the score at each of the last depths, from the oldest.
    recent: VecDeque<(usize, i64)>,
}

impl Potential {
    pub fn new(field: &Field) -> Potential {
        Potential { costs: vec![0; field.cell_count()], recent: VecDeque::new() }
    }

    #[inline(always)]
    pub fn at(&self, cell: usize) -> i64 {
        self.costs[cell]
    }

    /// Learns from the best board of a new depth.
    pub fn learn(&mut self, field: &Field, blank: usize, score: i64, usual_gain: i64) {
        self.recent.push_back((blank, score));
        if self.recent.len() > SPAN
            && let Some((cell, old_score)) = self.recent.pop_front()
        {
            self.costs[cell] += (AIM * usual_gain - (old_score - score)) / DAMPING;
            for next in Move::ALL.into_iter().filter_map(|to| field.neighbour(cell, to)) {
                let flow = (self.costs[cell] - self.costs[next]) * SPREAD / 32;
                self.costs[cell] -= flow;
                self.costs[next] += flow;
            }
        }
    }
}
