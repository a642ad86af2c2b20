//! A node, and a move from one, as words that fit the lanes of a vector.

use super::lanes::{Lanes, PICK_LEN};
use crate::backend::search::patterns::tree::Tree;
use crate::backend::search::patterns::view::Tiles;
use crate::layout::placement::DISTANCE_START;

/// The nodes that are expanded together.
pub const CHUNK: usize = PICK_LEN;

/// Room for a chunk's children, which are at most three each, and then for spare lanes.
pub const ROOM: usize = 3 * CHUNK + 16;

// The words of a node.

/// The automaton's state, and the blank's cell at [`Packing::BLANK`].
pub const STATE: usize = 0;
/// A byte for each view's slack, and then the [`DEPTH`].
pub const COUNTS: usize = 1;
pub const DEPTH: u32 = 16;
/// From this word up to the [path](Packing::PATH), where the tiles stand.
pub const TILES: usize = 2;

// A step is a move from a node, in one word. Its lowest two bits are its place in the tie order.

/// 6 bits: the node's index in its chunk.
pub const PARENT: u32 = 2;
/// From here up to [`Packing::LEGAL`], the cells that the tile slides between.
pub const CELLS: u32 = 8;

// A child's order has spare bits, which say more about the slide until the child is pushed.

/// 2 bits: the pattern whose tile slid.
pub const SLOT: u32 = 24;
/// 1 bit: whether that raised the estimate.
pub const RAISED: u32 = 26;

/// The nodes that are being expanded, and those of their children that may be within the bound.
#[repr(align(64))]
pub struct Chunk<const WORDS: usize> {
    pub parents: [[u32; CHUNK]; WORDS],
    pub steps: [u32; ROOM],
    /// For each view that has been consulted, the order of the pattern whose tile slid.
    pub orders: [[u32; ROOM]; 2],
    /// The bits to read for the view that is being consulted.
    pub entries: [u32; ROOM],
}

/// What differs between the frames, for nodes of so many words.
pub trait Packing<const WORDS: usize> {
    /// From this word of a node on, the path. Anything may follow its last move.
    const PATH: usize;
    /// From this bit of a step on, the blank's cell afterwards.
    const BLANK: u32;
    /// 4 bits of a step: the places of the moves that are legal afterwards.
    const LEGAL: u32 = Self::BLANK - 4;

    fn new(tree: &Tree<'_>) -> Self;

    fn pack(tiles: &Tiles, words: &mut [u32; WORDS]);

    /// The step from the blank's cell, with no parent yet.
    fn step<L: Lanes>(&self, blank: L, place: L) -> L;

    /// `Placement::slide` and `Database::locate` for each step, which set its order and its entry.
    fn locate<L: Lanes, const VIEW: usize>(
        &self,
        tree: &Tree<'_>,
        chunk: &mut Chunk<WORDS>,
        count: usize,
    );

    /// Puts the children's tiles in one view on the stack, from `at` on.
    fn place_tiles<L: Lanes>(
        &self,
        parents: &[[u32; CHUNK]; WORDS],
        view: usize,
        step: L,
        order: L,
        stack: &mut [&mut [u32]; WORDS],
        at: usize,
    );
}

/// A step, but for its parent and its [`CELLS`].
pub fn bare_step<P: Packing<WORDS>, const WORDS: usize>(
    tree: &Tree<'_>,
    blank: u8,
    place: usize,
) -> u32 {
    let next = tree.neighbour(blank, place);
    place as u32 | u32::from(tree.on_board(0b1111, next)) << P::LEGAL | u32::from(next) << P::BLANK
}

/// The order of `Placement::slide`. `others` has the pattern's other tiles, on cells below `cells`.
#[inline(always)]
pub fn slid_order<L: Lanes>(order: L, others: L, [from_bit, to_bit]: [L; 2], cells: u32) -> L {
    let n = L::from;
    let old = (others & (from_bit - n(1))).ones_in(cells - 1) * n(3);
    let new = (others & (to_bit - n(1))).ones_in(cells - 1) * n(3);
    let tail = order >> old;
    let without = order - ((tail - (tail >> n(3))) << old);
    without + (((without >> new) * n(7) + (tail & n(7))) << new) + n(1 << DISTANCE_START)
}

/// A child's order, without what its spare bits say.
#[inline(always)]
pub fn plain_order<L: Lanes>(order: L) -> L {
    order & L::from(!(7 << SLOT))
}
