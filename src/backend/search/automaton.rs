//! The embedded [automata](crate::layout::automaton).

use core::array;

use crate::layout::automaton::{self, ROW_START};
use crate::rules::Move;
use crate::value::TieOrder;

static AUTOMATA: [&[u8]; 3] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/automaton_0.bin")),
    include_bytes!(concat!(env!("OUT_DIR"), "/automaton_1.bin")),
    include_bytes!(concat!(env!("OUT_DIR"), "/automaton_2.bin")),
];

/// Says which moves are worth trying after those made so far.
#[derive(Clone, Copy)]
pub struct Automaton {
    /// The move in each place.
    pub moves: [Move; 4],
    pub rows: &'static [u8],
}

impl Automaton {
    pub fn new(order: TieOrder) -> Automaton {
        let moves = array::from_fn(|place| order.get(place as u8));
        Automaton { moves, rows: AUTOMATA[automaton::kind_of(moves)] }
    }

    /// The state after the move in each place, unless that move makes a duplicate.
    #[inline(always)]
    pub fn next(&self, state: u16, place: usize) -> Option<u16> {
        (state >> place & 1 == 1).then(|| self.after(state, place))
    }

    /// The state after a move that this one allows.
    #[inline(always)]
    pub fn after(&self, state: u16, place: usize) -> u16 {
        u16::from_le_bytes(self.rows.as_chunks().0[4 * usize::from(state >> ROW_START) + place])
    }
}
