//! What the held rows start with: a size line, a count, boards, or a bad board.

use super::cells::{Found, Layout, Sink};
use super::rows::{More, Rows, Run, Wait};
use crate::rules::size::Size;
use crate::text::error::{Cause, Cure, Excerpt, ParseError};
use crate::text::note::{Note, Remark};

/// What the text has shown so far.
#[derive(Default)]
pub struct Progress {
    pub layout: Layout,
    /// The count's line, and its value.
    pub count: Option<(u64, u64)>,
    /// Whether a board, good or bad, has ended the preamble.
    pub has_started: bool,
    /// Whether the last board was in the size in force, so that no large grid is expected.
    pub is_steady: bool,
    /// The last line on which a `#` touched a digit.
    pub hash_line: Option<u64>,
    pub has_noted_blank: bool,
}

impl Progress {
    /// Gives out all that the rows decide, and drops those rows.
    pub fn settle(&mut self, rows: &mut Rows, more: More, out: &mut Sink) {
        rows.more = more;
        while !rows.rows.is_empty()
            && let Ok(used) = self.step(rows, out)
        {
            rows.drop_first(used);
        }
    }

    pub fn note_blank(&mut self, odd: Option<(u64, Excerpt)>, out: &mut Sink) {
        if let Some((line, blank)) = odd
            && !core::mem::replace(&mut self.has_noted_blank, true)
        {
            out(Found::Note(Note { line, remark: Remark::OddBlank(blank) }));
        }
    }

    fn step(&mut self, rows: &Rows, out: &mut Sink) -> Result<usize, Wait> {
        let (top, layout) = (&rows.rows[0], self.layout);
        // Size lines may recur, as when files are joined.
        let may_be_size = !self.has_started || layout.is_declared || self.count.is_some();
        if let Some(side) = top.number.filter(|_| may_be_size)
            && self.heads_rows(side, rows)?
        {
            let side = side as usize;
            return match Size::new(side, side) {
                Ok(size) => Ok(self.declare(size)),
                Err(error) => {
                    let error = ParseError::quoting(Cause::Shape(error), top.text).at(top.line);
                    Ok(self.refuse(rows, rows.end_of_bad_board(1, layout)?, (error, 1), out))
                }
            };
        }
        let is_top_row =
            !self.is_steady && layout.square(top.width).is_some() && rows.is_top_row(0, layout)?;
        if let Some(run) = if is_top_row { rows.square(0, layout)? } else { rows.run(0, layout)? } {
            return Ok(self.accept(rows, run, out));
        }
        // Where rows are pairs, two numbers are a row.
        if let Some(size) =
            top.sides.filter(|_| may_be_size && (layout.size.columns() > 2 || top.lone_len > 0))
            && match rows.get(1)? {
                Some(_) => rows.run_of(1, size, true)?.is_some(),
                None => !self.has_started && size.rows() == size.columns(),
            }
        {
            return Ok(self.declare(size));
        }
        if !self.has_started
            && let Some(used) = self.preamble(rows, out)?
        {
            return Ok(used);
        }
        let end = rows.end_of_bad_board(0, layout)?;
        Ok(self.refuse(rows, end, rows.fault(end, layout), out))
    }

    /// Whether a lone number is the length of the rows under it, and no count of whole boards.
    fn heads_rows(&self, side: u64, rows: &Rows) -> Result<bool, Wait> {
        let layout = self.layout;
        let Some(next) = rows.get(1)?.filter(|_| side > 1) else { return Ok(false) };
        if let Ok(size) = Size::new(next.width + 1, next.width + 1)
            && size.rows() as u64 == side
        {
            return Ok(
                rows.whole_line(1, layout).is_none() && rows.run_of(1, size, true)?.is_some()
            );
        }
        let is_long = next.width.is_multiple_of(layout.size.cell_count())
            || layout.size_of(next.width).is_some();
        let may_be_boards = (next.width > 4 && is_long) || rows.whole_line(1, layout).is_some();
        Ok(next.width as u64 == side && (!may_be_boards || rows.is_top_row(1, layout)?))
    }

