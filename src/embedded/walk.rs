//! The walk over the parent-move table, for one board.

use super::{ParentTable, byte_at};
use crate::model::moves::Move;
use crate::model::parents::{self, CENTRE, TARGET};
use crate::model::square::Square;
use crate::solution::{Recorder, Solution};

pub const GOAL: Square = Square::sorted(8);

/// The two boards that are one move from the goal.
const LAST_BUT_ONE: [Square; 2] = [GOAL.slide(Move::Left), GOAL.slide(Move::Up)];

#[inline]
pub const fn solve(table: &ParentTable, mut square: Square) -> Option<Solution> {
    if square.parity() {
        return None;
    }
    let mut moves = Recorder::new();
    if !square.is_on_edge() {
        if square.is(GOAL) {
            return Some(moves.finish());
        }
        let first = move_to_edge(table, square);
        moves.push(first);
        square = square.slide(first);
    }

    let (mut tiles, mut edge) = (square.tiles, parents::nibble_of(square.blank));
    // Testing the tiles ends the loop a lookup sooner than waiting for "one move left" would.
    while !is_last_but_one(tiles, edge) {
        let (byte, shift) = parents::locate_nibble(Square { tiles, blank: 0 }.half_rank(), edge);
        let bits = byte_at(table, byte) >> shift;
        let stride = &STRIDES[edge as usize & 3][bits as usize & 7];
        tiles = stride.apply(tiles);
        moves.push_pair(stride.moves);
        edge = bits & TARGET;
    }
    moves.push(Move::from_bits(parents::last_move(edge)));
    Some(moves.finish())
}

#[inline(always)]
const fn move_to_edge(table: &ParentTable, square: Square) -> Move {
    let (byte, shift) = parents::locate(square.half_rank(), square.blank);
    let bits = byte_at(table, byte) >> shift;
    let from_corner = parents::corner_move(parents::nibble_of(square.blank), bits);
    if square.blank == CENTRE { Move::from_bits(bits) } else { from_corner }
}

#[inline(always)]
const fn is_last_but_one(tiles: u32, edge: u8) -> bool {
    // No board has all its tiles equal, so zero matches nothing.
    const TILES: [u32; 4] = [0, LAST_BUT_ONE[0].tiles, 0, LAST_BUT_ONE[1].tiles];
    tiles == TILES[edge as usize & 3]
}

/// Two moves from edge to edge. No tile shifts by more than two places, so the new tiles are a
/// blend of five shifts of the old, and those are ready before the table's byte arrives.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Stride {
    /// The places that take the tile from two places before them, one before, and so on.
    masks: [u32; 5],
    moves: u8,
}

impl Stride {
    const fn new(edge: Move, bits: u8) -> Stride {
        let [first, second] = parents::edge_moves(edge, bits);
        let mut stride = Stride { masks: [0; 5], moves: first as u8 | (second as u8) << 2 };
        let start = Square::sorted(Square::sorted(CENTRE).slide(edge).blank);
        if start.can_slide(first) && start.slide(first).can_slide(second) {
            let end = start.slide(first).slide(second);
            let mut place = 0;
            while place < 8 {
                let source = end.tiles >> (4 * place) & 7;
                stride.masks[(source + 2 - place) as usize] |= 15 << (4 * place);
                place += 1;
            }
        }
        stride
    }

    #[inline(always)]
    const fn apply(&self, tiles: u32) -> u32 {
        let [a, b, c, d, e] = self.masks;
        ((tiles << 8) & a | (tiles << 4) & b) | (tiles & c) | ((tiles >> 4) & d | (tiles >> 8) & e)
    }
}

/// By edge, then by the board's three bits.
static STRIDES: [[Stride; 8]; 4] = {
    let mut strides = [[Stride::new(Move::Up, 0); 8]; 4];
    let mut at = 0;
    while at < 32 {
        strides[at / 8][at % 8] = Stride::new(Move::ALL[at / 8], at as u8 % 8);
        at += 1;
    }
    strides
};
