//! Two moves at once, from edge to edge. Both walks advance this way.

use crate::layout::parents::{self, CENTRE};
use crate::rules::{Move, Position3x3};

/// The tiles after the stride from `edge` that these [table bits](parents) stand for.
#[inline(always)]
pub const fn apply(tiles: u32, edge: u8, bits: u8) -> u32 {
    blend(tiles, MASKS[edge as usize & 3][bits as usize & 7])
}

/// No tile shifts by more than two places, so the result is a blend of four shifts of `tiles`.
/// Those do not depend on the masks, and so are ready by the time a table gives them.
#[inline(always)]
pub const fn blend(tiles: u32, [a, b, c, d]: [u32; 4]) -> u32 {
    let earlier = (tiles ^ (tiles << 8)) & a | (tiles ^ (tiles << 4)) & b;
    let later = (tiles ^ (tiles >> 4)) & c | (tiles ^ (tiles >> 8)) & d;
    tiles ^ earlier ^ later
}

/// By edge and bits.
static MASKS: [[[u32; 4]; 8]; 4] = {
    let mut masks = [[[0; 4]; 8]; 4];
    let mut at = 0;
    while at < 32 {
        masks[at / 8][at % 8] = masks_of(Move::ALL[at / 8], at as u8 % 8);
        at += 1;
    }
    masks
};

const fn masks_of(edge: Move, bits: u8) -> [u32; 4] {
    let pair = parents::edge_moves(edge as u8, bits);
    let (first, second) = (Move::from_bits(pair), Move::from_bits(pair >> 2));
    let start = Position3x3::sorted(Position3x3::sorted(CENTRE).slide(edge).blank);
    if start.can_slide(first) && start.slide(first).can_slide(second) {
        masks_to(start.slide(first).slide(second).tiles)
    } else {
        [0; 4]
    }
}

/// The masks that [`blend`] sorted tiles into these: the places that take their tile from two places
/// before them, from one before, from one after, and from two after.
pub const fn masks_to(tiles: u32) -> [u32; 4] {
    let (mut by_shift, mut place) = ([0; 5], 0);
    while place < 8 {
        let source = tiles >> (4 * place) & 7;
        by_shift[(source + 2 - place) as usize] |= 15 << (4 * place);
        place += 1;
    }
    let [a, b, _, c, d] = by_shift;
    [a, b, c, d]
}
