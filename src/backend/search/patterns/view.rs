//! A board as the databases see it: turned or mirrored so that the blank's home is in their
//! quadrant, with each tile named after its home.

use core::array;

use super::store::Store;
use crate::backend::search::meter::Halt;
use crate::layout::cells::{self, Cells};
use crate::layout::databases::{Database, Record};
use crate::layout::placement::Placement;
use crate::rules::Size;
use crate::value::Puzzle;

/// No board of up to 4×4 is further from its goal.
pub const MAX_DISTANCE: u32 = 80;

pub struct View {
    /// Where each cell of the board appears.
    pub cells: [u8; 16],
    pub records: [Record; 3],
    /// Each pattern's tiles on the board that is to be solved.
    pub start: [Placement; 3],
    /// The sum of their distances.
    pub estimate: u32,
}

impl View {
    /// On a square board, each is the transpose of the other.
    pub fn both(board: &Puzzle, goal: &Puzzle, store: &dyn Store) -> Result<[View; 2], Halt> {
        let size = board.size();
        let directory = Record::directory(store.bytes()).ok_or_else(|| store.contradiction())?;
        let symmetries = (0..8).step_by(if size.rows() == size.columns() { 1 } else { 2 });
        let mut views = symmetries.cycle().filter_map(|symmetry| {
            let home = transform(size, symmetry, goal.blank());
            let split = cells::quadrant(size).iter().position(|&cell| cell == home)?;
            Some(View::new(board, goal, symmetry, directory[split], store))
        });
        let mut next = || views.next().expect("some symmetry takes any cell to the quadrant");
        Ok([next()?, next()?])
    }

    fn new(
        board: &Puzzle,
        goal: &Puzzle,
        symmetry: u8,
        records: [Record; 3],
        store: &dyn Store,
    ) -> Result<View, Halt> {
        let size = board.size();
        let cells: [u8; 16] =
            array::from_fn(|cell| transform(size, symmetry, cell % size.cell_count()));
        let (mut home_of_tile, mut home_of_cell) = ([0; 16], [0; 16]);
        for (tile, cell) in goal.cells().zip(cells) {
            home_of_tile[usize::from(tile)] = cell;
        }
        for (tile, cell) in board.cells().zip(cells) {
            home_of_cell[usize::from(cell)] = home_of_tile[usize::from(tile)];
        }
        let home_of = |cell: u8| home_of_cell[usize::from(cell)];

        let mut view = View { cells, records, start: Default::default(), estimate: 0 };
        for (slot, Record { homes, .. }) in records.into_iter().enumerate() {
            let layout = cells::each(cells::all(size))
                .fold(0, |layout, cell| layout | (homes >> home_of(cell) & 1) << cell);
            let tiles = cells::each(layout).map(|cell| cells::count_before(homes, home_of(cell)));
            let placement = Placement::new(layout, tiles);
            let descent = Descent {
                store,
                database: records[slot].open(store.bytes()),
                board: cells::all(size),
            };
            let distance =
                descent.distance((placement, cells[board.blank()]), (homes, home_of_tile[0]))?;
            view.start[slot] = placement.with_distance(distance);
            view.estimate += distance;
        }
        Ok(view)
    }
}

/// Where a cell appears. The symmetry's bits, from the highest, mirror the rows, mirror the
/// columns, and transpose.
fn transform(size: Size, symmetry: u8, cell: usize) -> u8 {
    let mirror =
        |bit: u8, at: usize, side: usize| if symmetry & bit == 0 { at } else { side - 1 - at };
    let row = mirror(4, cell / size.columns(), size.rows());
    let column = mirror(2, cell % size.columns(), size.columns());
    if symmetry & 1 == 0 { cells::at(row, column) } else { cells::at(column, row) }
}

/// Entries tell only which slides lead nearer, so a distance is found by following them home.
struct Descent<'a> {
    store: &'a dyn Store,
    database: Database<'a>,
    board: Cells,
}

impl Descent<'_> {
    fn distance(
        &self,
        (start, mut blank): (Placement, u8),
        (homes, blank_home): (Cells, u8),
    ) -> Result<u32, Halt> {
        // Each slide takes one tile to the other colour, which gives the distance's lowest bit.
        let parity = ((start.layout ^ homes) & 0x5a5a).count_ones() % 2;
        let mut placement = self.settle(start.with_distance(parity), blank)?.0;
        'descent: for distance in 0..=MAX_DISTANCE {
            let region = self.database.region(self.board, placement.layout, blank);
            if placement == Placement::new(homes, []) && region >> blank_home & 1 == 1 {
                return Ok(distance);
            }
            for (from, to) in cells::slides(placement.layout, region) {
                if let (nearer, false) = self.settle(placement.slide(from, to), from)? {
                    (placement, blank) = (nearer, from);
                    continue 'descent;
                }
            }
            break;
        }
        Err(self.store.contradiction())
    }

    #[inline]
    fn settle(&self, placement: Placement, blank: u8) -> Result<(Placement, bool), Halt> {
        let bit = self.database.locate(placement, blank);
        self.store.check(&[bit])?;
        Ok(placement.settle(self.store.bytes()[bit as usize / 8] >> (bit % 8) & 1 == 1))
    }
}
