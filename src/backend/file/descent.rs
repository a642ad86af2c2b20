//! The way down a file's table of [phases](phase). Every position given here is solvable.

use core::ops::RangeInclusive;

use super::blocks;
use super::error::TableError;
use super::table::Table;
use crate::layout::phase;
use crate::rules::{Move, Position};
use crate::value::move_set::Directions;
use crate::value::{GridSolution, MoveSet, TieOrder};

impl Table<'_> {
    /// The first shortest solution in `order`, or `None` if it has more than `most` moves.
    pub(crate) fn walk(
        &self,
        mut at: Position,
        order: TieOrder,
        most: usize,
    ) -> Result<Option<GridSolution>, TableError> {
        let mut solution = GridSolution::default();
        let mut wanted = self.next_phase(at)?;
        let mut ways = Directions::ALL;
        while at != self.goal().0 {
            if solution.len() >= most {
                return Ok(None);
            }
            let (first, second) =
                self.way_down(at, wanted, ways, order)?.ok_or(TableError::Inconsistent)?;
            for direction in [first].into_iter().chain(second) {
                at = solution
                    .push(direction)
                    .and(at.slide(direction))
                    .ok_or(TableError::Inconsistent)?;
                ways = Directions::all_but(direction.opposite());
            }
            wanted = phase::nearer(wanted);
        }
        Ok(Some(solution).filter(|solution| solution.len() <= most))
    }

    /// Every move that leads nearer to the goal.
    pub(crate) fn nearer_moves(&self, at: Position) -> Result<MoveSet, TableError> {
        let mut nearer = Directions::EMPTY;
        if at == self.goal().0 {
            return Ok(MoveSet::EMPTY);
        }
        let wanted = self.next_phase(at)?;
        for direction in Move::ALL {
            if self.way_down(at, wanted, Directions::only(direction), TieOrder::STANDARD)?.is_some()
            {
                nearer = nearer.with(direction);
            }
        }
        if nearer == Directions::EMPTY { Err(TableError::Inconsistent) } else { Ok(nearer.into()) }
    }

    /// A walk in a large table is slow, so the phase first rules out two boards in three.
    pub(crate) fn lies_within(
        &self,
        at: Position,
        distances: &RangeInclusive<u8>,
    ) -> Result<bool, TableError> {
        let next_phase = self.next_phase(at)?;
        let moves_to_it = 1 + u8::from(is_dark(at));
        let fits = |distance: u8| {
            distance
                .checked_sub(moves_to_it)
                .is_none_or(|next| phase::of_distance(next) == next_phase)
        };
        if !distances.clone().any(fits) {
            return Ok(false);
        }
        let solution = self.walk(at, TieOrder::STANDARD, (*distances.end()).into())?;
        Ok(solution.is_some_and(|solution| solution.len() >= (*distances.start()).into()))
    }

    /// The first one or two moves in `order`, starting with one of `firsts`, that reach the goal or
    /// a dark position of the `wanted` phase.
    fn way_down(
        &self,
        at: Position,
        wanted: u8,
        firsts: Directions,
        order: TieOrder,
    ) -> Result<Option<(Move, Option<Move>)>, TableError> {
        for (first, next) in neighbours(at, firsts, order) {
            if next == self.goal().0 || (is_dark(next) && self.phase(next)? == wanted) {
                return Ok(Some((first, None)));
            }
            let seconds = if is_dark(next) {
                Directions::EMPTY
            } else {
                Directions::all_but(first.opposite())
            };
            for (second, end) in neighbours(next, seconds, order) {
                if self.phase(end)? == wanted {
                    return Ok(Some((first, Some(second))));
                }
            }
        }
        Ok(None)
    }

    /// The phase of the next dark position on any shortest way from `at`.
    fn next_phase(&self, at: Position) -> Result<u8, TableError> {
        if is_dark(at) {
            return self.phase(at).map(phase::nearer);
        }
        // The neighbours are one nearer or one farther, so they show at most two phases, and those
        // are consecutive. If they show only one then all are nearer, because some neighbour is.
        let mut lowest = None;
        for (_, next) in neighbours(at, Directions::ALL, TieOrder::STANDARD) {
            let found = self.phase(next)?;
            if lowest.is_none_or(|lowest| found == phase::nearer(lowest)) {
                lowest = Some(found);
            }
        }
        lowest.ok_or(TableError::Inconsistent)
    }

    fn phase(&self, at: Position) -> Result<u8, TableError> {
        self.blocks.phase(blocks::entry_of(at))
    }
}

fn neighbours(
    at: Position,
    moves: Directions,
    order: TieOrder,
) -> impl Iterator<Item = (Move, Position)> {
    let directions = order.into_iter().filter(move |&direction| moves.contains(direction));
    directions.filter_map(move |direction| Some((direction, at.slide(direction)?)))
}

fn is_dark(at: Position) -> bool {
    at.shape.is_dark(at.blank)
}
