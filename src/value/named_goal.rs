//! The goals that have a name at every size.

use core::fmt;

use crate::rules::Size;

/// A goal that fits any size. It displays as its name.
///
/// ```
/// use tilebase::{Grid, NamedGoal, Shape};
///
/// let goal = NamedGoal::from_name("Snail").unwrap();
/// assert_eq!(goal.to_string(), "spiral");
/// assert_eq!(Grid::goal(Shape::new(2, 3)?, goal).to_string(), "123/x54");
/// # Ok::<(), tilebase::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NamedGoal {
    /// `standard`: the tiles in order, and then the blank.
    #[default]
    Standard,
    /// `spiral` or `snail`: the tiles clockwise from the top left corner inward, and then the blank.
    Spiral,
    /// `blank-first`: the blank, and then the tiles in order.
    BlankFirst,
}

impl NamedGoal {
    /// Every named goal.
    pub const ALL: &[NamedGoal] = &[NamedGoal::Standard, NamedGoal::Spiral, NamedGoal::BlankFirst];

    /// The goal of this name, in any case.
    #[must_use]
    pub fn from_name(name: &str) -> Option<NamedGoal> {
        let folded = name.bytes().map(|byte| match byte {
            b' ' | b'_' => b'-',
            _ => byte.to_ascii_lowercase(),
        });
        let is_called =
            |goal: &NamedGoal| goal.names().iter().any(|known| folded.clone().eq(known.bytes()));
        NamedGoal::ALL.iter().copied().find(is_called)
    }

    /// Its names, the usual one first.
    #[must_use]
    pub const fn names(self) -> &'static [&'static str] {
        match self {
            NamedGoal::Standard => &["standard"],
            NamedGoal::Spiral => &["spiral", "snail"],
            NamedGoal::BlankFirst => &["blank-first"],
        }
    }

    /// The cells in reading order, where 0 is the blank.
    pub(crate) fn cells(self, size: Size) -> impl Iterator<Item = u16> {
        (0..size.cell_count()).map(move |cell| {
            let number = match self {
                NamedGoal::Standard => cell + 1,
                NamedGoal::Spiral => place_in_spiral(size, cell) + 1,
                NamedGoal::BlankFirst => cell,
            };
            if number == size.cell_count() { 0 } else { number as u16 }
        })
    }
}

/// The cells of the rings outside this one, and then the way clockwise along it.
fn place_in_spiral(size: Size, cell: usize) -> usize {
    let (row, column) = (cell / size.columns(), cell % size.columns());
    let ring = row.min(column).min(size.rows() - 1 - row).min(size.columns() - 1 - column);
    let (height, width) = (size.rows() - 2 * ring, size.columns() - 2 * ring);
    let down = row - ring;
    let across = column - ring;
    let is_outbound = down == 0 || across == width - 1;
    let along = if is_outbound { down + across } else { 2 * (height + width - 2) - down - across };
    size.cell_count() - height * width + along
}

impl fmt::Display for NamedGoal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names()[0])
    }
}
