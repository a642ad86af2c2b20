//! What the held rows start with: a size line, a count, boards, or a bad board.

use super::cells::{Found, Layout, Sink};
use super::rows::{More, Row, Rows, Run, Wait};
use crate::rules::Size;
use crate::text::error::{Cause, Cure, Excerpt, ParseError};
use crate::text::note::{Note, Remark};

/// The plain rows that are not yet decided, and what the text has shown so far.
#[derive(Default)]
pub struct Plain {
    pub held: Rows,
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

/// What the first rows are.
enum Start {
    Boards(Run),
    Size(Size),
    Count(u64),
    /// A data frame's column numbers.
    Header,
    /// A bad board.
    Fault,
    /// A line that takes the grid under it along.
    BadSize(Cause),
}

impl Plain {
    /// Whether nothing but counts and sizes has come so far.
    pub fn is_in_preamble(&self) -> bool {
        let is_count =
            |row: &Row| row.number.is_some() && row.lone_len != self.layout.size.columns();
        !self.has_started && self.held.rows.iter().all(is_count)
    }

    /// Whether the first held row may be the size line of a board with tiles of three digits.
    pub fn expects_wide_tiles(&self) -> bool {
        let is_large = |size: Size| size.cell_count() > 100;
        self.held
            .rows
            .first()
            .is_some_and(|top| top.number > Some(10) || top.sides.is_some_and(is_large))
    }

    pub fn hold(&mut self, row: &Row, cells: &[u16], out: &mut Sink) {
        if self.held.rows.room() == 0 || self.held.cells.room() < cells.len() {
            self.settle(More::None, out);
        }
        self.held.push(row, cells);
        self.settle(More::Coming, out);
    }

    /// Gives out all that the rows decide, and drops those rows.
    pub fn settle(&mut self, more: More, out: &mut Sink) {
        self.held.more = more;
        while !self.held.rows.is_empty()
            && let Ok(used) = self.step(out)
        {
            self.held.drop_first(used);
        }
    }

    pub fn note_blank(&mut self, odd: Option<(u64, Excerpt)>, out: &mut Sink) {
        if let Some((line, blank)) = odd
            && !core::mem::replace(&mut self.has_noted_blank, true)
        {
            out(Found::Note(Note { line, remark: Remark::OddBlank(blank) }));
        }
    }

    /// Acts on the first rows, and says how many it used.
    fn step(&mut self, out: &mut Sink) -> Result<usize, Wait> {
        let Row { line, text, .. } = self.held.rows[0];
        match self.start()? {
            Start::Boards(run) => return Ok(self.accept(run, out)),
            Start::Size(size) => self.layout = Layout { size, is_declared: true, ..self.layout },
            Start::Count(count) => self.count = Some((line, count)),
            Start::Header => out(Found::Note(Note { line, remark: Remark::Title(text) })),
            Start::Fault => {
                let end = self.held.end_of_bad_board(0, self.layout)?;
                self.refuse(self.held.fault(end, self.layout), out);
                return Ok(end);
            }
            Start::BadSize(cause) => {
                let end = self.held.end_of_bad_board(1, self.layout)?;
                self.refuse((ParseError::quoting(cause, text).at(line), 1), out);
                return Ok(end);
            }
        }
        Ok(1)
    }

    /// The first rule that applies.
    fn start(&self) -> Result<Start, Wait> {
        let (held, top, layout) = (&self.held, &self.held.rows[0], self.layout);
        // Size lines may recur, as when files are joined.
        let may_be_size = !self.has_started || layout.is_declared || self.count.is_some();
        if may_be_size
            && let Some(side) = top.number
            && self.is_side(side)?
        {
            let size = Size::new(side as usize, side as usize);
            return Ok(size.map_or_else(|error| Start::BadSize(Cause::Shape(error)), Start::Size));
        }
        let is_top_row =
            !self.is_steady && layout.square(top.width).is_some() && held.is_top_row(0, layout)?;
        if let Some(run) = if is_top_row { held.square(0, layout)? } else { held.run(0, layout)? } {
            return Ok(Start::Boards(run));
        }
        // Where rows are pairs, two numbers are a row.
        let may_be_row = layout.size.columns() == 2 && top.lone_len == 0;
        if may_be_size
            && !may_be_row
            && let Some(size) = top.sides
            && self.are_sides(size)?
        {
            return Ok(Start::Size(size));
        }
        if self.has_started { Ok(Start::Fault) } else { self.preamble() }
    }

