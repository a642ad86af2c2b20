//! The way down a table of [phases](crate::model::phase), embedded or in a file.

use crate::model::moves::Move;
use crate::model::phase;
use crate::move_set::MoveSet;
use crate::tie_order::TieOrder;

/// A table of phases, and the board that it is about. Every position given to it is solvable.
pub trait PhaseTable {
    type Position: Copy;
    type Error;

    fn slide(&self, at: Self::Position, direction: Move) -> Option<Self::Position>;

    fn is_goal(&self, at: Self::Position) -> bool;

    /// Whether the blank is on a dark cell.
    fn is_dark(&self, at: Self::Position) -> bool;

    /// The phase of a dark position.
    fn phase(&self, at: Self::Position) -> Result<u8, Self::Error>;

    /// The outcome of a walk that finds no way on.
    fn dead_end(&self) -> Result<(), Self::Error>;
}

/// Gives `record` each move of the first shortest solution in `order`.
#[inline]
pub fn walk<T: PhaseTable>(
    table: &T,
    mut at: T::Position,
    order: TieOrder,
    mut record: impl FnMut(Move) -> Result<(), T::Error>,
) -> Result<(), T::Error> {
    if table.is_goal(at) {
        return Ok(());
    }
    let mut wanted = next_phase(table, at)?;
    let mut last = None;
    if !table.is_dark(at) {
        let Some((direction, next)) = move_to_phase(table, at, wanted, order, None)? else {
            return table.dead_end();
        };
        record(direction)?;
        (at, wanted, last) = (next, phase::nearer(wanted), Some(direction));
    }
    'stride: while !table.is_goal(at) {
        for first in order {
            if last == Some(first.opposite()) {
                continue;
            }
            let Some(halfway) = table.slide(at, first) else { continue };
            if table.is_goal(halfway) {
                return record(first);
            }
            if let Some((second, next)) = move_to_phase(table, halfway, wanted, order, Some(first))?
            {
                record(first)?;
                record(second)?;
                (at, wanted, last) = (next, phase::nearer(wanted), Some(second));
                continue 'stride;
            }
        }
        return table.dead_end();
    }
    Ok(())
}

/// Every move that leads nearer to the goal.
pub fn nearer_moves<T: PhaseTable>(table: &T, at: T::Position) -> Result<MoveSet, T::Error> {
    let mut nearer = MoveSet::EMPTY;
    if table.is_goal(at) {
        return Ok(nearer);
    }
    let wanted = next_phase(table, at)?;
    for direction in Move::ALL {
        let Some(next) = table.slide(at, direction) else { continue };
        let is_nearer = if table.is_dark(next) {
            table.phase(next)? == wanted
        } else {
            table.is_goal(next)
                || move_to_phase(table, next, wanted, TieOrder::STANDARD, Some(direction))?
                    .is_some()
        };
        if is_nearer {
            nearer.insert(direction);
        }
    }
    if nearer == MoveSet::EMPTY {
        table.dead_end()?;
    }
    Ok(nearer)
}

/// The phase of the next dark position on any shortest way from `at`.
#[inline]
pub fn next_phase<T: PhaseTable>(table: &T, at: T::Position) -> Result<u8, T::Error> {
    if table.is_dark(at) {
        return Ok(phase::nearer(table.phase(at)?));
    }
    // The neighbours are one nearer or one farther, so they show at most two phases, and those
    // are consecutive. If they show only one then all are nearer, because some neighbour is.
    let mut lowest = None;
    for direction in TieOrder::STANDARD {
        if let Some(next) = table.slide(at, direction) {
            let found = table.phase(next)?;
            if lowest.is_none_or(|lowest| found == phase::nearer(lowest)) {
                lowest = Some(found);
            }
        }
    }
    Ok(lowest.unwrap_or(0))
}

/// The first move from a light position to one of the `wanted` phase, other than undoing `last`.
#[inline]
fn move_to_phase<T: PhaseTable>(
    table: &T,
    at: T::Position,
    wanted: u8,
    order: TieOrder,
    last: Option<Move>,
) -> Result<Option<(Move, T::Position)>, T::Error> {
    for direction in order {
        if last != Some(direction.opposite())
            && let Some(next) = table.slide(at, direction)
            && table.phase(next)? == wanted
        {
            return Ok(Some((direction, next)));
        }
    }
    Ok(None)
}