    /// Reads a first line that starts no board as a count, or a data frame's column numbers.
    fn preamble(&mut self, rows: &Rows, out: &mut Sink) -> Result<Option<usize>, Wait> {
        let (top, columns) = (&rows.rows[0], self.layout.size.columns());
        let is_header = top.width == columns && counts_from(0, rows);
        let is_lone = top.lone_len > 0 && (top.number.is_some() || top.width <= columns);
        if !is_header
            && !is_lone
            && top.sides.is_none_or(|size| size.columns() != columns || columns == 2)
        {
            return Ok(None);
        }
        let grid = rows.get(1)?.filter(|next| next.width == columns);
        // `113` over `456` may be a count, or the first row of a bad board.
        let may_be_row = is_header
            || (top.lone_len == columns && grid.is_some_and(|row| row.lone_len == columns));
        if may_be_row
            && !((is_header || top.number.is_some())
                && grid.is_some()
                && rows.run(1, self.layout)?.is_some())
        {
            return Ok(None);
        }
        if is_header {
            out(Found::Note(Note { line: top.line, remark: Remark::Title(top.text) }));
        } else if let Some(count) = top.number.filter(|_| self.count.is_none()) {
            self.count = Some((top.line, count));
        } else if grid.is_some() {
            let end = rows.end_of_bad_board(1, self.layout)?;
            if top.sides.is_some_and(|size| size == self.layout.size) {
                return Ok(Some(self.declare(self.layout.size)));
            }
            let error = ParseError::quoting(Cause::NotA("a size, a count or a row"), top.text);
            return Ok(Some(self.refuse(rows, end, (error.at(top.line), 1), out)));
        } else {
            return Ok(None);
        }
        Ok(Some(1))
    }

    fn declare(&mut self, size: Size) -> usize {
        self.layout = Layout { size, is_declared: true, ..self.layout };
        1
    }

    fn accept(&mut self, rows: &Rows, run: Run, out: &mut Sink) -> usize {
        let top = &rows.rows[0];
        let mut note = |remark| out(Found::Note(Note { line: top.line, remark }));
        if cfg!(feature = "std") && !self.has_started {
            if let Some(first) = (0..2).find(|&first| top.width == 9 && counts_from(first, rows)) {
                note(Remark::MayBeHeader(first));
            } else if top.number.is_some_and(|n| n > 0)
                && top.lone_len == 1
                && run.end <= run.size.rows() + 1
            {
                note(Remark::MayBeCount);
            }
        }
        self.note_blank(
            rows.rows[..run.end].iter().find_map(|row| Some((row.line, row.stray?))),
            out,
        );
        rows.boards(run, &mut |line, board| out(Found::Board(line, board)));
        out(Found::Valid);
        (self.has_started, self.is_steady) = (true, run.size == self.layout.size);
        run.end
    }

    fn refuse(
        &mut self,
        rows: &Rows,
        end: usize,
        (mut error, meant): (ParseError, usize),
        out: &mut Sink,
    ) -> usize {
        if self.hash_line.is_some_and(|line| line + 1 >= rows.rows[0].line) {
            error.cure = error.cure.or(Some(Cure::Blank('#')));
        }
        out(Found::Invalid(error, meant));
        self.has_started = true;
        end
    }
}

/// Whether the first row is fields that count up, as a data frame's columns do.
fn counts_from(first: u16, rows: &Rows) -> bool {
    let (top, cells) = (&rows.rows[0], rows.cells_of(0, 1));
    top.delimiters[1] + 1 == top.width
        && top.text.text().bytes().all(|byte| byte.is_ascii_digit() || b",; \t\"'".contains(&byte))
        && (first..).zip(cells).all(|(wanted, &cell)| cell == wanted)
}
