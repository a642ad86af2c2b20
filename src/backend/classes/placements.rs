//! The ways to put a few equal tiles on a board, numbered so that a move is one lookup.

use alloc::vec;
use alloc::vec::Vec;

use crate::rules::{Move, Size};

/// A cell is a byte.
pub const MAX_CELLS: usize = 256;

/// The boundary between two cells. Each cell owns the one on its right, and then the one below it.
#[inline(always)]
pub fn edge(cell: usize, other: usize) -> usize {
    2 * cell.min(other) + usize::from(cell.abs_diff(other) > 1)
}

/// The number of ways to choose `tiles` of so many cells, or `usize::MAX` if that is more.
pub fn count(cells: usize, tiles: usize) -> usize {
    if tiles > cells {
        return 0;
    }
    let next = |ways: usize, taken: usize| Some(ways.checked_mul(cells - taken)? / (taken + 1));
    (0..tiles.min(cells - tiles)).try_fold(1, next).unwrap_or(usize::MAX)
}

/// The sets of so many cells. A set's *rank* is its place in colexicographic order.
pub struct Placements {
    pub tiles: usize,
    pub count: usize,
    /// How many edges each rank has in `across`.
    pub edges: usize,
    /// For each rank, its cells in rising order.
    cells: Vec<u8>,
    /// For each rank and edge, the rank once the cells beside that edge have swapped contents.
    pub across: Vec<u16>,
    /// What the `n`th lowest cell adds to a rank.
    terms: Vec<[u16; MAX_CELLS]>,
}

impl Placements {
    /// A rank is a `u16`.
    pub const MAX_COUNT: usize = 1 << 16;

    pub fn new(size: Size, tiles: usize) -> Placements {
        let edges = 2 * size.cell_count();
        let count = count(size.cell_count(), tiles);
        let mut placements = Placements {
            tiles,
            count,
            edges,
            cells: sets(tiles, count),
            across: Vec::with_capacity(count * edges),
            terms: terms(tiles),
        };
        for rank in 0..count {
            placements.across.resize((rank + 1) * edges, rank as u16);
        }
        // A move right or down, and the move that undoes it, are one swap.
        let onward = |cell| [Move::Right, Move::Down].map(|to| size.neighbour(cell, to));
        let onward: Vec<[Option<usize>; 2]> = (0..size.cell_count()).map(onward).collect();
        for rank in 0..count {
            for nth in 0..tiles {
                let from = usize::from(placements.cells(rank)[nth]);
                for to in onward[from].into_iter().flatten() {
                    if let Some(moved) = placements.raised(rank, nth, to) {
                        placements.across[rank * edges + edge(from, to)] = moved as u16;
                        placements.across[moved * edges + edge(from, to)] = rank as u16;
                    }
                }
            }
        }
        placements
    }

    pub fn bytes(cells: usize, tiles: usize) -> usize {
        count(cells, tiles) * (2 * cells * size_of::<u16>() + tiles)
    }

    #[inline]
    pub fn cells(&self, rank: usize) -> &[u8] {
        &self.cells[rank * self.tiles..][..self.tiles]
    }

    #[inline(always)]
    pub fn after(&self, rank: usize, edge: usize) -> usize {
        self.across[rank * self.edges + edge].into()
    }

    /// What `cell` adds to the rank of a set in which it is the `nth` lowest.
    #[inline]
    pub fn term(&self, nth: usize, cell: usize) -> usize {
        self.terms[nth][cell].into()
    }

    /// The rank once its `nth` tile has moved to a higher cell, unless another tile is there.
    #[inline]
    fn raised(&self, rank: usize, nth: usize, to: usize) -> Option<usize> {
        let cells = self.cells(rank);
        let mut moved = rank - self.term(nth, cells[nth].into());
        let mut place = nth;
        for &passed in cells[nth + 1..].iter().take_while(|&&cell| usize::from(cell) <= to) {
            let passed = usize::from(passed);
            if passed == to {
                return None;
            }
            moved = moved + self.term(place, passed) - self.term(place + 1, passed);
            place += 1;
        }
        Some(moved + self.term(place, to))
    }
}

/// Pascal's triangle, without its first column. Terms that no set uses may saturate.
fn terms(tiles: usize) -> Vec<[u16; MAX_CELLS]> {
    let mut terms = Vec::with_capacity(tiles);
    let mut before = [1; MAX_CELLS];
    for _ in 0..tiles {
        let mut column = [0u16; MAX_CELLS];
        for cell in 1..MAX_CELLS {
            column[cell] = column[cell - 1].saturating_add(before[cell - 1]);
        }
        terms.push(column);
        before = column;
    }
    terms
}

/// The first `count` sets, end to end.
fn sets(tiles: usize, count: usize) -> Vec<u8> {
    let mut sets = vec![0; tiles * count];
    let mut set: Vec<u8> = (0..tiles as u8).collect();
    for slot in sets.chunks_exact_mut(tiles) {
        slot.copy_from_slice(&set);
        // The lowest tile with room moves up, and those below it go back to the start.
        let mut nth = 0;
        while nth + 1 < tiles && set[nth] + 1 == set[nth + 1] {
            set[nth] = nth as u8;
            nth += 1;
        }
        set[nth] = set[nth].wrapping_add(1);
    }
    sets
}
