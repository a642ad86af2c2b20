//! Plain rows to boards, by their counts. A board is given out when the next line proves to be no
//! part of it.

use super::cells::{
    Cells, LEAST_SHOWN_SIDE, Layout, MOST_SLIPS, STRAY, are_rows_of_one_board, count_above, holds,
    nearest_side,
};
use super::found::{Found, Sink};
use super::spacing::Spacing;
use super::validate::{Draft, Place, miscounted};
use crate::rules::Size;
use crate::text::error::{Cure, ParseError, ParseErrorKind};
use crate::value::BoardError;

/// A miscounted line stands for each board that it nearly holds, so that later results keep their
/// places. Past this many, it is more likely something else.
const MOST_BAD_BOARDS: usize = 8;
/// So many rows show a board's width, since two of them outvote a slip in the other.
const VOTING_ROWS: usize = 3;

/// A line of cells that shows no shape.
#[derive(Clone, Copy, Default)]
pub struct Row {
    pub place: Place,
    pub spacing: Spacing,
    /// Whether it is one group of digits.
    pub is_packed: bool,
    /// The number of its cells, and of its board's cells before it.
    pub width: usize,
    pub start: usize,
}

#[derive(Default)]
pub struct Rows {
    layout: Layout,
    cells: Cells,
    height: usize,
    /// The voting rows, and the first later row of another width.
    samples: [Row; VOTING_ROWS + 1],
    last_line: u64,
    unusual: Option<Place>,
    /// Whether the board in hand was given out without waiting for the next line.
    is_given: bool,
    /// Whether any board has been given out, good or bad.
    has_given: bool,
    follows_gap: bool,
    /// Once two rows have stood together, the text is not double-spaced.
    gaps_end_boards: bool,
    /// The rows of the board in hand since its last empty line.
    paragraph: usize,
    /// The last line on which a `#` may have been a blank.
    hash_line: Option<u64>,
    /// The side of the last board, if it was a square of several lines.
    last_side: Option<usize>,
}

