//! The number of shortest solutions, without listing them.
//!
//! Solutions part and meet again, so going down one level at a time, with the number of ways to
//! each board, visits a board once however many solutions pass through it.

use core::convert::Infallible;
use core::mem;

#[cfg(any(feature = "alloc", feature = "table-file"))]
use super::distances::Distances;
use crate::backend::embedded::small::SmallTable;
use crate::rules::{Move, Position3x3};
use crate::value::{MoveSet, Sliding};

/// A wider level is counted in parts, which repeats some work but needs no allocator.
const WIDTH: usize = 16;

/// The shortest cycle has 12 moves, so a board within two strides and a move has one solution.
const FORCED_STRIDES: u32 = 2;

/// Counts the solutions of a board at `distance`, whose nearer moves are `first_moves`.
#[cfg(any(feature = "alloc", feature = "table-file"))]
pub fn by_moves<T: Distances + ?Sized>(
    base: &T,
    board: &T::Board,
    distance: u32,
    first_moves: MoveSet,
) -> Result<u64, T::Error> {
    let nearer = |board: T::Board, left| {
        let moves = match left == distance {
            true => first_moves,
            false => base.nearer_moves(&board, left, MoveSet::ALL)?,
        };
        let boards = moves.pushes(base.order()).filter_map(move |push| board.pushed(push));
        if left == 1 && boards.clone().any(|last| !last.meets(&base.goal())) {
            base.dead_end()?;
        }
        Ok(boards)
    };
    descend(&mut Level::of([board.clone()]), distance, &nearer)
}

/// The same count from edge to edge, in half the levels.
#[inline]
pub fn by_strides(
    table: &SmallTable,
    board: Position3x3,
    distance: u32,
    first_moves: MoveSet,
) -> u64 {
    let (mut level, strides) = if board.is_on_edge() {
        (Level::of([table.waypoint(board)]), distance / 2)
    } else {
        let firsts = Move::ALL.into_iter().filter(|&direction| first_moves.contains(direction));
        let edges = firsts.filter_map(|direction| board.widen().after(direction));
        (Level::of(edges.map(|edge| table.waypoint(Position3x3::narrow(edge)))), (distance - 1) / 2)
    };
    let nearer =
        |from, left| Ok::<_, Infallible>(table.nearer_strides(from, left + FORCED_STRIDES));
    let Ok(count) = descend(&mut level, strides.saturating_sub(FORCED_STRIDES), &nearer);
    count
}

/// The ways to go `steps` down from `level`, which it uses up. `nearer` is given a board and the
/// steps left from it, and gives the boards one step on.
fn descend<B: PartialEq, I: Iterator<Item = B>, E>(
    level: &mut Level<B>,
    steps: u32,
    nearer: &impl Fn(B, u32) -> Result<I, E>,
) -> Result<u64, E> {
    let mut level = level;
    let mut next = &mut Level::of([]);
    let mut total = 0_u64;
    for left in (1..steps + 1).rev() {
        for (board, ways) in level.drain() {
            for after in nearer(board, left)? {
                match next.place(&after) {
                    Some(Some((_, sum))) => *sum = sum.saturating_add(ways),
                    Some(free) => *free = Some((after, ways)),
                    None => {
                        total = total.saturating_add(descend(next, left - 1, nearer)?);
                        next.0[0] = Some((after, ways));
                    }
                }
            }
        }
        mem::swap(&mut level, &mut next);
    }
    Ok(level.drain().fold(total, |total, (_, ways)| total.saturating_add(ways)))
}

/// Boards at one distance, each with the number of ways to it. The free places come last.
struct Level<B>([Option<(B, u64)>; WIDTH]);

impl<B: PartialEq> Level<B> {
    /// A few boards, with one way to each.
    fn of(boards: impl IntoIterator<Item = B>) -> Level<B> {
        let mut level = Level([const { None }; WIDTH]);
        for (place, board) in level.0.iter_mut().zip(boards) {
            *place = Some((board, 1));
        }
        level
    }

    /// The place that holds `board`, or else a free one.
    fn place(&mut self, board: &B) -> Option<&mut Option<(B, u64)>> {
        self.0.iter_mut().find(|place| place.as_ref().is_none_or(|(held, _)| held == board))
    }

    fn drain(&mut self) -> impl Iterator<Item = (B, u64)> {
        self.0.iter_mut().map_while(Option::take)
    }
}
