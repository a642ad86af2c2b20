//! Proving a table.

use super::blocks::{self, DATA_LEN, ENTRIES_PER_BLOCK};
use super::build::Survey;
use super::error::TableError;
use super::table::Table;
use crate::layout::phase;
use crate::rules::position::{Position, TileOrders};
use crate::value::grid::Grid;

impl Table<'_> {
    /// Checks every byte against its checksum. Then it searches the puzzle afresh and holds every
    /// entry, the histogram and the rare boards to what it finds, which costs as much as
    /// [building](crate::table::build()) the table.
    ///
    /// # Errors
    ///
    /// The first fault found.
    ///
    /// ```
    /// use tilebase::table::{self, Table};
    ///
    /// let mut bytes = table::build("123/45x".parse()?);
    /// assert!(Table::from_bytes(&bytes)?.verify().is_ok());
    /// *bytes.last_mut().unwrap() ^= 1;
    /// assert!(Table::from_bytes(&bytes)?.verify().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verify(&self) -> Result<(), TableError> {
        self.verify_with_progress(|_, _| {})
    }

    /// [`Table::verify`], which now and then gives `progress` the boards done so far and the total.
    ///
    /// # Errors
    ///
    /// The first fault found.
    pub fn verify_with_progress(&self, progress: impl FnMut(u32, u32)) -> Result<(), TableError> {
        self.check_rare_ranks()?;
        if self.padding.iter().any(|&byte| byte != 0) {
            return Err(TableError::Damaged {
                start: self.blocks.start - self.padding.len(),
                end: self.blocks.start,
            });
        }
        (0..self.blocks.all.len()).try_for_each(|index| self.blocks.checked(index).map(drop))?;

        let survey = Survey::of(self.goal().0, self.header.rare_limit, progress);
        for (index, block) in self.blocks.all.iter().enumerate() {
            let wanted = survey.block_data(index);
            if block[..DATA_LEN] != wanted {
                let differs = |&entry: &usize| {
                    let (byte, place) = (entry / phase::PER_BYTE, entry % phase::PER_BYTE);
                    phase::unpack(block[byte], place) != phase::unpack(wanted[byte], place)
                };
                let entry = (0..ENTRIES_PER_BLOCK).find(differs);
                let board =
                    entry.and_then(|entry| self.board_of(index * ENTRIES_PER_BLOCK + entry));
                return Err(board
                    .map_or(TableError::Inconsistent, |board| TableError::WrongEntry { board }));
            }
        }
        if survey.histogram != self.header.histogram || survey.rare != self.header.rare {
            return Err(TableError::Inconsistent);
        }
        Ok(())
    }

    /// The inverse of [`blocks::entry_of`].
    fn board_of(&self, entry: usize) -> Option<Grid> {
        let goal = self.goal().0;
        let dark_cells = blocks::dark_cells(goal.shape);
        let (half_rank, even_cell) = ((entry / dark_cells) as u32, 2 * (entry % dark_cells) as u8);
        let blank = even_cell + u8::from(!goal.shape.is_dark(even_cell));
        (half_rank < Position::half_ranks(goal.shape))
            .then(|| Grid(TileOrders::new(goal.shape, half_rank).position(blank, goal.parity())))
    }
}
