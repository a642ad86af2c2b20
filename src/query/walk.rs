//! Scrambles by random moves, which need no search. A seed's boards may never change.

use crate::rules::{Move, Rng};
use crate::value::Sliding;

/// Makes so many random moves, none of which undoes the last.
#[inline]
pub fn moves(board: &mut impl Sliding, count: u32, rng: &mut Rng) {
    let mut back = None;
    for _ in 0..count {
        let size = board.size();
        let blank = board.blank();
        let is_open = |&direction: &Move| {
            Some(direction) != back && size.neighbour(blank, direction).is_some()
        };
        let mut open = Move::ALL.into_iter().filter(is_open);
        // Every cell has two neighbours, so one is always open.
        let Some(direction) = open.nth(rng.below(open.clone().count())) else { return };
        board.make(direction);
        back = Some(direction.opposite());
    }
}

/// Makes so many random pushes, along a row and a column in turn.
#[cfg(feature = "alloc")]
pub fn pushes(board: &mut impl Sliding, count: u32, rng: &mut Rng) {
    let size = board.size();
    let mut is_along_row = rng.below(2) == 0;
    for _ in 0..count {
        let (at, cells, [back, forth]) = match is_along_row {
            true => (board.blank() % size.columns(), size.columns(), [Move::Left, Move::Right]),
            false => (board.blank() / size.columns(), size.rows(), [Move::Up, Move::Down]),
        };
        let other = rng.below(cells - 1);
        let (direction, tiles) =
            if other < at { (back, at - other) } else { (forth, other - at + 1) };
        for _ in 0..tiles {
            board.make(direction);
        }
        is_along_row = !is_along_row;
    }
}
