//! Ways to lay a board out as text.

use core::fmt;

use super::puzzle::Puzzle;
use crate::rules::pad::pad;

/// How a board's cells are set out.
///
/// It needs the `alloc` feature.
///
/// ```
/// use tilebase::{BoardLayout, Puzzle};
///
/// let board: Puzzle = "123/4x5".parse()?;
/// assert_eq!(BoardLayout::Spaced.display(&board).to_string(), "1 2 3 4 x 5");
/// assert_eq!(BoardLayout::Grid.display(&board).to_string(), "1 2 3\n4 x 5");
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardLayout {
    /// As a [`Puzzle`] displays.
    #[default]
    Packed,
    /// On one line, with a space between cells, as judges give it.
    Spaced,
    /// A row a line, in aligned columns.
    Grid,
}

impl BoardLayout {
    /// Displays `board` in this layout.
    pub fn display(self, board: &Puzzle) -> impl fmt::Display {
        LaidOut(self, board)
    }
}

struct LaidOut<'a>(BoardLayout, &'a Puzzle);

impl fmt::Display for LaidOut<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.1.size();
        let (columns, width) = match self.0 {
            BoardLayout::Packed => return self.1.fmt(f),
            BoardLayout::Spaced => (size.cell_count(), 0),
            BoardLayout::Grid => (size.columns(), self.1.longest_name()),
        };
        pad(f, &|f| {
            self.1.cells().enumerate().try_for_each(|(cell, tile)| {
                if cell > 0 {
                    f.write_char(if cell % columns == 0 { '\n' } else { ' ' })?;
                }
                write!(f, "{:>width$}", self.1.spelling(tile))
            })
        })
    }
}
