//! The number of shortest solutions, without listing them.
//!
//! Solutions part and meet again, so going down one distance at a time, with the number of ways to
//! each board, visits a board once however many solutions pass through it.

use core::mem;

use super::distances::Distances;
use crate::value::move_set::MoveSet;
use crate::value::sliding::Sliding;

/// A wider level is counted in parts, which repeats some work but needs no allocator.
const WIDTH: usize = 16;

/// Boards at one distance, each with the number of ways to it.
struct Level<B>([Option<(B, u64)>; WIDTH]);

impl<B: Sliding> Level<B> {
    fn new() -> Level<B> {
        Level([const { None }; WIDTH])
    }

    /// The place that holds `board`, or else a free one.
    fn place(&mut self, board: &B) -> Option<&mut Option<(B, u64)>> {
        self.0.iter_mut().find(|place| place.as_ref().is_none_or(|(held, _)| held == board))
    }

    fn of(board: B, ways: u64) -> Level<B> {
        let mut level = Level::new();
        level.0[0] = Some((board, ways));
        level
    }

    fn boards(&self) -> impl Iterator<Item = &(B, u64)> {
        self.0.iter().map_while(Option::as_ref)
    }
}

/// Counts the solutions of a board at `distance`, whose nearer moves are `first_moves`.
pub fn solutions<T: Distances + ?Sized>(
    base: &T,
    board: &T::Board,
    distance: u32,
    first_moves: MoveSet,
) -> Result<u64, T::Error> {
    from_level(base, Level::of(board.clone(), 1), distance, Some(first_moves))
}

fn from_level<T: Distances + ?Sized>(
    base: &T,
    mut level: Level<T::Board>,
    distance: u32,
    mut known_moves: Option<MoveSet>,
) -> Result<u64, T::Error> {
    let mut total = 0_u64;
    for distance in (1..=distance).rev() {
        let mut next = Level::new();
        for (board, ways) in level.boards() {
            let nearer = match known_moves.take() {
                Some(moves) => moves,
                None => base.nearer_moves(board, distance, MoveSet::ALL)?,
            };
            for after in nearer.members().filter_map(|direction| board.after(direction)) {
                match next.place(&after) {
                    Some(Some((_, sum))) => *sum = sum.saturating_add(*ways),
                    Some(free) => *free = Some((after, *ways)),
                    None => {
                        let full = mem::replace(&mut next, Level::of(after, *ways));
                        total = total.saturating_add(from_level(base, full, distance - 1, None)?);
                    }
                }
            }
        }
        level = next;
    }
    for (board, ways) in level.boards() {
        if *board != base.goal() {
            base.dead_end()?;
        }
        total = total.saturating_add(*ways);
    }
    Ok(total)
}
