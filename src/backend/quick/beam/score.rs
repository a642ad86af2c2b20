//! How far a board seems to be from the goal: 0 there, and more everywhere else.
//!
//! It is the sum of three terms, whose formulas are in [`weights`]:
//!
//! - for each tile, its distance from home;
//! - for each two neighbours, how unlike their homes they lie;
//! - for each two tiles that are in their home line in the wrong order, a conflict.
//!
//! A move changes only the parts that involve one tile, so the beam asks only for the change.

use alloc::vec::Vec;

use super::labels::{Label, Labels};
use super::weights::{self, Emphasis};
use crate::backend::quick::window::Cell;
use crate::rules::Move;
use crate::value::Metric;

pub struct Score {
    labels: Labels,
    blank_home: Cell,
    blank: Label,
    /// By the offset from a tile to its home.
    distance_costs: Vec<i32>,
    /// A table for each direction in which a neighbour can lie, by the offset between the homes.
    pair_costs: Vec<i32>,
    /// By tile.
    distance_weights: Vec<i32>,
    conflict_weights: Vec<i32>,
}

/// One end of a tile's move, with all that can be worked out before the board is known.
pub struct End {
    cell: usize,
    label: Label,
    distance_weight: i32,
    /// Its neighbours but for the move's other end. Where it has fewer, the rest weigh nothing.
    neighbours: [Neighbour; 3],
    /// The line that the tile enters or leaves here.
    line: Line,
}

#[derive(Clone, Copy)]
struct Neighbour {
    cell: u16,
    /// Where the pair costs for its direction have the offset of 0.
    origin: u32,
    weight: i32,
}

struct Line {
    mask: u16,
    first: usize,
    step: usize,
    len: usize,
}

impl Score {
    pub fn new(labels: Labels, blank_home: Cell, metric: Metric) -> Score {
        let weights_of = |emphasis: Emphasis| {
            labels.cell_table(|home| emphasis.at(home, labels.window, blank_home))
        };
        let pair_costs = |direction: Move| {
            let sign = if matches!(direction, Move::Down | Move::Right) { 1 } else { -1 };
            let axis = direction.axis();
            labels.offset_table(|offset| {
                weights::pair_cost(metric, sign * offset[axis], offset[1 - axis])
            })
        };
        Score {
            labels,
            blank_home,
            blank: labels.of(blank_home),
            distance_costs: labels.offset_table(weights::distance_cost),
            pair_costs: Move::ALL.map(pair_costs).concat(),
            distance_weights: weights_of(weights::HOME),
            conflict_weights: weights_of(weights::CONFLICT),
        }
    }

    /// The end at `cell` of a move whose other end lies in the direction `other_end`.
    pub fn end(&self, cell: Cell, other_end: Move) -> End {
        let window = self.labels.window;
        let weight = |emphasis: Emphasis, cell| emphasis.at(cell, window, self.blank_home);

        let table_len = self.pair_costs.len() / Move::ALL.len();
        let origin =
            |direction: Move| (direction as usize * table_len + self.labels.origin()) as u32;
        let mut neighbours = [Neighbour { cell: 0, origin: origin(other_end), weight: 0 }; 3];
        let others = window.neighbours(cell).filter(|&(direction, _)| direction != other_end);
        for (neighbour, (direction, other)) in neighbours.iter_mut().zip(others) {
            let weight = weight(weights::PAIR, cell) + weight(weights::PAIR, other);
            *neighbour =
                Neighbour { cell: window.index(other) as u16, origin: origin(direction), weight };
        }

        let [row, column] = window.coordinates(cell);
        let [rows, columns] = window.sides().map(usize::from);
        let mask = self.labels.mask(other_end.axis());
        let line = if other_end.is_vertical() {
            Line { mask, first: row * columns, step: 1, len: columns }
        } else {
            Line { mask, first: column, step: columns, len: rows }
        };
        End {
            cell: window.index(cell),
            label: self.labels.of(cell),
            distance_weight: weight(weights::PLACE, cell),
            neighbours,
            line,
        }
    }

    /// What the score gains when the tile at `from` slides into the blank at `to`.
    #[inline]
    pub fn change(&self, board: &[Label], from: &End, to: &End) -> i64 {
        let tile = board[from.cell];
        self.share(board, tile, to) - self.share(board, tile, from)
    }

    /// The parts of the score that the move changes, with the tile at this end.
    #[inline(always)]
    fn share(&self, board: &[Label], tile: Label, end: &End) -> i64 {
        let index =
            |origin: usize, from: Label, to: Label| origin + usize::from(to) - usize::from(from);

        let weight = self.distance_weights[usize::from(tile)] + end.distance_weight;
        let cost = self.distance_costs[index(self.labels.origin(), end.label, tile)];
        let distance = i64::from(weight) * i64::from(cost);
        let pairs = end.neighbours.iter().map(|&Neighbour { cell, origin, weight }| {
            weight * self.pair_costs[index(origin as usize, tile, board[usize::from(cell)])]
        });
        distance + i64::from(pairs.sum::<i32>() + self.conflicts(board, tile, end))
    }

    #[inline(always)]
    fn conflicts(&self, board: &[Label], tile: Label, end: &End) -> i32 {
        let Line { mask, first, step, len } = end.line;
        let is_in_home_line = |tile: Label| (tile ^ end.label) & mask == 0;
        if !is_in_home_line(tile) {
            return 0;
        }
        let weight = |tile: Label| self.conflict_weights[usize::from(tile)];
        let costs = (0..len).map(|along| {
            let cell = first + along * step;
            let other = board[cell];
            let is_reversed = (cell < end.cell) != (other < tile);
            // No short circuit: these tests are too hard to predict.
            let is_conflict = is_reversed & is_in_home_line(other) & (other != self.blank);
            i32::from(is_conflict) * (weight(tile) + weight(other))
        });
        costs.sum()
    }
}
