//! The walk over the [parent-move table](push_parents) of the multi-tile metric.

use super::stride;
use crate::layout::push_parents::{self, CODE_BITS, LEN, STOP, TAILS_START};
use crate::rules::{Move, Position3x3};
use crate::value::{PuzzleSolution, Solution};

static TABLE: [u8; LEN] = *include_bytes!(generated!("push_parents.bin"));

/// The cell of the blank in every goal that the table serves.
pub const HOME: u8 = 8;

/// The first solution with the fewest pushes, in the standard tie order.
#[inline]
pub fn solve(board: Position3x3, goal: Position3x3) -> Option<PuzzleSolution> {
    let mut at = board.renamed_for(goal);
    if at.parity() {
        return None;
    }
    let (codes, tails) = TABLE.split_at(TAILS_START);
    // Two bits a move, the first lowest. Few solutions need more than half the room.
    let mut moves = 0_u128;
    let mut bits = 0;
    loop {
        let half_rank = at.half_rank();
        let code = u32::from_le_bytes(codes.as_chunks().0[half_rank]) >> (CODE_BITS * at.blank) & 7;
        if code == STOP {
            let tail = tails.as_chunks().0[push_parents::slot(half_rank, at.blank)];
            return Some(unpack(moves | u128::from(u64::from_le_bytes(tail)) << bits));
        }
        let stride = &STRIDES[usize::from(at.blank)][code as usize];
        at = Position3x3 { tiles: stride::blend(at.tiles, stride.masks), blank: stride.target };
        moves |= u128::from(stride.moves) << bits;
        bits += stride.bits;
    }
}

/// The moves below the highest set bit.
#[inline]
fn unpack(moves: u128) -> PuzzleSolution {
    let len = moves.ilog2() / 2;
    match u64::try_from(moves ^ 1 << (2 * len)) {
        Ok(moves) if len as usize <= Solution::MAX_LEN => Solution::from_bits(moves, len).into(),
        _ => (0..len).map(|at| Move::from_bits((moves >> (2 * at)) as u8)).collect(),
    }
}

#[derive(Clone, Copy)]
struct Stride {
    /// For [`stride::blend`].
    masks: [u32; 4],
    target: u8,
    /// Up to four, and the bits that they take.
    moves: u8,
    bits: u8,
}

/// By the blank's cell and by code.
static STRIDES: [[Stride; 8]; 9] = {
    let mut strides = [[Stride::between(0, 0); 8]; 9];
    let mut at = 0;
    while at < 9 * 6 {
        let blank = at / 6;
        let code = at % 6;
        strides[blank as usize][code as usize] =
            Stride::between(blank, push_parents::target(blank, code));
        at += 1;
    }
    strides
};

impl Stride {
    const fn between(blank: u8, target: u8) -> Stride {
        let mut at = Position3x3::sorted(blank);
        let mut moves = 0;
        let mut bits = 0;
        while at.blank != target {
            let direction = match (at.blank % 3 == target % 3, at.blank % 3 < target % 3) {
                (false, true) => Move::Right,
                (false, false) => Move::Left,
                (true, _) if at.blank < target => Move::Down,
                (true, _) => Move::Up,
            };
            at = at.slide(direction);
            moves |= (direction as u8) << bits;
            bits += 2;
        }
        Stride { masks: stride::masks_to(at.tiles), target, moves, bits }
    }
}
