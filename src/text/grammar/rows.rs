//! Plain rows to boards, by their counts. A board is given out when the next line proves to be no
//! part of it.

use super::cells::{Cells, Layout, are_rows_of_one_board, count_above, nearest_side};
use super::spacing::Spacing;
use super::validate::{Draft, Found, Place, Sink, miscounted};
use crate::rules::Size;
use crate::text::error::{Cure, ParseError, ParseErrorKind};
use crate::value::BoardError;

/// A miscounted line stands for each board that it nearly holds, so that later results keep their
/// places. Past this many, it is more likely something else.
const MOST_BAD_BOARDS: usize = 8;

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
    pub layout: Layout,
    cells: Cells,
    height: usize,
    /// The first three rows, which show the board's width, and the first later row of another width.
    samples: [Row; 4],
    unusual: Option<Place>,
    /// Whether the board in hand was given out without waiting for the next line.
    is_given: bool,
    pub follows_gap: bool,
    /// Once two rows have stood together, the text is not double-spaced.
    gaps_end_boards: bool,
    /// The rows of the board in hand since its last empty line.
    paragraph: usize,
    /// The last line on which a `#` may have been a blank.
    pub hash_line: Option<u64>,
    /// The width of the last board that took several lines.
    pub last_side: usize,
}

impl Rows {
    #[inline]
    pub fn add(&mut self, row: &Row, cells: &Cells, unusual: Option<&Place>, out: &mut Sink) {
        if self.height > 0 && !self.takes(cells) {
            self.close(out);
        }
        if cfg!(feature = "records") && self.is_given {
            let error = ParseError::new(
                ParseErrorKind::Ambiguous,
                "this line belongs to the board before it, which was answered during a pause; put a size line first",
            );
            return out(Found::Stop(row.place.blame(error)));
        }
        let (start, width) = (self.cells.count(), cells.count());
        let is_first_misfit = || self.samples[3].width == 0 && width != self.side(0);
        if self.height < 3 || is_first_misfit() {
            self.samples[self.height.min(3)] = Row { start, width, ..*row };
        }
        self.gaps_end_boards |= self.height > 0 && !self.follows_gap;
        self.paragraph = if self.follows_gap || self.height == 0 { 1 } else { self.paragraph + 1 };
        self.follows_gap = false;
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
        &self.samples[..if self.samples[3].width > 0 { 4 } else { self.height.min(3) }]
    }

