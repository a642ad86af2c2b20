//! Lines of plain cells, held until it is clear which of them make the next board.

use super::cells::{self, AnyBoard, Layout, first_misfit};
use super::line::Line;
use super::list::List;
use super::spacing::Spacing;
use super::token::{self, Kind, Token};
use crate::rules::Size;
use crate::text::chars::normal;
use crate::text::error::Excerpt;

/// What is left of a line once it is lexed.
#[derive(Clone, Copy, Default)]
pub struct Row {
    pub line: u64,
    pub text: Excerpt,
    /// The first thing in a cell's place that is no tile or usual blank.
    pub stray: Option<Excerpt>,
    pub width: usize,
    /// Whether an empty line or a comment comes just before it.
    pub follows_gap: bool,
    pub is_text: bool,
    /// The length of its only chunk, or 0.
    pub lone_len: usize,
    /// Its value as a count, or as a size of two numbers.
    pub number: Option<u64>,
    pub sides: Option<Size>,
    pub spacing: Spacing,
    /// Where its cells start among all that are held.
    pub start: usize,
}

impl Row {
    /// A row that has no cells yet, and what its line would be as a count or a size.
    pub fn new((number, text): (u64, Excerpt), line: &Line) -> Row {
        let mut row = Row { line: number, text, is_text: line.is_text, ..Row::default() };
        let sides = match line.body() {
            [only, Token { kind: Kind::End, .. }] if only.is_chunk() => {
                (row.lone_len, row.number) = (only.len, count(only.text, line.size));
                only.text.split_once(|c| matches!(normal(c), 'x' | 'X' | '*'))
            }
            [rows, columns, Token { kind: Kind::End, .. }] => Some((rows.text, columns.text)),
            _ => None,
        };
        let side = |text| token::tile_number(text).map(usize::from);
        row.sides = sides.and_then(|(rows, columns)| Size::new(side(rows)?, side(columns)?).ok());
        row
    }

    /// Whether it is long enough to be a 3×3 board, yet may be the top of a large grid.
    pub fn may_be_top_row(&self) -> bool {
        self.width >= 8 && self.lone_len == 0
    }
}

/// A number, unless it looks like a packed board that lacks a cell or two.
fn count(text: &str, size: Size) -> Option<u64> {
    let (number, len) = (token::number(text)?, text.chars().count());
    let digits = text.chars().fold(0_u16, |seen, c| seen | 1 << (normal(c) as u8 - b'0'));
    let repeats = len - digits.count_ones() as usize;
    (len < size.cell_count().min(20) && (len <= 6 || repeats > 1)).then_some(number)
}

/// The answer depends on a line that has not arrived.
pub struct Wait;

/// Whether more lines may follow those that are held.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum More {
    #[default]
    Coming,
    /// Perhaps, but their writer may be waiting for an answer.
    Paused,
    None,
}

/// Rows that are whole, valid boards.
#[derive(Clone, Copy)]
pub struct Run {
    first: usize,
    pub end: usize,
    pub size: Size,
    /// The cell before which a gap stands for the blank.
    gap: Option<usize>,
}

#[derive(Default)]
pub struct Rows {
    pub rows: List<Row, 16>,
    pub cells: List<u16, 64>,
    pub more: More,
}

impl Rows {
    pub fn get(&self, at: usize) -> Result<Option<&Row>, Wait> {
        let row = self.rows.get(at);
        if row.is_none() && self.more != More::None { Err(Wait) } else { Ok(row) }
    }

    pub fn push(&mut self, row: &Row, cells: &[u16]) {
        self.rows.push(Row { start: self.cells.len(), width: cells.len(), ..*row });
        cells.iter().for_each(|&cell| self.cells.push(cell));
    }

    pub fn drop_first(&mut self, rows: usize) {
        let cells = self.cells_of(0, rows).len();
        self.cells.drop_first(cells);
        self.rows.drop_first(rows);
        self.rows.iter_mut().for_each(|row| row.start -= cells);
    }

    pub fn cells_of(&self, first: usize, end: usize) -> &[u16] {
        let last = &self.rows[end - 1];
        &self.cells[self.rows[first].start..last.start + last.width]
    }

    /// Gives `each` a run's boards with their first lines, and says whether all were valid.
    pub fn boards(&self, run: Run, each: &mut dyn FnMut(u64, AnyBoard)) -> bool {
        let (held, len) = (self.cells_of(run.first, run.end), run.size.cell_count());
        let (before, after) = held.split_at(run.gap.unwrap_or(0));
        let mut cells =
            before.iter().copied().chain(run.gap.map(|_| 0)).chain(after.iter().copied());
        (0..held.len()).step_by(len).all(|at| {
            let board = cells::board(run.size, &mut cells, len);
            board
                .map(|board| each(self.row_of(self.rows[run.first].start + at).line, board))
                .is_ok()
        })
    }

    pub fn row_of(&self, cell: usize) -> &Row {
        &self.rows[self.rows.iter().take_while(|row| row.start <= cell).count() - 1]
    }

    pub fn is_sound(&self, first: usize, end: usize) -> bool {
        first_misfit(self.cells_of(first, end)).is_none()
    }

    /// The boards that start at row `first`: in the size in force, or else as a large square.
    pub fn run(&self, first: usize, layout: Layout) -> Result<Option<Run>, Wait> {
        let Some(row) = self.get(first)? else { return Ok(None) };
        let run = self.run_of(first, layout.size, layout.is_declared)?;
        let run = run.or_else(|| self.whole_line(first, layout));
        let may_be_square =
            || row.width >= 3 && row.lone_len == 0 && self.is_sound(first, first + 1);
        if run.is_none() && may_be_square() { self.square(first, layout) } else { Ok(run) }
    }

