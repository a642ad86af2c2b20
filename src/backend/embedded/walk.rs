//! The walk over the parent-move table, for one board.

use super::{ParentTable, byte_at, stride};
use crate::layout::parents::{self, CENTRE, TARGET};
use crate::rules::moves::Move;
use crate::rules::position_3x3::Position3x3;
use crate::value::solution::{Recorder, Solution};

pub const GOAL: Position3x3 = Position3x3::sorted(8);

/// The two boards that are one move from the goal.
const LAST_BUT_ONE: [Position3x3; 2] = [GOAL.slide(Move::Left), GOAL.slide(Move::Up)];

#[inline]
pub const fn solve(table: &ParentTable, mut position: Position3x3) -> Option<Solution> {
    if position.parity() {
        return None;
    }
    let mut moves = Recorder::new();
    if !position.is_on_edge() {
        if position.is(GOAL) {
            return Some(moves.finish());
        }
        let first = move_to_edge(table, position);
        moves.push(first);
        position = position.slide(first);
    }

    let (mut tiles, mut edge) = (position.tiles, parents::nibble_of(position.blank));
    // Testing the tiles ends the loop a lookup sooner than waiting for "one move left" would.
    while !is_last_but_one(tiles, edge) {
        let (byte, shift) =
            parents::locate_nibble(Position3x3 { tiles, blank: 0 }.half_rank(), edge);
        let bits = byte_at(table, byte) >> shift;
        tiles = stride::apply(tiles, edge, bits);
        moves.push_pair(parents::edge_moves(edge, bits));
        edge = bits & TARGET;
    }
    moves.push(Move::from_bits(parents::last_move(edge)));
    Some(moves.finish())
}

#[inline(always)]
const fn move_to_edge(table: &ParentTable, position: Position3x3) -> Move {
    let (byte, shift) = parents::locate(position.half_rank(), position.blank);
    let bits = byte_at(table, byte) >> shift;
    let from_corner = parents::corner_move(parents::nibble_of(position.blank), bits);
    if position.blank == CENTRE { Move::from_bits(bits) } else { from_corner }
}

#[inline(always)]
const fn is_last_but_one(tiles: u32, edge: u8) -> bool {
    // No board has all its tiles equal, so zero matches nothing.
    const TILES: [u32; 4] = [0, LAST_BUT_ONE[0].tiles, 0, LAST_BUT_ONE[1].tiles];
    tiles == TILES[edge as usize & 3]
}
