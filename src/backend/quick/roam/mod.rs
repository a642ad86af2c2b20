//! A narrow beam that brings tiles near their homes, in windows that are too large for a wide one.
//!
//! Its numbers were fitted to seeded random boards from 16×16 to 60×60.

mod beam;
mod field;
mod potential;

use alloc::vec::Vec;

use self::beam::{Beam, HORIZON};
use super::game::Game;
use crate::backend::search::{Halt, Meter};
use crate::rules::Move;

/// At effort 1 the width is this over the number of cells, within the two limits.
const WIDTH_TIMES_CELLS: usize = 80_000;
const LEAST_WIDTH: usize = 8;
const USUAL_WIDTH: usize = 32;

/// No effort makes it wider, since it could not see farther than its horizon.
const MOST_WIDTH: usize = 256;

/// A board of the beam costs as much as so many of an exact search.
const NODE_WORK: u64 = 4;

/// How to go on, which depends on how far the tiles are from their homes.
struct Pace {
    is_jumbled: bool,
    /// Moves are worth making if they gain one step of distance in so many.
    moves_per_step: usize,
    /// How many moves may be tried that are not yet worth it.
    patience: usize,
}

impl Pace {
    fn at(distance: usize, cell_count: usize) -> Pace {
        if distance > cell_count + cell_count / 4 {
            // The blank may be stuck for a long time, while the potential learns.
            Pace { is_jumbled: true, moves_per_step: 16, patience: 2 * HORIZON + distance / 4 }
        } else {
            // Little is left to gain, unless the blank has a trail of its own to follow back.
            Pace { is_jumbled: false, moves_per_step: 2, patience: 2 * HORIZON }
        }
    }
}

/// Plays moves for as long as they are worth making. A jumbled window is left as soon as its distance
/// is down to `enough`.
pub fn improve(
    game: &mut Game,
    effort: u16,
    enough: usize,
    meter: &mut Meter<'_>,
) -> Result<(), Halt> {
    let cell_count = game.window().cell_count();
    let width = (WIDTH_TIMES_CELLS / cell_count).clamp(LEAST_WIDTH, USUAL_WIDTH);
    let width = (width * usize::from(effort)).min(MOST_WIDTH);
    let mut beam = Beam::new(game, width);
    // The distance where it would have been best to stop, and the moves since then.
    let mut best = game.distance();
    let mut doubtful = Vec::new();
    loop {
        let pace = Pace::at(best, cell_count);
        if doubtful.len() > pace.patience || (pace.is_jumbled && best <= enough) {
            game.play(doubtful.into_iter().rev().map(Move::opposite));
            return Ok(());
        }
        meter.count(width as u64, width as u64 * NODE_WORK)?;
        let leader = beam.deepen(pace.is_jumbled);
        if leader.score == 0 {
            game.play((0..beam.depth.min(HORIZON)).rev().map(|age| leader.recent.at(age)));
            return Ok(());
        }
        if beam.depth >= HORIZON {
            let settled = leader.recent.at(HORIZON - 1);
            game.play([settled]);
            doubtful.push(settled);
            if best.saturating_sub(game.distance()) * pace.moves_per_step > doubtful.len() {
                best = game.distance();
                doubtful.clear();
                game.note_progress(best, meter);
            }
        }
    }
}
