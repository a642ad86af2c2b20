//! One pattern of a board, and its database.

use super::store::Store;
use crate::backend::search::meter::Halt;
use crate::layout::cells::{self, Cells};
use crate::layout::databases::{Database, Record};
use crate::layout::placement::Placement;
use crate::layout::symmetry::Symmetry;

/// Room for an item for each cell of a board, in reading order. A power of two is cheap to index.
pub const CELL_ROOM: usize = 32;

#[derive(Clone, Copy)]
pub struct Pattern<'a> {
    /// Where the database sees each cell of the board.
    pub cells: [u8; CELL_ROOM],
    /// Where it sees the tiles' homes.
    pub homes: Cells,
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    pub record: Record,
    pub database: Database<'a>,
}

impl<'a> Pattern<'a> {
    /// The pattern of a record, on a board that `symmetry` takes to the record's own.
    pub fn new(record: Record, symmetry: Symmetry, store: &'a dyn Store) -> Pattern<'a> {
        let (frame, mut cells) = (store.frame(), [0; CELL_ROOM]);
        for (seen, cell) in cells.iter_mut().zip(cells::each(frame.board)) {
            *seen = frame.transform(record.symmetry, frame.transform(symmetry, cell));
        }
        let homes = frame.transform_all(record.symmetry, record.homes);
        Pattern {
            cells,
            homes,
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            record,
            database: record.open(frame, store.bytes()),
        }
    }

    /// Where the database sees a cell of the board.
    #[inline(always)]
    pub fn cell(&self, cell: u8) -> u8 {
        self.cells[usize::from(cell) % CELL_ROOM]
    }

    pub fn has_home(&self, home: u8) -> bool {
        self.homes >> self.cell(home) & 1 == 1
    }

    /// Its placement and its distance, on a board whose tiles have these homes.
    pub fn place(
        &self,
        homes: &[u8],
        blank: u8,
        store: &dyn Store,
    ) -> Result<(Placement, u32), Halt> {
        let (mut layout, mut tile_on) = (0, [0; CELL_ROOM]);
        for (cell, &home) in (0..).zip(homes).filter(|&(_, &home)| self.has_home(home)) {
            layout |= 1 << self.cell(cell);
            tile_on[usize::from(self.cell(cell))] =
                cells::count_before(self.homes, self.cell(home));
        }
        let tiles = cells::each(layout).map(|cell| tile_on[usize::from(cell)]);
        let placement = Placement::new(layout, tiles);
        let distance = self.distance(placement, self.cell(blank), store)?;
        Ok((placement.with_distance(distance), distance))
    }

    /// Entries tell only which slides lead nearer, so a distance is found by following them home.
    fn distance(&self, start: Placement, mut blank: u8, store: &dyn Store) -> Result<u32, Halt> {
        let frame = store.frame();
        // Each slide takes one tile to the other colour, which gives the distance's lowest bit.
        let parity = ((start.layout ^ self.homes) & frame.dark_cells()).count_ones() % 2;
        let mut placement = self.settle(start.with_distance(parity), blank, store)?.0;
        'descent: for distance in 0..=frame.max_distance() {
            let reach = self.database.reach(frame, placement.layout, blank);
            for (from, to) in frame.slides(placement.layout, reach) {
                if let (nearer, false) = self.settle(placement.slide(from, to), from, store)? {
                    placement = nearer;
                    blank = from;
                    continue 'descent;
                }
            }
            if placement == Placement::new(self.homes, []) {
                return Ok(distance);
            }
            break;
        }
        Err(store.contradiction())
    }

    /// [`Placement::settle`], by this pattern's database.
    #[inline]
    pub fn settle(
        &self,
        placement: Placement,
        blank: u8,
        store: &dyn Store,
    ) -> Result<(Placement, bool), Halt> {
        let bit = self.database.locate(placement, blank);
        store.check(&[bit])?;
        Ok(placement.settle(store.bytes()[bit as usize / 8] >> (bit % 8) & 1 == 1))
    }
}
