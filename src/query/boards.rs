//! The boards at a range of distances, in rank order or in a seed's.

use core::ops::{Bound, RangeBounds, RangeInclusive};

use super::distances::Census;
use super::shuffle::Shuffle;
use crate::rules::{Position, Shape, TileOrders};
use crate::value::Metric;
#[cfg(fast)]
use crate::{
    backend::embedded::batch::{VectorPath, lanes::LANES},
    backend::embedded::parent_table::ParentTable,
    rules::position_3x3::Position3x3,
    value::board::Board,
};

/// An order of all of a shape's boards. Each has a turn in it, and some turns have no board.
#[derive(Clone, Copy)]
pub enum Sequence {
    ByRank,
    /// Solvable boards are numbered `half rank × cells + blank`, and the numbers are shuffled.
    Shuffled(Shuffle),
}

impl Sequence {
    #[inline]
    pub fn new(shape: Shape, seed: Option<u64>) -> Sequence {
        let shuffled =
            |seed| Sequence::Shuffled(Shuffle::new(seed, Position::solvable_count(shape)));
        seed.map_or(Sequence::ByRank, shuffled)
    }

    pub fn turns(self, shape: Shape) -> u32 {
        match self {
            Sequence::ByRank => 2 * Position::solvable_count(shape),
            Sequence::Shuffled(shuffle) => shuffle.len(),
        }
    }

    /// The board whose turn it is, if it has this parity and its blank is on one of `blanks`.
    #[inline(always)]
    pub fn at(self, turn: u32, shape: Shape, parity: bool, blanks: u32) -> Option<Position> {
        let is_wanted = |blank: u8| blanks >> blank & 1 == 1;
        match self {
            Sequence::ByRank => {
                let (position, its_parity) = Position::unrank(shape, turn);
                (its_parity == parity && is_wanted(position.blank)).then_some(position)
            }
            Sequence::Shuffled(shuffle) => {
                let number = shuffle.at(turn);
                let cells = shape.cell_count() as u32;
                let blank = (number % cells) as u8;
                (number < Position::solvable_count(shape) && is_wanted(blank))
                    .then(|| TileOrders::new(shape, number / cells).position(blank, parity))
            }
        }
    }

    /// [`Sequence::at`] for a pass from turn 0, with the number of turns that it has dealt with.
    #[inline(always)]
    fn step(self, turn: u32, shape: Shape, parity: bool, blanks: u32) -> (Option<Position>, u32) {
        let Sequence::ByRank = self else { return (self.at(turn, shape, parity, blanks), 1) };
        let (mut position, its_parity) = Position::unrank(shape, turn);
        let is_wanted = blanks >> position.blank & 1 == 1;
        let last_two = shape.cell_count() - 2;
        if usize::from(position.blank) >= last_two {
            return ((is_wanted && its_parity == parity).then_some(position), 1);
        }
        // The next rank swaps the last two tiles, so just one of the two has the parity.
        let shift = 4 * (last_two - 1);
        let difference = (position.tiles ^ position.tiles >> 4) >> shift & 15;
        position.tiles ^= (difference * 0x11 * u64::from(its_parity != parity)) << shift;
        (is_wanted.then_some(position), 2)
    }

    #[cfg(feature = "table-file")]
    pub fn turn_of(self, position: Position) -> u32 {
        match self {
            Sequence::ByRank => position.rank(),
            Sequence::Shuffled(shuffle) => shuffle.turn_of(
                position.half_rank() * position.shape.cell_count() as u32
                    + u32::from(position.blank),
            ),
        }
    }
}

