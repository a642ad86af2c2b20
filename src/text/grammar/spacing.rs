//! A blank that is not written: a gap in aligned columns, or an empty field at a line's end.

/// Columns are compared within so many bytes of a line.
pub const ALIGNED_WIDTH: usize = u64::BITS as usize;

#[derive(Clone, Copy, Default)]
pub struct Spacing {
    /// The delimiters before a line's first cell, and after its last.
    pub before: usize,
    pub after: usize,
    /// Whether any delimiter stands between two cells.
    pub is_delimited: bool,
    /// A bit for each byte at which a cell starts, and for each at which one ends.
    edges: [u64; 2],
    /// The line's length, without its comment.
    pub len: usize,
}

impl Spacing {
    /// Within brackets a delimiter at an end is no cell. This has one at each, so neither stands out.
    pub const BRACKETED: Spacing = Spacing {
        before: usize::MAX,
        after: usize::MAX,
        is_delimited: true,
        edges: [0; 2],
        len: 0,
    };

    #[inline]
    pub fn add_cell(&mut self, first: usize, last: usize) {
        if last < ALIGNED_WIDTH {
            self.edges[0] |= 1 << (first % ALIGNED_WIDTH);
            self.edges[1] |= 1 << last;
        }
    }

    /// The place of the blank in this row of `width` cells, which is one short of the `full` rows.
    pub fn gap(&self, width: usize, full: &Spacing) -> Option<usize> {
        // What the full rows have too is no cell, and nor is a tab where nothing else is delimited.
        let starts_empty = self.before > full.before && (self.is_delimited || width == 1);
        let at_an_end = match (starts_empty, self.after > full.after) {
            (true, false) => Some(0),
            (false, true) => Some(width),
            _ => None,
        };
        self.gap_in_columns(width, full).or(at_an_end)
    }

    /// The cell that this row lacks, if its others line up on the left or the right with a full row.
    fn gap_in_columns(&self, width: usize, full: &Spacing) -> Option<usize> {
        full.edges.into_iter().zip(self.edges).find_map(|(all, some)| {
            let absent = all ^ some;
            let [starts, ends] = self.edges;
            // Subtracting each cell's start from the bit after its end sets the bits that it covers.
            let is_free = absent & (ends << 1).wrapping_sub(starts) == 0;
            let is_shown = is_free
                && all.count_ones() as usize == width + 1
                && absent.is_power_of_two()
                && (absent.trailing_zeros() as usize) < self.len;
            is_shown.then(|| (all & (absent - 1)).count_ones() as usize)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spacing(line: &str) -> Spacing {
        let mut spacing = Spacing { len: line.len(), ..Spacing::default() };
        line.match_indices(char::is_numeric).for_each(|(at, _)| spacing.add_cell(at, at));
        spacing
    }

    #[test]
    fn a_gap_is_the_blank_only_where_columns_show_it() {
        let gap = |line| spacing(line).gap(2, &spacing("1 2 3"));
        assert_eq!(
            ["  4 5", "4   5", "4 5  ", "4 5", " 4 5"].map(gap),
            [Some(0), Some(1), Some(2), None, None]
        );
    }
}
