//! The automata that refuse a string of moves when an earlier string does the same.
//!
//! They read a move as its place, from 0 to 3, in the tie order. Turning or mirroring the board
//! takes any order to one of three, so three automata serve all 24.

use crate::rules::Move;

/// One order of each kind. The opposite of the first move comes second, third or fourth.
pub const ORDERS: [[Move; 4]; 3] = {
    use Move::{Down, Left, Right, Up};
    [[Up, Down, Left, Right], [Up, Left, Down, Right], [Up, Left, Right, Down]]
};

/// A state is the number of its row, above a bit for each place whose move it allows. A row is the
/// state after the move in each place, as little-endian `u16`s.
pub const ROW_START: u32 = 4;

/// The state before any move.
pub const START: u16 = 0b1111;

/// Which of [`ORDERS`] is this order, but for a symmetry.
pub fn kind_of(order: [Move; 4]) -> usize {
    order[1..].iter().take_while(|&&direction| direction != order[0].opposite()).count()
}
