//! The words of a narrow frame's node, where two layouts fit in one.

use super::lanes::{Lanes, PICK_LEN};
use super::packing::{self, CELLS, CHUNK, Chunk, PARENT, Packing, SLOT, TILES};
use crate::backend::search::patterns::node::MOVES_PER_WORD;
use crate::backend::search::patterns::tree::Tree;
use crate::backend::search::patterns::view::Tiles;
use crate::layout::frame::{Frame, MAX_PATTERNS};

/// For each view, the first two patterns' layouts. The third has the other tiles.
const LAYOUTS: [usize; 2] = [TILES, TILES + 1];

/// For each view, the first of three words with its patterns' orders.
const ORDERS: [usize; 2] = [TILES + 2, TILES + 5];

/// For each view, 4 bits of a step each: the cells that the tile slides from and to.
const SLIDES: [u32; 2] = [CELLS, CELLS + 8];

const PATH: usize = TILES + 8;
const WORDS: usize =
    PATH + (Frame::FIFTEEN_PUZZLE.max_distance() as usize).div_ceil(MOVES_PER_WORD);

pub struct Narrow {
    /// By the blank's cell and then by place.
    steps: [u32; PICK_LEN],
}

impl Packing<WORDS> for Narrow {
    const PATH: usize = PATH;
    const BLANK: u32 = 28;

    fn new(tree: &Tree<'_>) -> Narrow {
        let steps = core::array::from_fn(|index| {
            let to = (index / 4) as u8;
            let place = index % 4;
            let from = tree.neighbour(to, place);
            let slide = |view: usize| {
                // All of a view's patterns see a cell in one place.
                let pattern = &tree.views.patterns[view * MAX_PATTERNS];
                u32::from(pattern.cell(from) | pattern.cell(to) << 4) << SLIDES[view]
            };
            packing::bare_step::<Narrow, _>(tree, to, place) | slide(0) | slide(1)
        });
        Narrow { steps }
    }

    fn pack(tiles: &Tiles, words: &mut [u32; WORDS]) {
        for (view, placements) in tiles.placements.chunks(MAX_PATTERNS).enumerate() {
            words[LAYOUTS[view]] = placements[0].layout | placements[1].layout << 16;
            for slot in 0..3 {
                words[ORDERS[view] + slot] = placements[slot].order;
            }
        }
    }

    #[inline(always)]
    fn step<L: Lanes>(&self, blank: L, place: L) -> L {
        (blank << 2.into() | place).pick(&self.steps)
    }

    #[inline(always)]
    fn locate<L: Lanes, const VIEW: usize>(
        &self,
        tree: &Tree<'_>,
        chunk: &mut Chunk<WORDS>,
        count: usize,
    ) {
        let n = L::from;
        let words = tree.views.store.bytes().as_chunks().0;
        let patterns = &tree.views.patterns[VIEW * MAX_PATTERNS..];
        let [a, b, c] = [0, 1, 2].map(|slot| patterns[slot].record);
        let board = n(tree.views.store.frame().board);
        let zones = [n(a.zones / 4), n(b.zones / 4), n(c.zones / 4)];
        for at in (0..count).step_by(L::WIDTH) {
            let step = L::load(&chunk.steps[at..]);
            let (from, to) = (step.bits(SLIDES[VIEW], 4), step.bits(SLIDES[VIEW] + 4, 4));
            let parent = step >> n(PARENT);
            let from_bit = n(1) << from;
            let to_bit = n(1) << to;

            let layouts = parent.pick(&chunk.parents[LAYOUTS[VIEW]]);
            let (first, second) = (layouts.bits(0, 16), layouts >> n(16));
            let third = board ^ first ^ second ^ to_bit;
            let slot = second >> from & n(1) | (third >> from & n(1)) << n(1);
            let others = slot.choose([first, second, third]) ^ from_bit;
            let order = slot.choose::<3>(parent.pick_each(&chunk.parents[ORDERS[VIEW]..]));
            let order = packing::slid_order(order, others, [from_bit, to_bit], 16);
            (order | slot << n(SLOT)).store(&mut chunk.orders[VIEW][at..]);

            let half = ((others | to_bit).layout_rank() << n(1)) + (from >> n(3));
            let word = (slot.choose(zones) + half).gather(words);
            let zone = (word >> n(16)) + (word >> ((from & n(7)) << n(1)) & n(3));
            let row = order.order_rank() * slot.choose([n(a.row_len), n(b.row_len), n(c.row_len)]);
            let rows = slot.choose([n(a.rows << 3), n(b.rows << 3), n(c.rows << 3)]);
            (rows + row + zone).store(&mut chunk.entries[at..]);
        }
    }

    #[inline(always)]
    fn place_tiles<L: Lanes>(
        &self,
        parents: &[[u32; CHUNK]; WORDS],
        view: usize,
        step: L,
        order: L,
        stack: &mut [&mut [u32]; WORDS],
        at: usize,
    ) {
        let n = L::from;
        let parent = step >> PARENT.into();
        let slot = order.bits(SLOT, 2);
        let slide = n(1) << step.bits(SLIDES[view], 4) | n(1) << step.bits(SLIDES[view] + 4, 4);
        (parent.pick(&parents[LAYOUTS[view]]) ^ slide << (slot << n(4)))
            .store(&mut stack[LAYOUTS[view]][at..]);
        for pattern in 0..3 {
            let mut options = [parent.pick(&parents[ORDERS[view] + pattern]); 3];
            options[pattern] = packing::plain_order(order);
            slot.choose(options).store(&mut stack[ORDERS[view] + pattern][at..]);
        }
    }
}
