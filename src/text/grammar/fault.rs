//! Rows that make no board: how many go together, and what is wrong with them. Too few or too many
//! would shift the boards after them.

use super::cells::{Layout, ODD, board_of, first_misfit, not_a_cell};
use super::rows::{Row, Rows, Wait};
use crate::rules::Size;
use crate::text::error::{Cause, Cure, ParseError};

/// No bad board takes more rows than this with it.
const MOST_ROWS: usize = 255;

impl Rows {
    /// The row after the bad board that starts at row `first`.
    pub fn end_of_bad_board(&self, first: usize, layout: Layout) -> Result<usize, Wait> {
        if cfg!(feature = "std")
            && let Some(end) = self.end_of_other_size(first, layout.size)?
        {
            return Ok(end);
        }
        let (top, size) = (&self.rows[first], layout.size);
        let is_short_of_board = top.width + 1 < size.cell_count();
        let is_wide = !is_short_of_board && self.is_top_row(first, layout)?;
        let is_short = |row: &&Row| row.width + 1 < size.cell_count().max(5);
        let is_row =
            |row: &&Row| if is_wide { row.width.abs_diff(top.width) <= 1 } else { is_short(row) };
        let is_one_line = !is_short_of_board || (top.is_text && top.lone_len != size.columns());
        let full_height = match is_wide {
            true => top.width,
            false if is_one_line => 1,
            false => self.get(first + 1)?.map_or(1, |_| self.full_height(first, size)),
        };
        let (mut end, mut last_gap) = (first + 1, None);
        while end - first < full_height || last_gap.is_some() {
            let Some(row) = self.get(end)?.filter(is_row) else { break };
            if end - first == full_height {
                // Rows after a gap belong to this grid only if their paragraph ends with it.
                return Ok(last_gap.filter(|_| !row.follows_gap).unwrap_or(end));
            }
            let is_large = is_wide || self.is_large(end - 1, end, size);
            if end - first >= size.rows() && row.width.abs_diff(top.width) > usize::from(is_large) {
                break;
            }
            last_gap = if row.follows_gap { Some(end) } else { last_gap };
            end += 1;
        }
        Ok(end)
    }

    /// The row after a small, regular grid that would be a board under another `--size`.
    fn end_of_other_size(&self, first: usize, size: Size) -> Result<Option<usize>, Wait> {
        let width = self.rows[first].width;
        for height in (2..).take_while(|height| width > 1 && width < 8 && height * width < 64) {
            let end = first + height;
            if !self.is_sound(first, end - 1)
                || self.get(end - 1)?.is_none_or(|row| row.width != width || row.follows_gap)
            {
                break;
            }
            let is_board = |other| board_of(other, self.cells_of(first, end)).is_ok();
            // The top of a bad board may be a smaller one by chance.
            let may_go_on = width == size.columns() && height < size.rows();
            if !may_go_on && Size::new(height, width).is_ok_and(is_board) {
                return Ok(Some(end));
            }
        }
        Ok(None)
    }

    /// Whether some rows hold a tile of a larger board.
    fn is_large(&self, first: usize, end: usize, size: Size) -> bool {
        self.cells_of(first, end)
            .iter()
            .any(|&tile| usize::from(tile) > size.cell_count() && tile < ODD)
    }

    /// How many rows the grid would have that starts with the two at `first`.
    fn full_height(&self, first: usize, size: Size) -> usize {
        let (top, second, columns) = (&self.rows[first], &self.rows[first + 1], size.columns());
        let is_row = match top.width {
            _ if top.lone_len == columns && second.lone_len == columns => true,
            _ if top.is_text => false,
            // A regular grid that is narrower is taller, and one that is wider is a larger square.
            width if width == second.width && width < columns => {
                return size.cell_count().div_ceil(width).min(MOST_ROWS);
            }
            width if width == second.width && width > columns => {
                let is_larger = width == columns + 1 || self.is_large(first + 1, first + 2, size);
                return if is_larger { width } else { 1 };
            }
            // One cell over full rows is more likely a separator or a case's number than a row.
            width if second.width == columns => 2 * width >= columns && width < 2 * columns,
            width => width <= columns + 1,
        };
        if is_row { size.rows() } else { 1 }
    }

    /// What is wrong with the rows before `end`, and how many boards they were probably meant to be.
    pub fn fault(&self, end: usize, layout: Layout) -> (ParseError, usize) {
        let (rows, cells) = (&self.rows[..end], self.cells_of(0, end));
        let at = |row: &Row, cause| ParseError::quoting(cause, row.text).at(row.line);
        let is_large = self.is_large(0, end, layout.size);
        // The square root, rounded up.
        let root = (0..cells.len()).take_while(|side| side * side < cells.len()).count();
        let side = if end > 1 { rows[0].width } else { root };
        // A line of 15 cells is a 4×4 board that lacks one.
        let fills_square = root * root <= cells.len() + usize::from(root > 3);
        let is_square = is_large && if end > 1 { end == side } else { fills_square };
        let size = layout.square(side).filter(|_| is_square).unwrap_or(layout.size);
        let (len, columns) = (size.cell_count(), size.columns());
        let meant = if end > 1 { 1 } else { ((cells.len() + len / 2) / len).max(1) };

        if let Some((row, stray)) = rows.iter().find_map(|row| Some((row, row.stray?))) {
            return (not_a_cell(row.line, stray), meant);
        }
        #[cfg(not(feature = "alloc"))]
        let limit = crate::rules::shape::Shape::new(side, side);
        #[cfg(feature = "alloc")]
        let limit = Size::new(side, side);
        if let Some(error) = limit.err().filter(|_| is_square && side > 1) {
            return (at(&rows[0], Cause::Shape(error)), 1);
        }
        let misfit = rows.iter().find(|row| row.width != columns && !row.width.is_multiple_of(len));
        let lacks_blank = end > 1 && cells.len() + 1 == len && !cells.contains(&0);
        if let Some(row) = misfit.filter(|_| layout.is_declared && !lacks_blank) {
            return (at(row, Cause::AgainstSizeLine { found: row.width, size }), meant);
        }
        // The size that would make these rows a board.
        let shown = Size::new(end, rows[0].width).ok();
        let shown = shown.filter(|&shown| {
            rows.iter().all(|row| row.width == shown.columns()) && board_of(shown, cells).is_ok()
        });
        // Of several boards on a line, the first bad one is blamed. The last takes what is left.
        let is_good = |cells: &&[u16]| board_of(size, cells).is_ok();
        let good = cells.chunks(len).take(meant - 1).take_while(is_good).count();
        let start = good * len;
        let bad = &cells[start..if good + 1 < meant { start + len } else { cells.len() }];
        let cause = board_of(size, bad).err();
        let cause =
            cause.unwrap_or(Cause::OtherSize { found: shown.unwrap_or(size), wanted: size });
        let is_blank_nine = |tile| tile == 9 && !bad.contains(&0);
        let too_high =
            bad.iter().position(|&tile| usize::from(tile) >= len && !is_blank_nine(tile));
        let row = match too_high.or(first_misfit(bad)) {
            Some(cell) if bad.len() == len => self.row_of(start + cell),
            _ => misfit.unwrap_or(&rows[0]),
        };
        (ParseError { cure: shown.map(Cure::Size), ..at(row, cause) }, meant)
    }
}
