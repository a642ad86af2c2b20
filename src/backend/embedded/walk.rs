//! The walk over a parent-move table, for one board.

use super::parent_table::ParentTable;
use super::{byte_at, stride};
use crate::layout::parents::{self, CENTRE, TARGET};
use crate::rules::{Move, Position3x3};
use crate::value::{Recorder, Solution};

#[inline]
pub const fn solve(table: ParentTable, board: Position3x3) -> Option<Solution> {
    let mut position = board.renamed_for(table.goal());
    if position.parity() {
        return None;
    }
    let mut moves = Recorder::new();
    if !position.is_on_edge() {
        if board.is(table.goal()) {
            return Some(moves.finish());
        }
        let first = move_to_edge(table, position);
        moves.push(first);
        position = position.slide(first);
    }

    let mut tiles = position.tiles;
    let mut edge = parents::nibble_of(position.blank);
    loop {
        let half_rank = Position3x3 { tiles, blank: 0 }.half_rank();
        let (byte, shift) = parents::locate_nibble(half_rank, edge);
        let bits = byte_at(table.moves(), byte) >> shift;
        if table.is_stop(tiles, edge, bits) {
            return Some(moves.finish_with(table.tail(half_rank, edge)));
        }
        tiles = stride::apply(tiles, edge, bits);
        moves.push_pair(parents::edge_moves(edge, bits));
        edge = bits & TARGET;
    }
}

#[inline(always)]
const fn move_to_edge(table: ParentTable, position: Position3x3) -> Move {
    let (byte, shift) = parents::locate(position.half_rank(), position.blank);
    let bits = byte_at(table.moves(), byte) >> shift;
    let from_corner = parents::corner_move(parents::nibble_of(position.blank), bits);
    if position.blank == CENTRE { Move::from_bits(bits) } else { from_corner }
}