/// The part of `distances` that has boards, which may be empty.
pub fn clamp(histogram: &[u32], distances: impl RangeBounds<u8>) -> RangeInclusive<u8> {
    let first = match distances.start_bound() {
        Bound::Included(&first) => first,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let farthest = histogram.len().saturating_sub(1) as u8;
    match distances.end_bound() {
        Bound::Included(&last) => first..=last.min(farthest),
        Bound::Excluded(0) => RangeInclusive::new(1, 0),
        Bound::Excluded(&after) => first..=(after - 1).min(farthest),
        Bound::Unbounded => first..=farthest,
    }
}

pub fn count(histogram: &[u32], distances: impl RangeBounds<u8>) -> u32 {
    (0..)
        .zip(histogram)
        .filter(|(distance, _)| distances.contains(distance))
        .map(|(_, boards)| boards)
        .sum()
}

/// A pass through a [`Sequence`] that keeps the boards at some distances.
#[derive(Clone)]
pub struct Scan {
    sequence: Sequence,
    distances: RangeInclusive<u8>,
    parity: bool,
    /// The cells on which the blank can stand at those distances.
    blanks: u32,
    takes_every_distance: bool,
    turn: u32,
    remaining: u32,
}

impl Scan {
    pub fn new<T: Census>(base: &T, sequence: Sequence, distances: impl RangeBounds<u8>) -> Scan {
        let goal = base.goal();
        let shape = base.shape();
        let distances = clamp(base.histogram(), distances);
        let remaining = count(base.histogram(), distances.clone());
        let can_hold_blank = |&cell: &u8| {
            let is_odd = shape.is_dark(cell) != shape.is_dark(goal.blank);
            base.metric() == Metric::Multi
                || distances.clone().any(|distance| distance % 2 == u8::from(is_odd))
        };
        Scan {
            sequence,
            parity: goal.parity(),
            blanks: (0..shape.cell_count() as u8)
                .filter(can_hold_blank)
                .map(|cell| 1 << cell)
                .sum(),
            takes_every_distance: remaining == Position::solvable_count(shape),
            distances,
            turn: 0,
            remaining,
        }
    }

    #[inline]
    pub fn next<T: Census>(&mut self, base: &T) -> Result<Option<Position>, T::Error> {
        while let Some(position) = self.candidate(base.shape()) {
            if self.takes_every_distance || base.lies_within(position, &self.distances)? {
                self.remaining -= 1;
                return Ok(Some(position));
            }
        }
        Ok(None)
    }

    /// The next solvable board whose blank allows it to be at one of the distances.
    #[inline(always)]
    fn candidate(&mut self, shape: Shape) -> Option<Position> {
        while self.remaining > 0 && self.turn < self.sequence.turns(shape) {
            let (position, turns) = self.sequence.step(self.turn, shape, self.parity, self.blanks);
            self.turn += turns;
            if position.is_some() {
                return position;
            }
        }
        None
    }
}

/// The 3×3 boards that a [`Scan`] has found ahead of their turn, by the batch walk. That takes
/// kilobytes of stack, which only `fast` may spend.
#[cfg(fast)]
#[derive(Clone)]
pub struct Lookahead {
    table: ParentTable,
    boards: [Board; LANES],
    unread: core::ops::Range<usize>,
}

#[cfg(fast)]
impl Lookahead {
    /// `None` if the scan has no distances to find.
    pub fn new(scan: &Scan, table: ParentTable) -> Option<Lookahead> {
        let boards = [Board::STANDARD; LANES];
        (!scan.takes_every_distance).then_some(Lookahead { table, boards, unread: 0..0 })
    }

    #[inline]
    pub fn next(&mut self, scan: &mut Scan) -> Option<Board> {
        while self.unread.is_empty() {
            let mut len = 0;
            while len < LANES
                && let Some(position) = scan.candidate(Shape::EIGHT_PUZZLE)
            {
                self.boards[len] = Board(Position3x3::narrow(position));
                len += 1;
            }
            if len == 0 {
                return None;
            }
            let (solutions, mut kept) = (&mut [None; LANES][..len], 0);
            VectorPath::widest().solve_from(self.table, &self.boards[..len], solutions);
            for (at, solution) in solutions.iter().enumerate() {
                self.boards[kept] = self.boards[at];
                let distance = solution.map_or(u8::MAX, |solution| solution.len() as u8);
                kept += usize::from(scan.distances.contains(&distance));
            }
            scan.remaining -= kept as u32;
            self.unread = 0..kept;
        }
        self.unread.next().map(|at| self.boards[at])
    }
}