    /// The square that starts at row `first`, which may be one cell short of its side.
    pub fn square(&self, first: usize, layout: Layout) -> Result<Option<Run>, Wait> {
        let width = self.rows[first].width;
        if layout.square(width + 1).or(layout.square(width)).is_none() {
            return Ok(None);
        }
        let side = self.get(first + 1)?.map_or(0, |next| next.width.max(width));
        layout.square(side).map_or(Ok(None), |size| self.run_of(first, size, true))
    }

    /// The one board that a row is by itself.
    pub fn whole_line(&self, at: usize, layout: Layout) -> Option<Run> {
        let width = self.rows[at].width;
        self.valid(at, at + 1, layout.size_of(width).or(layout.size_of(width + 1))?)
    }

    /// Whether a row starts a large grid, since the next is as long and has other tiles.
    pub fn is_top_row(&self, at: usize, layout: Layout) -> Result<bool, Wait> {
        let row = &self.rows[at];
        let is_last = self.more == More::Paused && at + 1 == self.rows.len();
        let is_awaited = is_last && self.whole_line(at, layout).is_some();
        if !cfg!(feature = "alloc")
            || !row.may_be_top_row()
            || is_awaited
            || !self.is_sound(at, at + 1)
        {
            return Ok(false);
        }
        let is_as_long = self.get(at + 1)?.is_some_and(|next| next.width.abs_diff(row.width) <= 1);
        Ok(is_as_long && self.is_sound(at, at + 2))
    }

    /// The fewest rows from `first` on that hold only whole, valid boards of this size.
    pub fn run_of(&self, first: usize, size: Size, is_grid: bool) -> Result<Option<Run>, Wait> {
        let len = size.cell_count();
        let fits =
            |row: &Row| !is_grid || row.width == size.columns() || row.width + 1 == size.columns();
        let has_misfit =
            |cells: &[u16]| first_misfit(&cells[..cells.len().min(len).min(100)]).is_some();
        // Looking through a large board again for each of its rows would take quadratic time.
        let is_far_from_whole = cfg!(feature = "alloc") && len > 100 && self.cells.len() + 1 < len;
        if is_far_from_whole && self.rows.last().is_some_and(fits) && !has_misfit(&self.cells) {
            return self.get(self.rows.len()).map(|_| None);
        }
        for end in first + 1..=first + len.max(64) {
            let Some(row) = self.get(end - 1)? else { break };
            let is_first = end == first + 1;
            // Were a good line to complete a short one, it would shift every board after it.
            if !is_first && (!fits(row) || self.valid(end - 1, end, size).is_some()) {
                break;
            }
            if let Some(run) = self.valid(first, end, size) {
                return Ok(if self.borrows_a_row(run, is_grid)? { None } else { Some(run) });
            }
            let cells = self.cells_of(first, end);
            let is_too_high = |&tile: &u16| usize::from(tile) > len && tile != cells::ODD;
            let has_high_tile = cells[cells.len() - row.width..].iter().any(is_too_high);
            if !fits(row) || cells.len().is_multiple_of(len) || has_high_tile || has_misfit(cells) {
                break;
            }
        }
        Ok(None)
    }

    /// Whether a run ends inside a paragraph that is a board by itself.
    fn borrows_a_row(&self, run: Run, is_grid: bool) -> Result<bool, Wait> {
        let later = &self.rows[run.first + 1..run.end];
        let last_gap = later.iter().rposition(|row| row.follows_gap);
        let Some(gap) = last_gap.filter(|_| later.iter().any(|row| !row.follows_gap)) else {
            return Ok(false);
        };
        let first = run.first + 1 + gap;
        let mut end = run.end;
        while self.get(end)?.is_some_and(|row| !row.follows_gap) {
            end += 1;
            if self.cells_of(first, end).len() > run.size.cell_count() {
                return Ok(false);
            }
        }
        Ok(self.valid(first, end, run.size).is_some()
            && (!is_grid || end - first == run.size.rows()))
    }

    fn valid(&self, first: usize, end: usize, size: Size) -> Option<Run> {
        let (rows, len) = (&self.rows[first..end], self.cells_of(first, end).len());
        let gap = match len % size.cell_count() {
            0 => None,
            short if short + 1 == size.cell_count() => Some(gap(rows, size.columns())?),
            _ => return None,
        };
        let width = rows[0].width;
        let is_other_grid = rows.len() > 1
            && len == size.cell_count()
            && ![1, size.columns()].contains(&width)
            && rows.iter().all(|row| row.width == width);
        Some(Run { first, end, size, gap })
            .filter(|&run| !is_other_grid && self.boards(run, &mut |_, _| {}))
    }
}

/// Where rows that lack one cell show a gap: in their columns, or as an empty field at an end.
fn gap(rows: &[Row], columns: usize) -> Option<usize> {
    let short = rows.iter().find(|row| rows.len() == 1 || row.width + 1 == columns)?;
    let full = rows.iter().find(|row| rows.len() > 1 && row.width == columns);
    let aligned = full.and_then(|full| short.spacing.gap_under(&full.spacing, columns));
    let at_an_end = short.spacing.empty_end(short.width, full.map_or(0, |row| row.spacing.before));
    Some(short.start - rows[0].start + aligned.or(at_an_end)?)
}
