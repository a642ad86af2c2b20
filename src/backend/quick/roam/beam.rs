//! A beam that has one board.
//!
//! A member is only its last few moves, and is reached by taking back and making moves. Older moves
//! are common to all. So a move costs the same on any size of board.

use alloc::vec;
use alloc::vec::Vec;

use super::field::{Field, UNIT};
use super::potential::Potential;
use crate::backend::quick::game::Game;
use crate::rules::Move;
use crate::value::Metric;

/// The moves in which the beam's boards may differ. They fill a word.
pub const HORIZON: usize = 32;

/// The usual gain changes slowly, and is worked out once in so many moves.
const REVIEW_PERIOD: usize = 256;

/// What a turn costs where pushes count, in usual gains.
const TOLL: i64 = 5;

/// The last [`HORIZON`] moves, at two bits each, with the latest lowest.
#[derive(Clone, Copy, Default)]
pub struct Recent(u64);

impl Recent {
    #[inline(always)]
    pub fn at(self, age: usize) -> Move {
        Move::from_bits((self.0 >> (2 * age)) as u8)
    }

    #[inline(always)]
    fn then(self, direction: Move) -> Recent {
        Recent(self.0 << 2 | direction as u64)
    }

    /// How many moves ago the two parted.
    #[inline(always)]
    fn age_of_fork(self, other: Recent) -> usize {
        HORIZON - (self.0 ^ other.0).leading_zeros() as usize / 2
    }
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub recent: Recent,
    /// The tiles' costs, which are 0 at the goal.
    pub score: i64,
    /// What its turns have cost, where pushes count.
    toll: i64,
    /// The sum of those two and the potential.
    rank: i64,
    blank: usize,
}

pub struct Beam {
    metric: Metric,
    width: usize,
    cell_count: i64,
    pub depth: usize,
    field: Field,
    /// The moves to the board that the field shows, which is of the present depth.
    shown: Recent,
    potential: Potential,
    /// The scale of a move's gain: a unit for each cell of the tiles' root mean square distance.
    usual_gain: i64,
    /// In the order of a walk round their tree, so that each is few moves from the next.
    nodes: Vec<Node>,
    /// These two are kept between depths only to reuse their memory.
    candidates: Vec<Node>,
    ranks: Vec<i64>,
}

impl Beam {
    pub fn new(game: &Game, width: usize) -> Beam {
        let field = Field::new(game);
        Beam {
            metric: game.metric(),
            width,
            cell_count: game.window().cell_count() as i64,
            depth: 0,
            shown: Recent::default(),
            potential: Potential::new(&field),
            usual_gain: 0,
            nodes: vec![Node { score: field.score(), blank: field.blank, ..Node::default() }],
            candidates: Vec::new(),
            ranks: Vec::new(),
            field,
        }
    }

    /// Goes one move deeper, and returns the best board. The potential changes only if it `learns`.
    pub fn deepen(&mut self, learns: bool) -> Node {
        if self.depth.is_multiple_of(REVIEW_PERIOD) {
            self.usual_gain = (self.nodes[0].score * UNIT / self.cell_count).isqrt();
        }
        self.score_candidates();
        let leader = self.keep_best();
        // Any child will do to bring the field to the new depth.
        let child = self.candidates.last().expect("the blank has two ways to go").recent;
        self.field.slide(child.at(0));
        self.shown = child;
        self.depth += 1;
        if learns {
            self.potential.learn(&self.field, leader.blank, leader.score, self.usual_gain);
        }
        leader
    }

    /// Scores every move from the beam's boards, except those that go straight back.
    fn score_candidates(&mut self) {
        let toll = if self.metric == Metric::Multi { TOLL * self.usual_gain } else { 0 };
        self.candidates.clear();
        // Backwards, since the field shows a board near the last.
        for node in self.nodes.iter().rev() {
            let fork = node.recent.age_of_fork(self.shown);
            for age in 0..fork {
                self.field.slide(self.shown.at(age).opposite());
            }
            for age in (0..fork).rev() {
                self.field.slide(node.recent.at(age));
            }
            self.shown = node.recent;

            let last = (self.depth > 0).then_some(node.recent.at(0));
            for direction in Move::ALL {
                if last != Some(direction.opposite())
                    && let Some(blank) = self.field.neighbour(node.blank, direction)
                {
                    let score = node.score + self.field.change(blank, direction);
                    let toll = node.toll + if last == Some(direction) { 0 } else { toll };
                    let rank = score + toll + self.potential.at(blank);
                    let recent = node.recent.then(direction);
                    self.candidates.push(Node { recent, score, toll, rank, blank });
                }
            }
        }
    }

    /// Makes the beam of the best candidates that share the leader's oldest move, and returns the leader.
    fn keep_best(&mut self) -> Node {
        let leader = *self.candidates.iter().min_by_key(|node| node.rank).expect("there are moves");
        let oldest = leader.recent.at(HORIZON - 1);
        // A key ends in the candidate's index, so that no two are equal.
        let key = |(node, index): (&Node, i64)| {
            if node.recent.at(HORIZON - 1) == oldest {
                (node.rank - leader.rank) << 16 | index
            } else {
                i64::MAX
            }
        };
        self.ranks.clear();
        self.ranks.extend(self.candidates.iter().zip(0..).map(key));
        let last = self.width.min(self.ranks.len()) - 1;
        let worst = (*self.ranks.select_nth_unstable(last).1).min(i64::MAX - 1);
        self.nodes.clear();
        let kept = self.candidates.iter().zip(0..).filter(|&candidate| key(candidate) <= worst);
        self.nodes.extend(kept.map(|(node, _)| node));
        leader
    }
}
