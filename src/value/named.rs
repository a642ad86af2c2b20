//! Tiles that show a user's names.

use alloc::boxed::Box;
#[cfg(not(target_has_atomic = "ptr"))]
pub use alloc::boxed::Box as Shared;
#[cfg(target_has_atomic = "ptr")]
pub use alloc::sync::Arc as Shared;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::hash::{Hash, Hasher};

use super::sorting::sort_by_key;
use super::tile_name::TileName;

/// How a free cell is written.
pub const FREE: &str = "?";

/// The cells of a board or a goal. Its tiles have different numbers, as any puzzle's do, but it
/// compares by their names, since nobody can tell equal tiles apart.
#[derive(Clone)]
pub struct Named {
    pub tiles: Box<[u16]>,
    /// Each tile's name as it is written. The blank's is its mark, or free if it may end anywhere.
    spellings: Shared<[Box<str>]>,
}

impl Named {
    /// Numbers the tiles in the order of their names.
    pub fn new(cells: &[impl AsRef<str>], blank: usize) -> Named {
        let mut order: Vec<usize> = (0..cells.len()).collect();
        sort_by_key(&mut order, |cell| name(cells[cell].as_ref(), cell == blank));
        // A goal's blank may be free, and so have sorted late.
        let tiles_in_order = order.into_iter().filter(|&cell| cell != blank);
        let mut tiles = vec![0; cells.len()];
        let mut spellings = vec![Box::from(cells[blank].as_ref())];
        for (tile, cell) in (1..).zip(tiles_in_order) {
            tiles[cell] = tile;
            spellings.push(cells[cell].as_ref().into());
        }
        Named { tiles: tiles.into(), spellings: spellings.into() }
    }

    /// The same tiles, in other cells.
    pub fn rearranged(&self, tiles: Box<[u16]>) -> Named {
        Named { tiles, spellings: self.spellings.clone() }
    }

    pub fn spelling(&self, tile: u16) -> Option<&str> {
        self.spellings.get(usize::from(tile)).map(|spelling| &**spelling)
    }

    pub fn name_of(&self, tile: u16) -> TileName<'_> {
        name(self.spelling(tile).unwrap_or(FREE), tile == 0)
    }

    fn names(&self) -> impl Iterator<Item = TileName<'_>> {
        self.tiles.iter().map(|&tile| self.name_of(tile))
    }
}

pub fn name(spelling: &str, is_blank: bool) -> TileName<'_> {
    match spelling {
        FREE => TileName::Free,
        _ if is_blank => TileName::Blank,
        // `parse` alone would take `+1`.
        _ if spelling.starts_with('+') => TileName::Word(spelling),
        _ => spelling.parse().map_or(TileName::Word(spelling), TileName::Number),
    }
}

impl PartialEq for Named {
    fn eq(&self, other: &Named) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Named {}

impl PartialOrd for Named {
    fn partial_cmp(&self, other: &Named) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Named {
    fn cmp(&self, other: &Named) -> Ordering {
        self.names().cmp(other.names())
    }
}

impl Hash for Named {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.names().for_each(|name| name.hash(state));
    }
}
