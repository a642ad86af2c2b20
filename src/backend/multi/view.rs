//! A board, as one database sees it.

use super::classes::{self, Crossing, DATABASE_BITS, Gap, PLANE_BITS, Ranks};
use super::databases::Target;
use crate::backend::search::Halt;
use crate::backend::search::patterns::Store;
use crate::value::Puzzle;

/// No class is so far from its target.
const TOO_FAR: u8 = 64;

/// The way that pushes go. A row is a horizontal line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    pub const BOTH: [Axis; 2] = [Axis::Horizontal, Axis::Vertical];

    /// The axis after so many crossings.
    pub fn after(self, crossings: u32) -> Axis {
        Axis::BOTH[(self as usize + crossings as usize) % 2]
    }

    /// The line and the place of a cell, on a square of this side.
    pub fn locate(self, cell: usize, side: u8) -> [u8; 2] {
        let (row, column) = (cell as u8 / side, cell as u8 % side);
        if self == Axis::Horizontal { [row, column] } else { [column, row] }
    }
}

pub const PUSH_COUNT: usize = 32;

/// Numbers the pushes along each line, by the place that they go to.
#[inline(always)]
pub fn push_number(axis: Axis, line: u8, to: u8) -> u8 {
    16 * axis as u8 + 4 * line + to
}

/// A database, and the flips that take the goal's class to its target.
#[derive(Clone, Copy)]
pub struct View {
    /// The axis of the last push.
    axis: Axis,
    database: usize,
    /// By axis, the number that the database has for each line.
    lines: [[u8; 4]; 2],
}

impl View {
    /// Each goal has four for an axis: two colourings, each with its mirror image.
    pub fn all(goal: &Puzzle, axis: Axis) -> [View; 4] {
        let side = goal.size().rows() as u8;
        let [line, _] = axis.locate(goal.blank(), side);
        let flip = |is_flipped: bool| {
            [0, 1, 2, 3].map(|line| if is_flipped && line < side { side - 1 - line } else { line })
        };
        let along = flip(2 * line >= side);
        [0, 1, 2, 3].map(|at| {
            let mut lines = [flip(at / 2 == 1); 2];
            lines[axis as usize] = along;
            View { axis, database: 2 * usize::from(along[usize::from(line)]) + at % 2, lines }
        })
    }

    /// The word of the board's class on `axis`, and that class's distance.
    pub fn see(
        &self,
        board: &Puzzle,
        goal: &Puzzle,
        axis: Axis,
        tables: &Tables<'_>,
    ) -> Result<(u32, u8), Halt> {
        let side = board.size().rows() as u8;
        let target = Target::of(self.database);
        let spot = |cell: usize, axis: Axis| {
            let [line, place] = axis.locate(cell, side);
            4 * self.line(axis, line) + self.line(axis.after(1), place)
        };
        let homes = Gap::at(spot(goal.blank(), self.axis)).open(target.word);
        let mut colours = [0; 16];
        for (cell, tile) in goal.cells().enumerate() {
            colours[usize::from(tile)] = homes >> (2 * spot(cell, self.axis)) & 3;
        }
        // Cells beyond a smaller board keep the target's colours.
        let mut cells = if axis == self.axis { homes } else { classes::transposed(homes) };
        for (cell, tile) in board.cells().enumerate() {
            let shift = 2 * spot(cell, axis);
            cells = cells & !(3 << shift) | colours[usize::from(tile)] << shift;
        }
        let gap = spot(board.blank(), axis);
        let word = Gap::at(gap).close(cells);
        Ok((word, self.descend(word, gap / 4, axis, side, tables)?))
    }

    /// The distance of a class, by going down to the target.
    fn descend(
        &self,
        mut word: u32,
        mut line: u8,
        mut axis: Axis,
        side: u8,
        tables: &Tables<'_>,
    ) -> Result<u8, Halt> {
        let target = Target::of(self.database);
        let bit =
            |axis, line, word| tables.checked_bit(self.plane(axis, line) + tables.ranks.of(word));
        let mut phase = 2 * bit(axis, line, word)? + u8::from(axis != self.axis);
        'crossings: for distance in 0..TOO_FAR {
            if (axis, line, word) == (self.axis, target.line, target.word) {
                return Ok(distance);
            }
            phase = (phase + 3) % 4;
            axis = axis.after(1);
            for place in 0..side {
                let crossed = classes::cross(word, line, place);
                if bit(axis, place, crossed)? == phase / 2 {
                    word = crossed;
                    line = place;
                    continue 'crossings;
                }
            }
            break;
        }
        Err(tables.store.contradiction())
    }

    /// For each [`push_number`], the crossing and the first bit of the plane that it leads to.
    pub fn crossings(&self) -> [(Crossing, u32); PUSH_COUNT] {
        core::array::from_fn(|number| {
            let axis = Axis::BOTH[number / 16];
            let line = number as u8 / 4 % 4;
            let to = number as u8 % 4;
            let place = self.line(axis.after(1), to);
            (Crossing::new(self.line(axis, line), place), self.plane(axis.after(1), place))
        })
    }

    /// The database's number for one of the board's lines.
    fn line(&self, axis: Axis, line: u8) -> u8 {
        self.lines[axis as usize][usize::from(line % 4)]
    }

    /// The first bit for the classes of a line, by the database's number for it.
    fn plane(&self, axis: Axis, line: u8) -> u32 {
        let plane = 4 * usize::from(axis != self.axis) + usize::from(line);
        (self.database * DATABASE_BITS + plane * PLANE_BITS) as u32
    }
}

/// The databases, and the numbering of their words.
pub struct Tables<'a> {
    pub store: &'a dyn Store,
    pub ranks: &'a Ranks,
}

impl Tables<'_> {
    fn checked_bit(&self, at: u32) -> Result<u8, Halt> {
        self.store.check(&[at])?;
        Ok(bit(self.store.bytes(), at))
    }
}

#[inline(always)]
pub fn bit(bytes: &[u8], at: u32) -> u8 {
    bytes[at as usize / 8] >> (at % 8) & 1
}
