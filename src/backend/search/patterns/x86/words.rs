//! A node of a narrow frame, and a move from one, as words that fit the lanes of a vector.

use crate::backend::search::patterns::node::{MOVES_PER_WORD, Node, Path};
use crate::backend::search::patterns::tree::Tree;
use crate::layout::frame::{Frame, MAX_PATTERNS};

/// For each view, the first two patterns' layouts. The third has the other tiles.
pub const LAYOUTS: [usize; 2] = [0, 1];

/// For each view, each pattern's [order](crate::layout::placement::Placement::order).
pub const ORDERS: [[usize; 3]; 2] = [[2, 3, 4], [5, 6, 7]];

/// The node's state, and the blank's cell at [`BLANK`].
pub const STATE: usize = 8;

/// A byte for each view's slack, and then the [`DEPTH`].
pub const COUNTS: usize = 9;
pub const DEPTH: u32 = 16;

/// From this word on, the path. Anything may follow its last move.
pub const PATH: usize = 10;

pub const WORDS: usize =
    PATH + (Frame::FIFTEEN_PUZZLE.max_distance() as usize).div_ceil(MOVES_PER_WORD);

pub fn pack(node: &Node) -> [u32; WORDS] {
    let mut words = [0; WORDS];
    for (view, placements) in node.tiles.placements.chunks(MAX_PATTERNS).enumerate() {
        words[LAYOUTS[view]] = placements[0].layout | placements[1].layout << 16;
        for (word, placement) in ORDERS[view].into_iter().zip(placements) {
            words[word] = placement.order;
        }
    }
    words[STATE] = u32::from(node.state) | u32::from(node.blank) << BLANK;
    words[COUNTS] = u32::from_le_bytes([node.slack[0], node.slack[1], node.depth, 0]);
    words[PATH..].copy_from_slice(&node.path.0[..WORDS - PATH]);
    words
}

pub fn path_of(words: [u32; WORDS]) -> Path {
    let mut path = Path::default();
    path.0[..WORDS - PATH].copy_from_slice(&words[PATH..]);
    path
}

// A step is a move from a node, in one word. Its lowest two bits are its place in the tie order.

/// 6 bits: the node's index in its chunk.
pub const PARENT: u32 = 2;
/// For each view, 4 bits each: the cells that the tile slides from and to.
pub const SLIDES: [u32; 2] = [8, 16];
/// 4 bits: the places of the moves that are legal afterwards.
pub const LEGAL: u32 = 24;
/// 4 bits: the blank's cell afterwards.
pub const BLANK: u32 = 28;

/// The steps, by the blank's cell and then by place, with no parent yet.
pub fn steps(tree: &Tree<'_>) -> [u32; 64] {
    core::array::from_fn(|index| {
        let (to, place) = ((index / 4) as u8, index % 4);
        let from = tree.neighbour(to, place);
        let slide = |view: usize| {
            // In a narrow frame, all of a view's patterns see a cell in one place.
            let pattern = &tree.views.patterns[view * MAX_PATTERNS];
            u32::from(pattern.cell(from) | pattern.cell(to) << 4) << SLIDES[view]
        };
        let legal = u32::from(tree.on_board(0b1111, from));
        place as u32 | slide(0) | slide(1) | legal << LEGAL | u32::from(from) << BLANK
    })
}
