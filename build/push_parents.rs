//! The [parent-move table](crate::layout::push_parents) of the multi-tile metric.

use crate::generate::residues::ResidueTable;
use crate::layout::push_parents::{self, CODE_BITS, SLOTS, STOP};
use crate::layout::residues::{residue, residues};
use crate::rules::position_3x3::HALF_RANKS;
use crate::rules::{Move, Position, Position3x3};

/// `levels` has the boards at each distance from the table's goal.
pub fn table(table: &ResidueTable, levels: &[Vec<Position>]) -> Vec<u8> {
    let (mut codes, mut tails) = (vec![0_u32; HALF_RANKS], vec![0_u64; SLOTS]);
    for (distance, level) in levels.iter().enumerate() {
        for &board in level {
            let board = Position3x3::narrow(board);
            let half_rank = board.half_rank();
            let (is_passed, target) = stride(table, board, distance);
            let tail = &mut tails[push_parents::slot(half_rank, board.blank)];
            let mut code = 0;
            if is_passed
                && *tail == 0
                && let Some(moves) = solution(table, board, distance)
            {
                *tail = moves;
                code = STOP;
            } else {
                while push_parents::target(board.blank, code as u8) != target {
                    code += 1;
                }
            }
            codes[half_rank] |= code << (CODE_BITS * board.blank);
        }
    }
    let tails = tails.into_iter().flat_map(u64::to_le_bytes);
    codes.into_iter().flat_map(u32::to_le_bytes).chain(tails).collect()
}

/// Whether a walk can come to the board by a vertical push, and its stride's target. Within one
/// horizontal push of the goal there is no stride, but those boards are first to claim their slots.
fn stride(table: &ResidueTable, board: Position3x3, distance: usize) -> (bool, u8) {
    if distance == 0 {
        return (true, board.blank);
    }
    match first_push(table, board, distance) {
        (direction, _, after) if direction.is_vertical() => (false, after.blank),
        (_, _, after) if distance == 1 => (true, after.blank),
        (_, _, after) => (true, first_push(table, after, distance - 1).2.blank),
    }
}

/// A board's moves as a tail, if they fit one.
fn solution(table: &ResidueTable, board: Position3x3, distance: usize) -> Option<u64> {
    if distance == 0 {
        return Some(1);
    }
    let (direction, tiles, after) = first_push(table, board, distance);
    let rest = solution(table, after, distance - 1)?;
    (0..tiles).try_fold(rest, |moves, _| Some(moves.checked_mul(4)? | direction as u64))
}

/// The direction and the tiles of the first push that leads nearer, and the board after it.
fn first_push(
    table: &ResidueTable,
    board: Position3x3,
    distance: usize,
) -> (Move, u8, Position3x3) {
    let wanted = (distance as u32 - 1) % 3;
    for direction in Move::ALL {
        let mut after = board;
        let mut tiles = 0;
        while after.can_slide(direction) {
            after = after.slide(direction);
            tiles += 1;
            if residue(residues(table.entries[after.half_rank()]), after.widen()) == wanted {
                return (direction, tiles, after);
            }
        }
    }
    unreachable!("some push leads nearer")
}
