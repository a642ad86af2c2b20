//! A move as one view sees it, with all that can be worked out before the tiles are known.

use super::node::{LAYOUTS, Node, ORDERS, SLIDES};
use crate::layout::cells::Cells;
use crate::layout::placement::{DISTANCE_START, Placement, reorder};

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Slide {
    view: u8,
    /// The cell that the tile leaves to the blank.
    pub from: u8,
    /// That cell, and the one that the tile goes to.
    both: Cells,
    /// Every cell that has a tile before the slide.
    occupied: Cells,
    /// The cells that come before both.
    before: Cells,
    /// Where the three cells between them start. A sideways slide has none, so this is past the end.
    between_start: u8,
    /// All ones if the tile goes to a later cell, and else 0.
    later_mask: u8,
}

impl Slide {
    /// Both views' slides for one of the [steps](super::node::steps), with a sideways one first.
    pub fn pair(step: u32, board: Cells) -> [Slide; 2] {
        let [first, second] = [0, 1].map(|view| Slide::new(step, board, view));
        if second.is_sideways() { [second, first] } else { [first, second] }
    }

    fn new(step: u32, board: Cells, view: u8) -> Slide {
        let cells = (step >> SLIDES[usize::from(view)]) as u8;
        let (from, to) = (cells % 16, cells / 16);
        Slide {
            view,
            from,
            both: 1 << from | 1 << to,
            occupied: board ^ 1 << to,
            before: (1 << from.min(to)) - 1,
            between_start: if from.abs_diff(to) == 1 { 16 } else { from.min(to) + 1 },
            later_mask: if from < to { u8::MAX } else { 0 },
        }
    }

    fn is_sideways(&self) -> bool {
        self.between_start == 16
    }

    #[inline(always)]
    pub fn view(&self) -> usize {
        usize::from(self.view % 2)
    }

    /// Which of the view's patterns has the tile, and that pattern after [`Placement::slide`]. A
    /// slide that is known to be `SIDEWAYS` passes no tile, which saves half the work.
    #[inline(always)]
    pub fn make<const SIDEWAYS: bool>(&self, node: &Node) -> (u8, Placement) {
        let two_layouts = node[LAYOUTS[0] + self.view()];
        let third = self.occupied ^ two_layouts as Cells ^ (two_layouts >> 16) as Cells;
        let layouts = u64::from(two_layouts) | u64::from(third) << 32;
        // The tile's cell is now bit 0, 16 or 32, for pattern 0, 1 or 2.
        let shifted = layouts >> self.from;
        let slot = (shifted >> 16 & 1 | shifted >> 31 & 2) as u8;
        let layout = (layouts >> (16 * slot)) as Cells;

        let mut order = node[self.order_word(slot)];
        if !SIDEWAYS {
            let before = ones(u32::from(layout & self.before));
            let passed = ones(u32::from(layout) >> self.between_start & 0b111);
            let passed_going_later = passed & u32::from(self.later_mask);
            order =
                reorder(order, before + passed - passed_going_later, before + passed_going_later);
        }
        let order = order.wrapping_add(1 << DISTANCE_START);
        (slot, Placement { layout: layout ^ self.both, order })
    }

    /// Writes what came of [`Slide::make`] into a copy of the node.
    #[inline(always)]
    pub fn record(&self, node: &mut Node, slot: u8, order: u32) {
        // The third layout is not kept, and its bits fall off the end.
        node[LAYOUTS[0] + self.view()] ^= (u64::from(self.both) << (16 * slot)) as u32;
        node[self.order_word(slot)] = order;
    }

    #[inline(always)]
    fn order_word(&self, slot: u8) -> usize {
        ORDERS[0][0] + 3 * self.view() + usize::from(slot % 4)
    }
}

/// Counts the ones in 11 bits. Few processors are sure to do that in one instruction.
#[inline(always)]
fn ones(bits: u32) -> u32 {
    static ONES: [u8; 1 << 11] = {
        let (mut ones, mut bits) = ([0; 1 << 11], 1);
        while bits < 1 << 11 {
            ones[bits] = ones[bits / 2] + bits as u8 % 2;
            bits += 1;
        }
        ones
    };
    ONES[bits as usize % ONES.len()].into()
}
