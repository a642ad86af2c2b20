//! How many lines a bad board takes with it. Too few or too many would shift the boards after it.

use super::line::Line;
use super::window::{NeedMore, Sources, Window};
use crate::rules::shape::Shape;

/// The height of the grid that starts at `first`, whose later lines are `rest`.
pub fn grid_height<'a>(
    first: &Line<'a>,
    mut rest: Window<impl Sources<'a>>,
    shape: Shape,
) -> Result<usize, NeedMore> {
    let is_short = |line: &Line<'_>| line.cells + 1 < shape.cell_count().max(5);
    if first.cells + 1 >= shape.cell_count() || (first.is_wordy && !first.is_packed_row()) {
        return Ok(1);
    }
    let Some(second) = rest.clone().take()?.map(|source| Line::new(source, shape)) else {
        return Ok(1);
    };
    let Some(full_height) = full_height(first, &second, shape) else { return Ok(1) };

    let (mut height, mut last_gap) = (1, None);
    while height < full_height || last_gap.is_some() {
        let Some(line) = rest.take()?.map(|source| Line::new(source, shape)).filter(is_short)
        else {
            break;
        };
        if height == full_height {
            // Rows after a gap belong to this grid only if their paragraph ends with it.
            return Ok(last_gap.filter(|_| !line.source.follows_gap).unwrap_or(height));
        }
        if height >= shape.rows() && line.cells != first.cells {
            break;
        }
        last_gap = if line.source.follows_gap { Some(height) } else { last_gap };
        height += 1;
    }
    Ok(height)
}

/// How many lines a grid that starts with these two has, unless the first is no row of a grid.
fn full_height(first: &Line<'_>, second: &Line<'_>, shape: Shape) -> Option<usize> {
    let (width, columns) = (first.cells, shape.columns());
    if first.is_packed_row() && second.is_packed_row() {
        return Some(shape.rows());
    }
    if first.is_wordy {
        return None;
    }
    if second.cells == width && width != columns {
        // A regular grid that is narrower is taller, and one that is wider is a larger square.
        let is_larger =
            width == columns + 1 || usize::from(second.highest_tile) > shape.cell_count();
        return if width < columns {
            Some(shape.cell_count().div_ceil(width))
        } else {
            is_larger.then_some(width)
        };
    }
    // One cell over full rows is more likely a separator or a case's number than a row.
    let is_row = if second.cells == columns {
        2 * width >= columns && width < 2 * columns
    } else {
        width <= columns + 1
    };
    is_row.then_some(shape.rows())
}
