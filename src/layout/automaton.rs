//! The automata that refuse a string of moves when an earlier string does the same.
//!
//! They read a move as its place, from 0 to 3, in the tie order. Turning or mirroring the board
//! takes any order to one of three, so three automata serve all 24.

use crate::rules::moves::Move;

/// One order of each kind. The opposite of the first move comes second, third or fourth.
pub const ORDERS: [[Move; 4]; 3] = {
    use Move::{Down, Left, Right, Up};
    [[Up, Down, Left, Right], [Up, Left, Down, Right], [Up, Left, Right, Down]]
};

/// The state before any move. No move leads back to it, so as a next state it means "refused".
pub const START: u16 = 0;

/// The next state for each place, as little-endian `u16`s.
pub type Row = [u8; 8];

/// Which of [`ORDERS`] is this order, but for a symmetry.
pub fn kind_of(order: [Move; 4]) -> usize {
    order[1..].iter().take_while(|&&direction| direction != order[0].opposite()).count()
}
