//! How many boards a beam keeps at each depth, and whether it is worth running.

const MAX_EFFORT: u16 = 1000;

/// The largest window. Its labels and its slides can be numbered in 16 bits.
const MAX_CELLS: usize = 4096;

/// A narrower beam stalls too often.
const MIN_WIDTH: u64 = 32;

/// The beam's memory for each unit of effort.
const BYTES: u64 = 1_000_000;

/// A beam whose tiles are farther from home than this, in all, is narrowed to take no longer.
const FULL_WIDTH_DISTANCE: u64 = 300;

/// The width for a window whose tiles are `distance` from their homes in all, or `None` if the
/// window is still too large.
pub fn width(cell_count: usize, distance: usize, effort: u16) -> Option<usize> {
    if cell_count > MAX_CELLS {
        return None;
    }
    let (cells, distance) = (cell_count as u64, distance as u64);
    // The cells at two depths, and then nodes, candidates, trails and the table of boards seen.
    let board_bytes = 4 * cells + 300;
    let bytes = BYTES * FULL_WIDTH_DISTANCE / distance.max(FULL_WIDTH_DISTANCE);
    // Small windows need less, and on 4×4 a full beam would be slower than an exact search.
    let enough = cells.pow(2) * distance / 48;
    let effort = u64::from(effort.clamp(1, MAX_EFFORT));
    let width = (effort * bytes / board_bytes).min(effort * enough.max(MIN_WIDTH));
    (width >= MIN_WIDTH).then_some(width as usize)
}
