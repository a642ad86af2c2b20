//! What may come before the boards.

use super::line::Line;
use super::run::Layout;
use super::window::{NeedMore, Source, Sources, Window};
use super::{Grammar, Kind, Step, extent, token};
use crate::rules::shape::Shape;
use crate::text::error::Cause;

impl Grammar {
    /// Reads a title, a size line or a count. Size lines may recur, as when files are joined.
    pub(super) fn preamble<'a, I: Sources<'a>>(
        &mut self,
        source: Source<'a>,
        window: &Window<I>,
        rest: Window<I>,
    ) -> Result<Option<Step>, NeedMore> {
        if self.has_started && !self.layout.is_declared && !self.has_count {
            return Ok(None);
        }
        let (shape, line) = (self.layout.shape, Line::new(source, self.layout.shape));
        if line.is_wordy && !self.has_started {
            return Ok(Some(Step::line(Kind::Title)));
        }
        let chunk = line.lone_chunk.filter(|chunk| !resembles_board(chunk, shape));
        let may_head_grid = !self.has_started && line.cells <= shape.columns();
        if chunk.is_none() && !may_head_grid {
            return Ok(None);
        }
        let next = rest.clone().take()?.map(|source| Line::new(source, shape));
        let number = chunk.and_then(token::number);
        if let Some(next) =
            next.filter(|next| number == Some(next.cells as u64) && self.is_row(next))
        {
            return self.size_line(&line, next.cells, rest).map(Some);
        }
        if self.has_started || self.starts_board(window)? {
            return Ok(None);
        }

        let grid = next.filter(|next| next.cells == shape.columns());
        // A data frame's column numbers, and a judge's rows and columns.
        let is_header = token::counts_from_zero(source.text, shape.columns());
        let is_two_sizes = line.cells == 2
            && shape.columns() > 2
            && usize::from(line.highest_tile) == shape.columns();
        // `113` over `456` may be a count, or the first row of a bad board.
        let may_be_row = chunk.is_none()
            || (line.is_packed_row() && grid.is_some_and(|row| row.is_packed_row()));
        let may_be_other = is_header || is_two_sizes || number.is_some();
        if may_be_row && !(may_be_other && grid.is_some() && self.starts_board(&rest)?) {
            return Ok(None);
        }
        Ok(match (number, grid) {
            _ if is_header => Some(Step::line(Kind::Title)),
            (Some(count), _) if !self.has_count => {
                self.has_count = true;
                Some(Step::line(Kind::Count(count)))
            }
            (_, Some(top_row)) => {
                let mut below = rest;
                below.take()?;
                let error = source.error(Cause::NotA("a size, a count or a row"));
                Some(Step::invalid(1 + extent::grid_height(&top_row, below, shape)?, error))
            }
            _ => None,
        })
    }

    /// Whether a line under a number that matches its length is a row, and not the first of that
    /// many boards.
    fn is_row(&self, line: &Line<'_>) -> bool {
        let has_length_of_boards =
            line.cells > 4 && line.cells.is_multiple_of(self.layout.shape.cell_count());
        line.cells > 1 && !has_length_of_boards && !self.is_whole(line)
    }

    fn size_line<'a>(
        &mut self,
        line: &Line<'_>,
        size: usize,
        mut rest: Window<impl Sources<'a>>,
    ) -> Result<Step, NeedMore> {
        match Shape::new(size, size) {
            Ok(shape) => {
                self.layout = Layout { shape, is_declared: true };
                Ok(Step::line(Kind::Layout))
            }
            Err(error) => {
                let mut rows = 0;
                while rows < size
                    && rest
                        .take()?
                        .is_some_and(|row| Line::new(row, Shape::EIGHT_PUZZLE).cells == size)
                {
                    rows += 1;
                }
                Ok(Step::invalid(1 + rows, line.error(Cause::Shape(error))))
            }
        }
    }
}

/// Whether a lone chunk is long enough to be a board, or one that lacks a cell, and so no count.
fn resembles_board(chunk: &str, shape: Shape) -> bool {
    let len = chunk.chars().count();
    let repeats = || chunk.char_indices().filter(|&(at, c)| chunk[..at].contains(c)).count();
    len >= shape.cell_count()
        || (len > 6 && repeats() <= 1)
        || matches!(token::Chunk::of(chunk), token::Chunk::Named(_))
}
