//! The 15-puzzle by lookup: three [stages], and then the 8-puzzle.
//!
//! Each [view] has a *bound* on the moves that are left: the length of its present leg, plus
//! the most that can follow. A hint is the first move of the first view with the least bound. That
//! lowers the least bound, so hints reach the goal with no memory of each other.

mod view;

use super::small::SmallTable;
use super::{STAGED, byte_at};
use crate::layout::stages::{self, NOWHERE, Placing, STAGES, Stage};
use crate::rules::position_4x4::BLANK;
use crate::rules::{Move, Position3x3, Position4x4};
use crate::value::{Recorder, Solution};
use view::{VIEWS, View};

/// No board's least bound is above the greatest of the view that flips nothing.
pub const MAX_LEN: usize =
    (STAGES[0].longest + STAGES[1].longest + STAGES[2].longest) as usize + Solution::MAX_LEN;

/// No leg is this long.
const TOO_LONG: u8 = 33;

/// The next moves of the view with the least bound.
#[derive(Clone, Copy)]
pub struct Leg {
    /// It lacks the last move of a leg that is too long for a `Solution`.
    pub moves: Solution,
    bound: u8,
}

impl Leg {
    /// The leg from a solvable board.
    #[inline]
    pub fn best(position: Position4x4) -> Leg {
        // Starting this low spares the walks of the views that are a whole stage behind.
        let least_after = VIEWS.iter().map(|view| view.stage(position).1).fold(u8::MAX, u8::min);
        let mut best = Leg { moves: Solution::default(), bound: least_after + TOO_LONG };
        for view in &VIEWS {
            let (stage, after) = view.stage(position);
            if after >= best.bound {
                continue;
            }
            let (moves, len) = match STAGES.get(stage) {
                Some(stage) => walk(stage, view, position, best.bound - after),
                None => {
                    let moves = finish(view, position);
                    (moves, moves.len() as u8)
                }
            };
            if len + after < best.bound {
                best = Leg { moves, bound: len + after };
            }
        }
        best
    }

    /// The stage of each view that could overtake this leg's. While these stay the same, no bound
    /// falls by more than one a move, so the leg's moves are still the hints.
    #[inline]
    pub fn rivals(self, position: Position4x4) -> [u8; 8] {
        VIEWS.each_ref().map(|view| match view.stage(position) {
            (stage, after) if after <= self.bound => stage as u8,
            _ => 0,
        })
    }
}

/// A stage's moves and their number. It gives up at `limit`.
// This and `finish` have frames of their own, which a small stack then holds one at a time.
#[inline(never)]
fn walk(stage: &Stage, view: &View, position: Position4x4, limit: u8) -> (Solution, u8) {
    let cell_of = |item| view.symmetry.source_of_cell_4x4(position.cell_of(item));
    let mut placing = Placing { blank: cell_of(BLANK), tiles: [NOWHERE; 3] };
    for (tile, &home) in placing.tiles.iter_mut().zip(&stage.homes) {
        if home != NOWHERE {
            *tile = cell_of(view.goal.item(view.symmetry.of_cell_4x4(home)));
        }
    }

    let mut moves = Recorder::new();
    let mut len = 0;
    while placing.tiles != stage.homes && len < limit {
        let direction = parent_move(stage, placing);
        if usize::from(len) < Solution::MAX_LEN {
            moves.push(view.symmetry.of_move(direction));
        }
        placing = placing.slide(direction);
        len += 1;
    }
    (moves.finish(), len)
}

#[inline(always)]
fn parent_move(stage: &Stage, placing: Placing) -> Move {
    let mirror = placing.stored_mirror();
    let (byte, shift) = stages::locate(stage.entry(mirror.unwrap_or(placing)));
    let stored = Move::from_bits(byte_at(&STAGED, byte) >> shift);
    if mirror.is_some() && stored.is_vertical() { stored.opposite() } else { stored }
}

/// The moves of the 8-puzzle that the stages leave. Every view's goal has its blank on that
/// puzzle's last cell.
#[inline(never)]
fn finish(view: &View, position: Position4x4) -> Solution {
    let first_cell = view.goal.cell_of(BLANK) - 10;
    let mut eight = Position3x3 { tiles: 0, blank: 0 };
    for place in (0..9).rev() {
        // Each row of three cells starts four after the last.
        match position.item(first_cell + place + place / 3) {
            BLANK => eight.blank = place,
            item => {
                let home = view.goal.cell_of(item) - first_cell;
                eight.tiles = eight.tiles << 4 | u32::from(home - home / 4);
            }
        }
    }
    const CORNER: &SmallTable = &SmallTable::new(Position3x3::sorted(8));
    CORNER.solve(eight).unwrap_or_default()
}