    /// Whether a lone number is the length of the rows under it, and no count of whole boards.
    fn is_side(&self, side: u64) -> Result<bool, Wait> {
        let (held, layout) = (&self.held, self.layout);
        let Some(next) = held.get(1)?.filter(|_| side > 1) else { return Ok(false) };
        let is_board = || held.whole_line(1, layout).is_some();
        // The top row may show its blank as a gap.
        if next.width as u64 + 1 == side
            && let Ok(size) = Size::new(next.width + 1, next.width + 1)
        {
            return Ok(!is_board() && held.run_of(1, size, true)?.is_some());
        }
        let may_be_boards = || (next.width > 4 && layout.are_boards(next.width)) || is_board();
        Ok(next.width as u64 == side && (!may_be_boards() || held.is_top_row(1, layout)?))
    }

    /// Whether two numbers stand over a board of that size, or a square's over a caption.
    fn are_sides(&self, size: Size) -> Result<bool, Wait> {
        Ok(match self.held.get(1)? {
            Some(_) => self.held.run_of(1, size, true)?.is_some(),
            None => !self.has_started && size.rows() == size.columns(),
        })
    }

    /// What a first line is that starts no board.
    fn preamble(&self) -> Result<Start, Wait> {
        let (held, size) = (&self.held, self.layout.size);
        let (top, columns) = (&held.rows[0], size.columns());
        let is_header = top.width == columns && self.counts_from(0);
        let is_lone = top.lone_len > 0 && (top.number.is_some() || top.width <= columns);
        let has_sides = columns > 2 && top.sides.is_some_and(|sides| sides.columns() == columns);
        if !is_header && !is_lone && !has_sides {
            return Ok(Start::Fault);
        }
        let grid = held.get(1)?.filter(|next| next.width == columns);
        // `113` over `456` may be a count, or the first row of a bad board.
        let is_packed_row =
            top.lone_len == columns && grid.is_some_and(|row| row.lone_len == columns);
        let heads_board = || Ok(grid.is_some() && held.run(1, self.layout)?.is_some());
        Ok(match top.number {
            _ if is_header => {
                if heads_board()? {
                    Start::Header
                } else {
                    Start::Fault
                }
            }
            number if is_packed_row && (number.is_none() || !heads_board()?) => Start::Fault,
            Some(count) if self.count.is_none() => Start::Count(count),
            _ if grid.is_none() => Start::Fault,
            _ if top.sides == Some(size) => Start::Size(size),
            _ => Start::BadSize(Cause::NotA("a size, a count or a row")),
        })
    }

    /// Whether the first row is fields that count up, as a data frame's columns do.
    fn counts_from(&self, first: u16) -> bool {
        let (top, cells) = (&self.held.rows[0], self.held.cells_of(0, 1));
        let is_plain = |byte: u8| byte.is_ascii_digit() || b",; \t\"'".contains(&byte);
        top.spacing.between + 1 == top.width
            && top.text.text().bytes().all(is_plain)
            && (first..).zip(cells).all(|(wanted, &cell)| cell == wanted)
    }

    /// What else the first line of the first board may have been.
    fn doubt(&self, run: Run) -> Option<Remark> {
        let top = &self.held.rows[0];
        let header = (0..2).find(|&first| top.width == 9 && self.counts_from(first));
        let is_lone_tile =
            top.lone_len == 1 && top.number > Some(0) && run.end <= run.size.rows() + 1;
        header.map(Remark::MayBeHeader).or(is_lone_tile.then_some(Remark::MayBeCount))
    }

    fn accept(&mut self, run: Run, out: &mut Sink) -> usize {
        if cfg!(feature = "std")
            && !self.has_started
            && let Some(remark) = self.doubt(run)
        {
            out(Found::Note(Note { line: self.held.rows[0].line, remark }));
        }
        let odd = self.held.rows[..run.end].iter().find_map(|row| Some((row.line, row.stray?)));
        self.note_blank(odd, out);
        self.held.boards(run, &mut |line, board| out(Found::Board(line, board)));
        out(Found::Valid);
        (self.has_started, self.is_steady) = (true, run.size == self.layout.size);
        run.end
    }

    fn refuse(&mut self, (mut error, meant): (ParseError, usize), out: &mut Sink) {
        if self.hash_line.is_some_and(|line| line + 1 >= self.held.rows[0].line) {
            error.cure = error.cure.or(Some(Cure::Blank('#')));
        }
        out(Found::Invalid(error, meant));
        self.has_started = true;
    }
}
