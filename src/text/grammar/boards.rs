//! Which lines make the next boards.

use super::line::Line;
use super::record::Record;
use super::run::Run;
use super::window::{NeedMore, Sources, Window};
use super::{Grammar, Kind, Step, extent};
use crate::text::error::Excerpt;
use crate::value::grid::Grid;

impl Grammar {
    /// Reads the shortest run of lines that holds only whole, valid boards, or else one bad board.
    pub(super) fn boards<'a>(
        &self,
        window: &Window<impl Sources<'a>>,
        found: &mut dyn FnMut(u64, Grid),
    ) -> Result<Step, NeedMore> {
        let framed_lines = match self.read_run(window, found)? {
            Ok(step) => return Ok(step),
            Err(framed_lines) => framed_lines,
        };
        let (shape, mut rest) = (self.layout.shape, window.clone());
        let Some(first) = rest.take()?.map(|source| Line::new(source, shape)) else {
            return Err(NeedMore);
        };
        let lines = match framed_lines {
            Some(lines) => lines,
            None if first.cells == 0 => 1,
            None => extent::grid_height(&first, rest.clone(), shape)?,
        };

        // The attempt may have run into the next board, so find the cause in these lines alone.
        let (mut run, mut excerpt) = (Run::new(self.layout), Excerpt::new(first.source.text));
        run.feed(&first, &mut |_, _| {});
        for _ in 1..lines {
            if let Some(source) = rest.take()? {
                run.feed(&Line::new(source, shape), &mut |_, _| {});
                excerpt.push_line(source.text);
            }
        }
        let kind = run.error(first.source.number, excerpt).map_or(Kind::Layout, |error| {
            Kind::Invalid { error, boards_meant: run.boards_meant() }
        });
        Ok(Step { lines, kind })
    }

    pub(super) fn starts_board<'a>(
        &self,
        window: &Window<impl Sources<'a>>,
    ) -> Result<bool, NeedMore> {
        Ok(self.read_run(window, &mut |_, _| {})?.is_ok())
    }

    /// On failure, gives the number of lines in the bad board if its brackets or slashes show it.
    fn read_run<'a>(
        &self,
        window: &Window<impl Sources<'a>>,
        found: &mut dyn FnMut(u64, Grid),
    ) -> Result<Result<Step, Option<usize>>, NeedMore> {
        let (mut rest, mut run) = (window.clone(), Run::new(self.layout));
        let (mut after_gap, mut has_adjacent_lines) = (None, false);
        while let (before, Some(source)) = (rest.clone(), rest.take()?) {
            let line = Line::new(source, self.layout.shape);
            if !run.has_open_board() && run.is_open() && Record::json(source.text).is_some() {
                return Ok(Ok(Step { lines: before.taken - window.taken, kind: Kind::Layout }));
            }
            if run.has_open_board() && source.follows_gap {
                after_gap = Some(before);
            } else if run.has_open_board() {
                has_adjacent_lines = true;
            }
            // Were a good line to complete a short one, it would shift every board after it.
            if run.has_open_board() && self.is_whole(&line) {
                break;
            }
            let (lines, was_nested) = (rest.taken - window.taken, run.is_nested());
            run.feed(&line, found);
            if run.is_faulty() && !run.is_nested() {
                return Ok(Err((run.is_framed() && (was_nested || lines == 1)).then_some(lines)));
            }
            if !run.is_open() {
                // Nor may a grid that lacks a row take one from a whole grid in the next paragraph.
                if let Some(paragraph) = after_gap.filter(|_| has_adjacent_lines)
                    && self.is_whole_paragraph(paragraph)?
                {
                    break;
                }
                return Ok(Ok(Step {
                    lines,
                    kind: if run.boards == 0 { Kind::Layout } else { Kind::Boards },
                }));
            }
        }
        Ok(Err(None))
    }

    /// Whether the lines up to the next gap are exactly one valid board.
    fn is_whole_paragraph<'a>(
        &self,
        mut lines: Window<impl Sources<'a>>,
    ) -> Result<bool, NeedMore> {
        let (mut run, first) = (Run::new(self.layout), lines.taken + 1);
        while let Some(source) =
            lines.take()?.filter(|source| lines.taken == first || !source.follows_gap)
        {
            if run.boards > 0 {
                return Ok(false);
            }
            run.feed(&Line::new(source, self.layout.shape), &mut |_, _| {});
        }
        Ok(!run.is_faulty() && !run.has_open_board())
    }

    /// Whether a line by itself holds only whole, valid boards.
    pub(super) fn is_whole(&self, line: &Line<'_>) -> bool {
        let mut run = Run::new(self.layout);
        line.cells >= 4 && {
            run.feed(line, &mut |_, _| {});
            !run.is_faulty() && !run.has_open_board()
        }
    }
}
