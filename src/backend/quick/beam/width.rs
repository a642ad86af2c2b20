//! How many boards a beam keeps at each depth, and whether it is worth running.

use crate::backend::quick::game::Game;
use crate::value::Metric;

/// The largest window. Its labels and its slides can be numbered in 16 bits.
const MAX_CELLS: usize = 4096;

/// A narrower beam stalls too often.
const MIN_WIDTH: u64 = 32;

/// A narrower beam gives longer solutions than if the blank first roams.
const GOOD_WIDTH: u64 = 64;

/// Nor does any beam do well with tiles that are farther from home than this, on average.
const GOOD_MEAN_DISTANCE: u64 = 14;

/// The beam's memory for each unit of effort.
const BYTES: u64 = 1_000_000;

/// A beam whose tiles are farther from home than this, in all, is narrowed to take no longer.
const FULL_WIDTH_DISTANCE: u64 = 300;

/// The width for the game's window, or `None` if that is still too large.
pub fn width(game: &Game, effort: u16) -> Option<usize> {
    let cells = game.window().cell_count() as u64;
    let distance = game.distance() as u64;
    let effort = u64::from(effort);
    let bytes = BYTES * FULL_WIDTH_DISTANCE / distance.max(FULL_WIDTH_DISTANCE);
    // Small windows need less, and on 4×4 a full beam would be slower than an exact search.
    let enough = cells.pow(2) * distance / 48;
    let width = (effort * bytes / board_bytes(game)?).min(effort * enough.max(MIN_WIDTH));
    (width >= MIN_WIDTH).then_some(width as usize)
}

/// The greatest distance from which a beam does well in the game's window.
pub fn reach(game: &Game, effort: u16) -> usize {
    let Some(board_bytes) = board_bytes(game) else { return 0 };
    let affordable = u64::from(effort) * BYTES * FULL_WIDTH_DISTANCE / (GOOD_WIDTH * board_bytes);
    affordable.min(GOOD_MEAN_DISTANCE * game.window().cell_count() as u64) as usize
}

/// The memory for each board that is kept, unless no beam can hold the window.
fn board_bytes(game: &Game) -> Option<u64> {
    let window = game.window();
    let pushes = if super::metric(game) == Metric::Multi { window.longest_side() } else { 0 };
    // The cells at two depths; a candidate for each push; and nodes, trails and the boards seen.
    let bytes = 4 * window.cell_count() + 16 * usize::from(pushes) + 300;
    (window.cell_count() <= MAX_CELLS).then_some(bytes as u64)
}
