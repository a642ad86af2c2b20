//! How many lines a bad board takes with it. Too few or too many would shift the boards after it.

use super::line::Line;
use super::window::{NeedMore, Source, Window};
use crate::model::shape::Shape;

/// The height of the grid that starts at `first`, whose later lines are `rest`.
pub fn grid_height<'a>(
    first: &Line<'a>,
    mut rest: Window<impl Iterator<Item = Source<'a>> + Clone>,
    shape: Shape,
) -> Result<usize, NeedMore> {
    let (width, cells) = (first.cells, shape.cell_count());
    if first.is_wordy || width + 1 >= cells {
        return Ok(1);
    }
    let is_row =
        |line: &Line<'_>| line.cells <= shape.columns() + 1 && line.cells + 1 < cells.max(5);
    // A regular grid may be a square too large for us, or have fewer cells on each line.
    let regular_height = if width > shape.columns() { width } else { cells.div_ceil(width.max(1)) };

    let (mut height, mut last_gap) = (1, None);
    let (mut is_regular, mut is_too_large) = (true, usize::from(first.highest_tile) > cells);
    loop {
        let full_height = if is_regular { regular_height.max(shape.rows()) } else { shape.rows() };
        if height >= full_height && last_gap.is_none() {
            return Ok(height);
        }
        let Some(line) = rest.take()?.map(|source| Line::new(source, shape)) else { break };
        is_regular &= line.cells == width;
        is_too_large |= is_regular && usize::from(line.highest_tile) > cells;
        if height >= full_height {
            // Rows after a gap belong to this grid only if their paragraph ends with it.
            let runs_on = !line.source.follows_gap && is_row(&line);
            return Ok(last_gap.filter(|_| runs_on).unwrap_or(height));
        }
        if !(is_regular || (is_row(first) && is_row(&line) && height < shape.rows())) {
            break;
        }
        last_gap = if line.source.follows_gap { Some(height) } else { last_gap };
        height += 1;
    }
    Ok(if is_row(first) || is_too_large { height } else { 1 })
}
