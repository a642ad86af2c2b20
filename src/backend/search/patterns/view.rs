//! A board as the databases see it: turned or mirrored so that the blank's home is one of theirs,
//! with each tile named after its home.

use core::array;

use super::pattern::{CELL_ROOM, Pattern};
use super::store::Store;
use crate::backend::search::meter::Halt;
use crate::layout::frame::MAX_PATTERNS;
use crate::layout::placement::Placement;
use crate::layout::symmetry::Symmetry;
use crate::layout::{cells, databases};
use crate::value::Puzzle;

/// The patterns of both views are numbered together, with the first view's first.
pub const PATTERN_COUNT: usize = 2 * MAX_PATTERNS;

#[inline(always)]
pub fn view_of(pattern: usize) -> usize {
    pattern / MAX_PATTERNS % 2
}

/// Two ways to see the boards of one goal. Each gives an estimate, and the greater one counts.
pub struct Views<'a> {
    pub store: &'a dyn Store,
    /// A view that has fewer patterns repeats its last.
    pub patterns: [Pattern<'a>; PATTERN_COUNT],
    /// By tile.
    homes: [u8; CELL_ROOM],
}

/// Where the tiles stand, in both views.
#[derive(Clone, Copy, Default)]
pub struct Tiles {
    /// By pattern.
    pub placements: [Placement; PATTERN_COUNT],
    /// For each cell of the board, four bits for each view: the pattern that has its tile.
    owners: [u8; CELL_ROOM],
}

impl<'a> Views<'a> {
    /// The goal must have the store's size. Where only one symmetry takes the blank's home to one
    /// of the store's, both views are the same.
    pub fn new(goal: &Puzzle, store: &'a dyn Store) -> Views<'a> {
        let frame = store.frame();
        let blank_home = cells::each(frame.board).nth(goal.blank()).expect("the sizes agree");
        let views = Symmetry::of_size(frame.size).cycle().filter_map(|symmetry| {
            let seen = frame.transform(symmetry, blank_home);
            let mut splits = databases::splits(frame, store.bytes());
            let (_, records) = splits.find(|&(home, _)| home == seen)?;
            let mut last = None;
            let mut patterns = records.map(move |record| Pattern::new(record, symmetry, store));
            Some([(); MAX_PATTERNS].map(|()| {
                last = patterns.next().or(last);
                last.expect("a split has patterns")
            }))
        });
        let mut patterns = views.flatten();
        let patterns = array::from_fn(|_| patterns.next().expect("a symmetry serves any home"));
        let mut homes = [0; CELL_ROOM];
        (0..).zip(goal.cells()).for_each(|(home, tile)| homes[usize::from(tile)] = home);
        Views { store, patterns, homes }
    }

    /// A board's tiles, and for each view the sum of its patterns' distances.
    pub fn see(&self, board: &Puzzle) -> Result<(Tiles, [u32; 2]), Halt> {
        let homes = &mut [0; CELL_ROOM][..board.size().cell_count()];
        for (home, tile) in homes.iter_mut().zip(board.cells()) {
            *home = self.homes[usize::from(tile)];
        }
        let (mut tiles, mut sums) = (Tiles::default(), [0; 2]);
        let pattern_count = self.store.frame().pattern_count();
        for number in (0..PATTERN_COUNT).filter(|number| number % MAX_PATTERNS < pattern_count) {
            let pattern = &self.patterns[number];
            let view = view_of(number);
            let (placement, distance) = pattern.place(homes, board.blank() as u8, self.store)?;
            tiles.placements[number] = placement;
            sums[view] += distance;
            for (owners, &home) in tiles.owners.iter_mut().zip(&*homes) {
                if pattern.has_home(home) {
                    *owners |= (number as u8) << (4 * view);
                }
            }
        }
        Ok((tiles, sums))
    }
}

impl Tiles {
    /// Which of a view's patterns has the tile on a cell.
    #[inline(always)]
    pub fn owner(&self, view: usize, cell: u8) -> usize {
        usize::from(self.owners[usize::from(cell) % CELL_ROOM]) >> (4 * view) & (PATTERN_COUNT - 1)
    }

    /// Records that the tile on `from` slid to `to`. The caller sets its patterns' placements.
    #[inline(always)]
    pub fn move_owners(&mut self, from: u8, to: u8) {
        self.owners[usize::from(to) % CELL_ROOM] = self.owners[usize::from(from) % CELL_ROOM];
    }
}
