//! The formulas of the score. Their numbers were fitted, by stochastic descent on the mean length of
//! solutions, to seeded random boards.

use crate::backend::quick::window::{Cell, Window};
use crate::value::Metric;

/// How much a term counts in each part of the window. What is far from the blank's home must be
/// finished first, since the blank could not return there without disturbing tiles on the way.
pub struct Emphasis {
    base: i32,
    /// Added in proportion to the distance from the blank's home, and in full at the farthest cell.
    far: i32,
    /// Added for each of the window's edges that the cell is on and the blank's home is not.
    rim: i32,
}

/// For a tile's distance, by its home.
pub const HOME: Emphasis = Emphasis { base: 32, far: 18, rim: 25 };
/// For a tile's distance, by the cell that it is on.
pub const PLACE: Emphasis = Emphasis { base: 15, far: 11, rim: 8 };
/// For two neighbours, by each of their cells.
pub const PAIR: Emphasis = Emphasis { base: 35, far: -6, rim: 16 };
/// For a conflict, by the home of each of its tiles.
pub const CONFLICT: Emphasis = Emphasis { base: 10_000, far: 11_000, rim: 1_700 };
/// For each move that a [guide](super::Guide) estimates.
pub const ESTIMATE: i64 = 12_000;

impl Emphasis {
    pub fn at(&self, cell: Cell, window: Window, blank_home: Cell) -> i32 {
        let cell = window.coordinates(cell);
        let blank_home = window.coordinates(blank_home);
        let mut distance = 0;
        let mut farthest = 0;
        let mut edges = 0;
        for axis in 0..2 {
            let last = usize::from(window.sides()[axis]) - 1;
            let gap = cell[axis].abs_diff(blank_home[axis]);
            distance += gap as i32;
            farthest += blank_home[axis].max(last - blank_home[axis]) as i32;
            edges += i32::from(gap > 0 && [0, last].contains(&cell[axis]));
        }
        self.base + self.far * distance / farthest + self.rim * edges
    }
}

/// The cost of a tile at this offset from its home. It grows faster than the distance, since a
/// straggler would have to cross tiles that are already home.
pub fn distance_cost(offset: [i32; 2]) -> i32 {
    let [rows, columns] = offset.map(i32::abs);
    15 * (rows.pow(3) + columns.pow(3)) + 93 * rows * columns
}

/// The cost of two neighbours, where the second's home is `along` cells beyond the first's, and
/// `across` to one side. It is 0 if they are neighbours in the same way at home, so that they can
/// travel there together. Two that must pass each other cost far more than two that must part.
pub fn pair_cost(metric: Metric, along: i32, across: i32) -> i32 {
    // One push moves a whole line of tiles that are in order.
    let weight = match (metric, along > 0) {
        (Metric::Single, true) => 15,
        (Metric::Single, false) => 120,
        (Metric::Multi, true) => 40,
        (Metric::Multi, false) => 160,
    };
    ((weight * (along - 1)).pow(2) + (16 * across).pow(2)).isqrt()
}

/// The share, out of 256, of a blank cell's lag that is forgiven. In a larger window, the blank has
/// farther to go between unfinished tiles.
pub fn forgiven(window: Window) -> i64 {
    let [rows, columns] = window.sides().map(i32::from);
    i64::from((12 * (rows + columns - 8)).clamp(0, 245))
}
