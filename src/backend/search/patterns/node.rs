//! The words of a node of the search, and of a move from one.

use super::view::{MAX_DISTANCE, View};
use crate::layout::automaton::START;
use crate::rules::{Move, Size};

/// For each view, the first two patterns' layouts. The third has the other tiles.
pub const LAYOUTS: [usize; 2] = [0, 1];

/// For each view, each pattern's [order](crate::layout::placement::Placement::order).
pub const ORDERS: [[usize; 3]; 2] = [[2, 3, 4], [5, 6, 7]];

/// The automaton's state, less any move that would leave the board, and the cell at [`BLANK`].
pub const STATE: usize = 8;

/// A byte for each view's slack, and then the [`DEPTH`]. Slack is how many more moves may raise
/// the view's estimate, each of which spends two moves of the bound.
pub const COUNTS: usize = 9;
pub const DEPTH: u32 = 16;

/// From this word on, each move's place in the tie order, in two bits. Then zeros, but the
/// vector kernels leave anything there.
pub const PATH: usize = 10;
pub const MOVES_PER_WORD: usize = 16;

pub const WORDS: usize = PATH + (MAX_DISTANCE as usize).div_ceil(MOVES_PER_WORD);

pub type Node = [u32; WORDS];

// A step is a move from a node, in one word. Its lowest two bits are its place in the tie order,
// and the next six are spare.

/// For each view, 4 bits each: the cells that the tile slides from and to.
pub const SLIDES: [u32; 2] = [8, 16];
/// 4 bits: the places of the moves that are legal afterwards.
pub const LEGAL: u32 = 24;
/// 4 bits: the blank's cell afterwards.
pub const BLANK: u32 = 28;

/// The steps, by the blank's cell and then by place.
pub fn steps(size: Size, moves: [Move; 4], views: &[View; 2]) -> [u32; 64] {
    let mut steps = [0; 64];
    for from in 0..size.cell_count() {
        let arrival = legal_places(size, moves, from) << LEGAL | (from as u32) << BLANK;
        for (place, direction) in moves.into_iter().enumerate() {
            let Some(to) = size.neighbour(from, direction.opposite()) else { continue };
            let slide = |view: usize| {
                u32::from(views[view].cells[from] | views[view].cells[to] << 4) << SLIDES[view]
            };
            steps[4 * to + place] = place as u32 | slide(0) | slide(1) | arrival;
        }
    }
    steps
}

fn legal_places(size: Size, moves: [Move; 4], blank: usize) -> u32 {
    (0..4).map(|place| u32::from(size.neighbour(blank, moves[place]).is_some()) << place).sum()
}

pub fn root(size: Size, blank: usize, moves: [Move; 4], views: &[View; 2], bound: u32) -> Node {
    let mut node = [0; WORDS];
    node[STATE] = u32::from(START) & legal_places(size, moves, blank) | (blank as u32) << BLANK;
    for (view, View { start, estimate, .. }) in views.iter().enumerate() {
        node[LAYOUTS[view]] = u32::from(start[0].layout) | u32::from(start[1].layout) << 16;
        for (word, placement) in ORDERS[view].into_iter().zip(start) {
            node[word] = placement.order;
        }
        node[COUNTS] |= ((bound - estimate) / 2) << (8 * view);
    }
    node
}

/// The place of each move that led to the node.
pub fn places(node: &Node) -> impl Iterator<Item = usize> + Clone {
    (0..(node[COUNTS] >> DEPTH) as usize)
        .map(|at| (node[PATH + at / MOVES_PER_WORD] >> (at % MOVES_PER_WORD * 2)) as usize % 4)
}
