//! A blank that is not written: a gap in aligned columns, or an empty field at a line's end.

#[derive(Clone, Copy, Default)]
pub struct Spacing {
    /// The delimiters before a line's first cell, between its cells, and after its last.
    pub before: usize,
    pub between: usize,
    pub after: usize,
    /// A bit for each column in which a cell starts, and for each in which one ends.
    edges: [u64; 2],
    /// In characters, up to the last cell if a comment follows.
    pub len: usize,
}

impl Spacing {
    pub fn add_cell(&mut self, span: [usize; 2]) {
        for (edges, column) in self.edges.iter_mut().zip(span) {
            *edges |= if column < 64 { 1 << column } else { 0 };
        }
        self.len = span[1] + 1;
    }

    /// The cell that this row lacks, if its others line up on the left or the right with a full row.
    pub fn gap_under(&self, full: &Spacing, columns: usize) -> Option<usize> {
        full.edges.into_iter().zip(self.edges).find_map(|(all, some)| {
            let absent = all ^ some;
            let is_shown = all.count_ones() as usize == columns
                && absent.is_power_of_two()
                && (absent.trailing_zeros() as usize) < self.len;
            is_shown.then(|| (all & (absent - 1)).count_ones() as usize)
        })
    }

    /// The place of an empty field at just one end of this row of `width` cells.
    pub fn empty_end(&self, width: usize, indentation: usize) -> Option<usize> {
        // Indentation is no cell if the other rows share it, or if nothing else is delimited.
        let starts_empty = self.before > indentation && (self.between > 0 || width == 1);
        (starts_empty != (self.after > 0)).then_some(if starts_empty { 0 } else { width })
    }
}
