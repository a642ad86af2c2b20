//! Making a table.

use std::array;
use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::vec::Vec;

use super::blocks::{self, BLOCK_LEN, DATA_LEN, ENTRIES_PER_BLOCK};
use super::chunks::{CHUNK, map_chunks};
use super::error::TableError;
use super::header::{self, Header};
use crate::generate::breadth_first::BreadthFirst;
use crate::generate::buffer;
use crate::layout::phase;
use crate::rules::{Position, TileOrders};
use crate::value::Grid;

/// The bytes of the table file for `goal` and its shape. They are the same on every host, and for
/// any number of threads.
///
/// The time goes with the number of boards: milliseconds for 8 cells, and seconds and about 125 MB
/// for 12. The `rayon` feature spreads the work over every core.
///
/// # Panics
///
/// If memory runs out, which [`try_build`] reports as an error.
#[must_use]
pub fn build(goal: Grid) -> Vec<u8> {
    build_with_progress(goal, |_, _| {})
}

/// [`build`], which now and then gives `progress` the boards done so far and the total.
///
/// ```
/// let mut last = (0, 0);
/// let _ = tilebase::table::build_with_progress("123/45x".parse()?, |done, total| last = (done, total));
/// assert_eq!(last, (360, 360));
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[must_use]
pub fn build_with_progress(goal: Grid, progress: impl FnMut(u32, u32)) -> Vec<u8> {
    try_build(goal, progress).expect("there is memory for the table")
}

/// [`build_with_progress`], for a program that must outlive a lack of memory.
///
/// # Errors
///
/// [`TableError::OutOfMemory`].
///
/// ```
/// let goal = "123/45x".parse()?;
/// assert_eq!(tilebase::table::try_build(goal, |_, _| {})?, tilebase::table::build(goal));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn try_build(goal: Grid, progress: impl FnMut(u32, u32)) -> Result<Vec<u8>, TableError> {
    // A scramble at any other distance then finds a board within a few thousand tries.
    let rare_limit = (Position::solvable_count(goal.shape()) / 1024).clamp(4, 1 << 16);
    let survey = Survey::of(goal.0, rare_limit, progress).or(Err(TableError::OutOfMemory))?;
    let (mut file, header_checksum) = header::encode(&Header {
        rows: goal.shape().rows() as u8,
        columns: goal.shape().columns() as u8,
        goal: &goal.cells().collect::<Vec<u8>>(),
        histogram: &survey.histogram,
        rare_limit,
        rare_checksum: crc32fast::hash(&survey.rare),
        rare: &survey.rare,
    });
    let start = file.len().next_multiple_of(BLOCK_LEN);
    let len = start + blocks::block_count(goal.shape()) * BLOCK_LEN;
    file.try_reserve_exact(len - file.len()).or(Err(TableError::OutOfMemory))?;
    file.resize(len, 0);
    map_chunks(&mut file[start..], BLOCK_LEN, |index, block| {
        let (data, checksum) = block.split_at_mut(DATA_LEN);
        data.copy_from_slice(&survey.block_data(index));
        checksum.copy_from_slice(&blocks::checksum(header_checksum, index, data).to_le_bytes());
    });
    Ok(file)
}

/// What a whole search finds. The byte lists are as the header holds them.
struct Survey {
    /// By half rank: two bits for each dark cell.
    phases: Vec<u16>,
    dark_cells: usize,
    histogram: Vec<u8>,
    rare: Vec<u8>,
}

impl Survey {
    fn of(
        goal: Position,
        rare_limit: u32,
        mut progress: impl FnMut(u32, u32),
    ) -> Result<Survey, TryReserveError> {
        let half_ranks = Position::half_ranks(goal.shape) as usize;
        let search = BreadthFirst::in_buffer(goal, buffer::with_room(half_ranks)?);
        let total = Position::solvable_count(goal.shape);
        let mut survey = Survey {
            phases: buffer::zeros(half_ranks)?,
            dark_cells: blocks::dark_cells(goal.shape),
            histogram: Vec::new(),
            rare: Vec::new(),
        };
        let mut distance = 0;
        let mut done = 0;
        while done < total {
            let level =
                Level { search: &search, goal, distance, rare_limit, boards: AtomicU32::new(0) };
            let listed = map_chunks(&mut survey.phases, CHUNK, |chunk, phases| {
                level.expand(chunk * CHUNK, phases)
            });
            let boards = level.boards.into_inner();
            if boards <= rare_limit {
                let mut ranks = listed.concat();
                ranks.sort_unstable();
                survey.rare.extend(ranks.into_iter().flat_map(u32::to_le_bytes));
            }
            survey.histogram.extend(boards.to_le_bytes());
            distance += 1;
            done += boards;
            progress(done, total);
        }
        Ok(survey)
    }

    /// The packed phases of one block. Entries past the last board are 0.
    fn block_data(&self, index: usize) -> [u8; DATA_LEN] {
        let first = index * ENTRIES_PER_BLOCK;
        let mut half_rank = first / self.dark_cells;
        let mut cell = first % self.dark_cells;
        let mut next_phase = || {
            let phase =
                self.phases.get(half_rank).map_or(0, |phases| (phases >> (2 * cell)) as u8 & 3);
            (half_rank, cell) = if cell + 1 == self.dark_cells {
                (half_rank + 1, 0)
            } else {
                (half_rank, cell + 1)
            };
            phase
        };
        array::from_fn(|_| phase::pack(array::from_fn(|_| next_phase())))
    }
}

/// The boards at one distance.
struct Level<'a> {
    search: &'a BreadthFirst,
    goal: Position,
    distance: u8,
    rare_limit: u32,
    /// How many have been counted so far.
    boards: AtomicU32,
}

impl Level<'_> {
    /// Expands the half ranks from `first` on, and records their phases. It returns their boards'
    /// ranks unless the level has already proved too common to list.
    fn expand(&self, first: usize, phases: &mut [u16]) -> Vec<u32> {
        let Position { shape, blank, .. } = self.goal;
        let is_dark = shape.is_dark(blank) == self.distance.is_multiple_of(2);
        let phase = if is_dark { phase::of_distance(self.distance) } else { 0 };
        let may_be_rare = self.boards.load(Relaxed) <= self.rare_limit;
        let mut boards = 0;
        let mut ranks = Vec::new();
        for (half_rank, phases) in (first as u32..).zip(phases) {
            let blanks = self.search.expand(half_rank, self.distance);
            if blanks == 0 {
                continue;
            }
            boards += blanks.count_ones();
            // Either cell of a pair marks the pair's two bits.
            *phases |= ((blanks | blanks >> 1) & 0x555) as u16 * u16::from(phase);
            if may_be_rare {
                let orders = TileOrders::new(shape, half_rank);
                let parity = self.goal.parity();
                let cells = (0..shape.cell_count() as u8).filter(|cell| blanks >> cell & 1 == 1);
                ranks.extend(cells.map(|cell| orders.position(cell, parity).rank()));
            }
        }
        self.boards.fetch_add(boards, Relaxed);
        ranks
    }
}