impl Rows {
    #[inline]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn set_layout(&mut self, layout: Layout) {
        self.layout = layout;
    }

    pub fn last_side(&self) -> Option<usize> {
        self.last_side
    }

    #[inline]
    pub fn read_gap(&mut self) {
        self.follows_gap = true;
    }

    pub fn suspect_hash(&mut self, line: u64) {
        self.hash_line = Some(line);
    }

    /// Makes way for a board that shows its own rows, and has this `side` if it is a square.
    #[inline]
    pub fn interrupt(&mut self, side: Option<usize>, out: &mut Sink) {
        self.close(out);
        self.has_given = true;
        self.last_side = side;
    }

    #[inline]
    pub fn add(&mut self, row: &Row, cells: &Cells, unusual: Option<&Place>, out: &mut Sink) {
        if self.height > 0 && !self.takes(cells) {
            self.close(out);
        }
        if cfg!(feature = "records") && self.is_given {
            let error = ParseError::ambiguous(
                "this line belongs to the board before it, which was answered during a pause; put a size line first",
            );
            return out(Found::Stop(row.place.blame(error)));
        }
        let start = self.cells.count();
        let width = cells.count();
        let is_first_misfit = || self.samples[VOTING_ROWS].width == 0 && width != self.side(0);
        if self.height < VOTING_ROWS || is_first_misfit() {
            self.samples[self.height.min(VOTING_ROWS)] = Row { start, width, ..*row };
        }
        self.gaps_end_boards |= self.height > 0 && !self.follows_gap;
        self.paragraph = if self.follows_gap || self.height == 0 { 1 } else { self.paragraph + 1 };
        self.follows_gap = false;
        self.last_line = row.place.line;
        self.height += 1;
        self.cells.append(cells);
        if let (None, Some(unusual)) = (&self.unusual, unusual) {
            self.unusual = Some(*unusual);
        }
        if self.lacking() == 1 {
            self.fill_gap();
        }
    }

    fn samples(&self) -> &[Row] {
        let has_misfit = self.samples[VOTING_ROWS].width > 0;
        &self.samples[..self.height.min(VOTING_ROWS) + usize::from(has_misfit)]
    }

    /// Puts the blank into a grid that has all its rows, of which one shows a gap.
    fn fill_gap(&mut self) {
        let (rows, columns) = self.shape(0);
        let samples = self.samples();
        if self.height == rows
            && let Some(at) = samples.iter().position(|row| row.width != columns)
            && let Some(full) = samples.iter().find(|row| row.width == columns)
            && let Some(gap) = samples[at].spacing.gap(samples[at].width, &full.spacing)
        {
            self.cells.insert_blank(self.samples[at].start + gap);
            self.samples[at].width += 1;
        }
    }

    /// The usual width of the board's rows, if the next has `next` cells. A slip in the first row is
    /// outvoted by the second and third.
    fn side(&self, next: usize) -> usize {
        let third = if self.height > 2 { self.samples[2].width } else { next };
        let [first, second] = [0, 1].map(|at| self.samples[at].width);
        if self.height > 1 && second == third { second } else { first }
    }

    /// The rows and columns that the board should have. Wide rows show a square.
    fn shape(&self, next: usize) -> (usize, usize) {
        let size = self.layout.size;
        let side = self.side(next);
        if side < LEAST_SHOWN_SIDE || self.layout.is_stated() {
            return (size.rows(), size.columns());
        }
        let second = if self.height > 1 { self.samples[1].width } else { next };
        let lacks_blank = side + 1 == second && second == size.columns();
        let is_square = side != size.columns() && !lacks_blank;
        if is_square { (side, side) } else { (size.rows(), size.columns()) }
    }

    fn is_one_long_line(&self) -> bool {
        self.height == 1 && self.layout.is_long(self.cells.count())
    }

    /// Whether the board in hand goes on in a row of these cells.
    #[inline]
    fn takes(&self, cells: &Cells) -> bool {
        let count = self.cells.count();
        let width = cells.count();
        if self.follows_gap && self.gaps_end_boards {
            return false;
        }
        if self.is_one_long_line() {
            let may_be_square = !self.layout.is_stated() && count.abs_diff(width) <= MOST_SLIPS;
            return count + width == self.layout.size.cell_count()
                || (may_be_square && are_rows_of_one_board(&self.cells, cells));
        }
        let (rows, columns) = self.shape(width);
        let is_stray_number = self.samples[0].width == 1 && width > 1 && columns > 2;
        if is_stray_number || (self.layout.is_long(width) && width > columns + 1) {
            return false;
        }
        match (rows * columns).checked_sub(count) {
            // The row is taken if it brings the count nearer to a board's.
            Some(lacking @ 1..) => {
                width < 2 * lacking || (width == 2 * lacking && self.height < rows)
            }
            _ => {
                // The top of the next grid must not finish one that was cut short at an empty line.
                let has_borrowed = (2..rows.min(self.height)).contains(&self.paragraph);
                width == columns && (has_borrowed || self.is_taller(rows * columns, cells))
            }
        }
    }

    /// Whether the numbers in a full grid and the next row belong to a board with more rows.
    fn is_taller(&self, len: usize, next: &[u16]) -> bool {
        let above = |limit| count_above(limit, &self.cells) + count_above(limit, next);
        !self.layout.is_stated()
            && !self.follows_gap
            && above(len) >= MOST_SLIPS
            && above(self.cells.count() - 1) > 0
    }

    /// The size by which the next line's digits are read.
    #[inline]
    pub fn size_in_force(&self) -> Size {
        let (rows, columns) = self.shape(0);
        let is_within_square =
            self.height > 1 && rows != self.layout.size.rows() && self.lacking() > 1;
        if is_within_square {
            Size::new(rows, columns).unwrap_or(self.layout.size)
        } else {
            self.layout.size
        }
    }

    /// How many more cells the board in hand needs.
    #[inline]
    pub fn lacking(&self) -> usize {
        if self.height == 0 || self.is_one_long_line() {
            return 0;
        }
        let (rows, columns) = self.shape(0);
        (rows * columns).saturating_sub(self.cells.count())
    }

    /// Gives out the board in hand, since no more of it will come.
    #[inline]
    pub fn close(&mut self, out: &mut Sink) {
        if self.height > 0 && !self.is_given {
            self.give(out);
        }
        self.cells.clear();
        self.height = 0;
        self.samples[VOTING_ROWS].width = 0;
        self.unusual = None;
        self.is_given = false;
    }

    #[inline]
    fn give(&mut self, out: &mut Sink) {
        let outcome =
            if self.is_one_long_line() { self.give_line(out) } else { self.give_grid(out) };
        if let Err(error) = outcome {
            self.refuse(error, out);
        }
        self.has_given = true;
    }

    fn refuse(&self, error: ParseError, out: &mut Sink) {
        let has_hash = self.hash_line.is_some_and(|line| line + 1 >= self.samples[0].place.line);
        out(Found::Invalid(error.cured_by(has_hash.then_some(Cure::Blank('#')))));
    }

    /// The place of a blank that a long line shows only as an empty field at one end.
    fn gap_in_line(&self) -> Option<usize> {
        let Row { spacing, width, is_packed, .. } = &self.samples[0];
        let is_short = !is_packed && self.layout.is_whole(width + 1);
        if is_short { spacing.gap(*width, &Spacing::default()) } else { None }
    }

    /// Gives out the boards of one line. An error stands for as many boards as the line nearly holds.
    #[inline]
    fn give_line(&mut self, out: &mut Sink) -> Result<(), ParseError> {
        let mut size = self.layout.size;
        if self.cells.count() != size.cell_count() {
            if let Some(gap) = self.gap_in_line() {
                self.cells.insert_blank(gap);
            }
            if !self.layout.is_stated() && count_above(size.cell_count(), &self.cells) > MOST_SLIPS
            {
                let side = nearest_side(self.cells.count());
                size = Size::new(side, side)
                    .map_err(|error| self.samples[0].place.blame(error.into()))?;
            }
        }
        let Row { place, is_packed, .. } = &self.samples[0];
        let unusual = self.unusual.as_ref();
        let count = self.cells.count();
        let len = size.cell_count();
        if count == len {
            out(Draft::settle(size, &mut self.cells, place, place.line, unusual).into());
        } else if count.is_multiple_of(len) {
            for cells in self.cells.chunks_exact_mut(len) {
                out(Draft::settle(size, cells, place, place.line, unusual).into());
            }
        } else if *is_packed && count + 1 == len && !holds(&self.cells, 0) && unusual.is_none() {
            let template = "found {} digits and no blank; a spreadsheet may have dropped a leading 0, so write x for the blank";
            let error = ParseError::new(ParseErrorKind::CellCount, template).with_figures(&[count]);
            return Err(place.blame(error));
        } else {
            let error = miscounted(size, count, &self.cells, place, unusual);
            let boards = Some((count + len / 2) / len)
                .filter(|boards| (2..=MOST_BAD_BOARDS).contains(boards));
            let has_other_fields = count > len && boards.is_none();
            (1..boards.unwrap_or(1)).for_each(|_| self.refuse(error, out));
            return Err(error.cured_by(has_other_fields.then_some(Cure::BoardField)));
        }
        Ok(())
    }

    fn give_grid(&mut self, out: &mut Sink) -> Result<(), ParseError> {
        let (rows, columns) = self.shape(0);
        self.last_side = (self.height > 1 && rows == columns).then_some(columns);
        let samples = self.samples();
        let top = &samples[0].place;
        let size = Size::new(rows, columns).map_err(|error| top.blame(error.into()))?;
        let misfit = samples.iter().find(|row| row.width != columns);
        let count = self.cells.count();
        if count != size.cell_count() {
            return Err(self.miscount(size, misfit.map_or(top, |row| &row.place)));
        }
        if let Some(misfit) = misfit {
            if let Some(found) = self.shown_size() {
                let error = BoardError::<u16, _>::OtherShape { found, wanted: size };
                return Err(top.blame(error.into()).cured_by(Cure::Size(found)));
            }
            if self.layout.is_declared && self.height < count {
                let template = "the size line says {}x{}, but this row's length is {}";
                let error = ParseError::new(ParseErrorKind::Rows, template);
                return Err(misfit.place.blame(error.with_figures(&[rows, columns, misfit.width])));
            }
        }
        let top = &self.samples[0].place;
        let unusual = self.unusual.as_ref();
        out(Draft::settle(size, &mut self.cells, top, self.last_line, unusual).into());
        Ok(())
    }

    /// The size that the rows show, if they all have one width.
    fn shown_size(&self) -> Option<Size> {
        let width = self.samples[0].width;
        let is_regular = self.samples().iter().all(|row| row.width == width);
        if is_regular { Size::new(self.height, width).ok() } else { None }
    }

    /// The error for rows that hold more or fewer cells than `size`, with the likeliest cause.
    #[cold]
    fn miscount(&self, size: Size, place: &Place) -> ParseError {
        let usual = self.layout.size;
        let count = self.cells.count();
        let has_tiles_up_to = |highest| count_above(highest, &self.cells) == 0;
        let shown = self.shown_size();
        // Several squares, or several boards of the usual size, are as high as one and much wider.
        let is_beside = |width: usize, shown: Size| {
            shown.columns() > width
                && shown.columns().is_multiple_of(width)
                && has_tiles_up_to(width * shown.rows())
                && self.cells.iter().filter(|&&tile| tile == 1).count() > 1
        };
        if cfg!(feature = "records")
            && shown.is_some_and(|shown| {
                is_beside(shown.rows(), shown) || is_beside(usual.columns(), shown)
            })
        {
            let template = "these rows hold boards side by side; put each under the one before";
            return place.blame(ParseError::new(ParseErrorKind::Rows, template));
        }
        // A few low tiles on one line are a short board, and not the top of a square.
        let is_short_board = self.height == 1 && has_tiles_up_to(usual.cell_count());
        let compared = if is_short_board { usual } else { size };
        let error = miscounted(compared, count, &self.cells, place, self.unusual.as_ref());
        let meant = shown.or((count == usual.cell_count()).then_some(usual));
        let [top, second, ..] = &self.samples;
        let is_unlike_rest = self.height == 1 || (top.is_packed && !second.is_packed);
        let is_number = top.width < usual.columns() && !holds(&self.cells, STRAY);
        let is_header = is_number && is_unlike_rest && !self.has_given;
        error.cured_by(match meant {
            Some(meant) if has_tiles_up_to(count) => Some(Cure::Size(meant)),
            _ if cfg!(feature = "records") && is_header => Some(Cure::Skip(top.place.line)),
            _ => None,
        })
    }
}

