//! The words of a wide frame's node, where each pattern sees the board in a way of its own.

use core::array;

use super::lanes::{Lanes, PICK_LEN};
use super::packing::{self, CELLS, CHUNK, Chunk, PARENT, Packing, ROOM, SLOT, TILES};
use crate::backend::search::patterns::node::MOVES_PER_WORD;
use crate::backend::search::patterns::tree::Tree;
use crate::backend::search::patterns::view::{PATTERN_COUNT, Tiles};
use crate::backend::search::prefetch::prefetch;
use crate::layout::frame::{MAX_DISTANCE, MAX_PATTERNS};
use crate::layout::zone_list::{HIGH_COUNT, LOW_BITS, LOW_COUNT, WIDE_ZONE_START};

/// The first of the words with each pattern's layout, and of those with its order.
const LAYOUTS: usize = TILES;
const ORDERS: usize = LAYOUTS + PATTERN_COUNT;

const PATH: usize = ORDERS + PATTERN_COUNT;
const WORDS: usize = PATH + (MAX_DISTANCE as usize).div_ceil(MOVES_PER_WORD);

/// Where the later parts of a [zone list](crate::layout::zone_list::ZoneList::Wide) start, in words.
const HIGHS: u32 = LOW_COUNT as u32 / 2;
const ZONE_WORDS: u32 = HIGHS + 2 * HIGH_COUNT as u32;

pub struct Wide {
    /// By the high bit of the place, and then by the blank's cell and the low bit. A step's
    /// [`CELLS`] are the blank's cell before it.
    steps: [[u32; PICK_LEN]; 2],
    /// By view and by cell, a byte for each pattern: where its database sees that cell.
    cells: [[u32; PICK_LEN]; 2],
}

impl Wide {
    /// The cells that a step's tile slides from and to, as each pattern of the view sees them.
    #[inline(always)]
    fn slide<L: Lanes>(&self, view: usize, step: L) -> [L; 2] {
        let cells = &self.cells[view];
        [(step >> Wide::BLANK.into()).pick(cells), (step >> CELLS.into()).pick(cells)]
    }
}

/// One pattern's cell, of four.
#[inline(always)]
fn cell_of<L: Lanes>(cells: L, slot: L) -> L {
    (cells >> (slot << 3.into())).bits(0, 8)
}

impl Packing<WORDS> for Wide {
    const PATH: usize = PATH;
    const BLANK: u32 = 27;

    fn new(tree: &Tree<'_>) -> Wide {
        let step = |high: usize, index: usize| {
            let blank = (index / 2) as u8;
            let place = 2 * high + index % 2;
            packing::bare_step::<Wide, _>(tree, blank, place) | u32::from(blank) << CELLS
        };
        let cells = |view: usize, cell: usize| {
            let patterns = &tree.views.patterns[view * MAX_PATTERNS..];
            u32::from_le_bytes(array::from_fn(|slot| patterns[slot].cell(cell as u8)))
        };
        Wide {
            steps: array::from_fn(|high| array::from_fn(|index| step(high, index))),
            cells: array::from_fn(|view| array::from_fn(|cell| cells(view, cell))),
        }
    }

    fn pack(tiles: &Tiles, words: &mut [u32; WORDS]) {
        for (pattern, placement) in tiles.placements.iter().enumerate() {
            words[LAYOUTS + pattern] = placement.layout;
            words[ORDERS + pattern] = placement.order;
        }
    }

    #[inline(always)]
    fn step<L: Lanes>(&self, blank: L, place: L) -> L {
        let [low, high] = (blank << 1.into() | place & 1.into()).pick_each(&self.steps);
        place.by_bit(2, low, high)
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
        let first = VIEW * MAX_PATTERNS;
        let [a, b, c, d] = array::from_fn(|slot| tree.views.patterns[first + slot].record);
        let zones = [n(a.zones / 4), n(b.zones / 4), n(c.zones / 4), n(d.zones / 4)];
        let rows = [n(a.rows << 3), n(b.rows << 3), n(c.rows << 3), n(d.rows << 3)];
        let row_lens = [n(a.row_len), n(b.row_len), n(c.row_len), n(d.row_len)];
        // For each step, the word of its zone list, and the blank's cell.
        let [mut zone_words, mut blanks] = [[0; ROOM]; 2];
        for at in (0..count).step_by(L::WIDTH) {
            let step = L::load(&chunk.steps[at..]);
            let parent = step >> n(PARENT);
            let [from, to] = self.slide(VIEW, step);

            let layouts: [L; MAX_PATTERNS] = parent.pick_each(&chunk.parents[LAYOUTS + first..]);
            let mut slot = n(0);
            for other in 1..MAX_PATTERNS as u32 {
                let has_tile = layouts[other as usize] >> from.bits(8 * other, 8);
                slot = has_tile.by_bit(1, slot, n(other));
            }
            let from = cell_of(from, slot);
            let from_bit = n(1) << from;
            let to_bit = n(1) << cell_of(to, slot);
            let others = slot.choose(layouts) ^ from_bit;
            let orders: [L; MAX_PATTERNS] = parent.pick_each(&chunk.parents[ORDERS + first..]);
            let order = packing::slid_order(slot.choose(orders), others, [from_bit, to_bit], 25);
            (order | slot << n(SLOT)).store(&mut chunk.orders[VIEW][at..]);

            let layout = others | to_bit;
            let list = slot.choose(zones);
            let two_lows = (list + layout.bits(1, LOW_BITS - 1)).gather(words);
            let low = layout.by_bit(1, two_lows.bits(0, 16), two_lows >> n(16));
            let high = list + n(HIGHS) + (layout >> n(LOW_BITS) << n(1));
            let [first_rank, first_zone] = high.gather_pairs(words);
            (list + n(ZONE_WORDS) + ((first_rank + low) << n(1))).store(&mut zone_words[at..]);
            for &word in &zone_words[at..][..L::WIDTH] {
                prefetch(words.as_flattened(), 4 * word as usize);
            }
            from.store(&mut blanks[at..]);
            let row = slot.choose(rows) + order.order_rank() * slot.choose(row_lens);
            (row + first_zone).store(&mut chunk.entries[at..]);
        }
        // These words are too many for the nearer caches, so they get a short pass of their own.
        for at in (0..count).step_by(L::WIDTH) {
            let word = L::load(&zone_words[at..]);
            let blank = L::load(&blanks[at..]);
            let [low, high] = word.gather_pairs(words);
            let later = (blank.by_bit(16, low, high) >> (blank.bits(0, 4) << n(1))).bits(0, 2);
            let zone = (high >> n(WIDE_ZONE_START - 32)) + later;
            (L::load(&chunk.entries[at..]) + zone).store(&mut chunk.entries[at..]);
            for &entry in &chunk.entries[at..][..L::WIDTH] {
                prefetch(words.as_flattened(), entry as usize / 8);
            }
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
        let [from, to] = self.slide(view, step);
        let slide = n(1) << cell_of(from, slot) | n(1) << cell_of(to, slot);
        for own in 0..MAX_PATTERNS {
            let pattern = view * MAX_PATTERNS + own;
            let has_slid = n(1) << slot;
            let layout = parent.pick(&parents[LAYOUTS + pattern]);
            has_slid
                .by_bit(1 << own, layout, layout ^ slide)
                .store(&mut stack[LAYOUTS + pattern][at..]);
            let old = parent.pick(&parents[ORDERS + pattern]);
            has_slid
                .by_bit(1 << own, old, packing::plain_order(order))
                .store(&mut stack[ORDERS + pattern][at..]);
        }
    }
}