    /// Puts the blank into a grid that has all its rows, of which one shows a gap.
    fn fill_gap(&mut self) {
        let ((rows, columns), samples) = (self.shape(0), self.samples());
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

    /// The rows and columns that the board should have: from a width of 4, rows show a square.
    fn shape(&self, next: usize) -> (usize, usize) {
        let (size, side) = (self.layout.size, self.side(next));
        let second = if self.height > 1 { self.samples[1].width } else { next };
        let lacks_blank = side + 1 == second && second == size.columns();
        let is_square =
            !self.layout.is_stated() && side >= 4 && side != size.columns() && !lacks_blank;
        if is_square { (side, side) } else { (size.rows(), size.columns()) }
    }

    fn is_one_long_line(&self) -> bool {
        self.height == 1 && self.layout.is_long(self.cells.count())
    }

    /// Whether the board in hand goes on in a row of these cells.
    #[inline]
    fn takes(&self, cells: &Cells) -> bool {
        let (count, width) = (self.cells.count(), cells.count());
        if self.follows_gap && self.gaps_end_boards {
            return false;
        }
        if self.is_one_long_line() {
            let may_be_square = !self.layout.is_stated() && count.abs_diff(width) <= 2;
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
            && above(len) >= 2
            && above(self.cells.count() - 1) > 0
    }

    /// The size by which the next line's digits are read.
    #[inline]
    pub fn size_in_force(&self) -> Size {
        let (rows, columns) = self.shape(0);
        let is_within_square = self.lacking() > 1 && rows != self.layout.size.rows();
        let square = || Size::new(rows, columns).ok().filter(|_| self.height > 1);
        is_within_square.then(square).flatten().unwrap_or(self.layout.size)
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
        (self.height, self.samples[3].width, self.unusual, self.is_given) = (0, 0, None, false);
    }

    #[inline]
    fn give(&mut self, out: &mut Sink) {
        let outcome =
            if self.is_one_long_line() { self.give_line(out) } else { self.give_grid(out) };
        if let Err(error) = outcome {
            self.refuse(error, out);
        }
    }

    fn refuse(&self, error: ParseError, out: &mut Sink) {
        let has_hash = self.hash_line.is_some_and(|line| line + 1 >= self.samples[0].place.line);
        out(Found::Invalid(error.cured_by(has_hash.then_some(Cure::Blank('#')))));
    }

    /// The place of a blank that a long line shows only as an empty field at one end.
    fn gap_in_line(&self) -> Option<usize> {
        let Row { spacing, width, is_packed, .. } = &self.samples[0];
        let is_short = !is_packed && self.layout.is_whole(width + 1);
        spacing.gap(*width, &Spacing::default()).filter(|_| is_short)
    }

    /// Gives out the boards of one line. An error stands for as many boards as the line nearly holds.
    #[inline]
    fn give_line(&mut self, out: &mut Sink) -> Result<(), ParseError> {
        let mut size = self.layout.size;
        if self.cells.count() != size.cell_count() {
            if let Some(gap) = self.gap_in_line() {
                self.cells.insert_blank(gap);
            }
            if !self.layout.is_stated() && count_above(size.cell_count(), &self.cells) >= 3 {
                let side = nearest_side(self.cells.count());
                size = Size::new(side, side).map_err(|error| self.samples[0].place.blame(error))?;
            }
        }
        let (Row { place, is_packed, .. }, unusual) = (&self.samples[0], self.unusual.as_ref());
        let (count, len) = (self.cells.count(), size.cell_count());
        if count == len {
            out(Draft::settle(size, &mut self.cells, place, unusual));
        } else if count.is_multiple_of(len) {
            self.cells
                .chunks_exact_mut(len)
                .for_each(|cells| out(Draft::settle(size, cells, place, unusual)));
        } else if *is_packed && count + 1 == len && !self.cells.contains(&0) && unusual.is_none() {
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
        self.last_side = if self.height > 1 { columns } else { 0 };
        let samples = self.samples();
        let (top, unusual) = (&samples[0], self.unusual.as_ref());
        let size = Size::new(rows, columns).map_err(|error| top.place.blame(error))?;
        let misfit = samples.iter().find(|row| row.width != columns);
        let count = self.cells.count();
        let is_regular = samples.iter().all(|row| row.width == top.width);
        let shown = Size::new(self.height, top.width).ok().filter(|_| is_regular);
        if let Some(found) = shown.filter(|&shown| shown != size && count == size.cell_count()) {
            let error = ParseError::from(BoardError::<u16, _>::OtherShape { found, wanted: size });
            return Err(top.place.blame(error.cured_by(Cure::Size(found))));
        }
        if count != size.cell_count() {
            let place = &misfit.unwrap_or(top).place;
            let error = miscounted(size, count, &self.cells, place, unusual);
            let holds_low_tiles = |cells| count_above(cells, &self.cells) == 0;
            let is_wrapped = count == self.layout.size.cell_count();
            let meant =
                shown.or(is_wrapped.then_some(self.layout.size)).filter(|_| holds_low_tiles(count));
            return Err(error.cured_by(meant.map(Cure::Size)));
        }
        if let Some(row) = misfit.filter(|_| self.layout.is_declared && self.height < count) {
            let template = "the size line says {}x{}, but this row's length is {}";
            let error = ParseError::new(ParseErrorKind::Rows, template);
            return Err(row.place.blame(error.with_figures(&[rows, columns, row.width])));
        }
        out(Draft::settle(size, &mut self.cells, &self.samples[0].place, unusual));
        Ok(())
    }

    /// The cells in hand, if they are one long line.
    pub fn long_line(&self) -> Option<(&Place, &[u16])> {
        self.is_one_long_line().then(|| (&self.samples[0].place, &self.cells[..]))
    }

    /// Takes the first cell from a long line, where it has proved to be an index.
    pub fn drop_index(&mut self) {
        self.cells = self.cells.split_off(1);
        self.samples[0].width -= 1;
    }
}

#[cfg(feature = "records")]
impl Rows {
    pub fn is_waiting(&self) -> bool {
        self.height > 0 && !self.is_given
    }

    /// Whether only the look at the next line holds the board in hand back.
    pub fn is_complete(&self) -> bool {
        let (count, Row { is_packed, .. }) = (self.cells.count(), &self.samples[0]);
        let is_complete = match self.is_one_long_line() {
            true if *is_packed => count >= self.layout.size.cell_count(),
            true => {
                let is_whole = self.layout.is_whole(count) || self.gap_in_line().is_some();
                is_whole && count_above(count + 1, &self.cells) < 3
            }
            false => self.lacking() <= usize::from(self.height == self.shape(0).0),
        };
        self.is_waiting() && is_complete
    }

    /// Gives out a complete board without that look.
    pub fn pause(&mut self, out: &mut Sink) {
        if self.is_complete() {
            self.give(out);
            self.is_given = true;
        }
    }
}