#[cfg(feature = "records")]
impl Rows {
    pub fn is_waiting(&self) -> bool {
        self.height > 0 && !self.is_given
    }

    /// Whether the board in hand, if any, has all its cells.
    pub fn is_between_boards(&self) -> bool {
        match self.is_one_long_line() {
            true => self.layout.is_whole(self.cells.count()) || self.gap_in_line().is_some(),
            false => self.lacking() == 0,
        }
    }

    /// Whether a whole board waits only in case the next line belongs to it.
    pub fn holds_board(&self) -> bool {
        let count = self.cells.count();
        let is_whole = match self.is_one_long_line() {
            true if self.samples[0].is_packed => count >= self.layout.size.cell_count(),
            true => self.is_between_boards() && count_above(count + 1, &self.cells) <= MOST_SLIPS,
            // A grid that has all its rows may lack its blank.
            false => self.lacking() <= usize::from(self.height == self.shape(0).0),
        };
        self.is_waiting() && is_whole
    }

    #[inline]
    pub fn holds_judge_line(&self) -> bool {
        let len = Size::EIGHT_PUZZLE.cell_count();
        self.height == 1
            && self.cells.count() == len
            && self.layout.size == Size::EIGHT_PUZZLE
            && count_above(len, &self.cells) == 0
    }

    /// Gives out a whole board without waiting for the next line.
    pub fn pause(&mut self, out: &mut Sink) {
        if self.holds_board() {
            self.give(out);
            self.is_given = true;
        }
    }
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use std::string::String;
    use std::vec::Vec;

    use super::super::found::record;
    use super::*;

    const EIGHT: &str = "3x3 [1, 2, 3, 4, 5, 6, 7, 8, 0]";

    /// An empty row stands for an empty line.
    fn read(lines: &[&[u16]]) -> Vec<String> {
        let mut rows = Rows::default();
        record(|out| {
            for line in lines {
                let mut cells = Cells::default();
                line.iter().for_each(|&tile| cells.push(tile));
                if line.is_empty() {
                    rows.read_gap()
                } else {
                    rows.add(&Row::default(), &cells, None, out)
                }
            }
            rows.close(out);
        })
    }

    #[test]
    fn the_count_of_cells_ends_a_board() {
        let line = [1, 2, 3, 4, 5, 6, 7, 8, 0];
        assert_eq!(read(&[&[1, 2, 3], &[4, 5, 6], &[7, 8, 0], &line]), [EIGHT; 2]);
        assert_eq!(read(&[&[line, line].concat()]), [EIGHT; 2]);
        assert_eq!(read(&[&[1, 2], &[4, 5, 6], &[7, 8, 0], &line]), ["CellCount", EIGHT]);
    }

    #[test]
    fn an_empty_line_ends_a_grid_unless_the_grid_is_double_spaced() {
        assert_eq!(read(&[&[1, 2, 3], &[], &[4, 5, 6], &[], &[7, 8, 0]]), [EIGHT]);
        assert_eq!(read(&[&[1, 2, 3], &[4, 5, 6], &[], &[7, 8, 0]]), ["CellCount"; 2]);
    }

    #[test]
    fn wide_rows_are_a_square() {
        let boards = read(&[&[1, 2, 3, 4], &[5, 6, 7, 8], &[9, 10, 11, 12], &[13, 14, 15, 0]]);
        assert!(boards.len() == 1 && boards[0].starts_with("4x4"), "{boards:?}");
    }
}
