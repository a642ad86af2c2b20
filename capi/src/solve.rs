//! Shortest solutions, as C strings.

use core::ffi::c_char;

use tilebase::{Board, Solution, tiny};

use crate::board::{TilebaseBoard, read_board, with_goal};
use crate::output::Output;
use crate::status::TilebaseStatus::{self, *};
use crate::{EDGE, SPIRAL};

/// The size of a buffer that holds any solution, for any goal: 31 moves and a NUL.
pub const TILEBASE_MOVES_SIZE: usize = 32;
// cbindgen can only copy a literal.
const _: () = assert!(TILEBASE_MOVES_SIZE == Solution::MAX_LEN + 1);

/// Writes a shortest solution to `moves`, a buffer of `capacity` bytes, as a NUL-terminated string.
///
/// Each letter is where the blank goes: 'u', 'd', 'l' or 'r'. Of several shortest solutions, this
/// is the first in that order. A solved board gets the empty string.
///
/// Fails with TILEBASE_NULL_POINTER, TILEBASE_INVALID_BOARD, TILEBASE_UNSOLVABLE or, only if
/// `capacity` is below TILEBASE_MOVES_SIZE, TILEBASE_SHORT_BUFFER.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_solve(
    board: *const TilebaseBoard,
    moves: *mut c_char,
    capacity: usize,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { solve(board, moves, capacity, Board::solve) }
}

/// Exactly tilebase_solve, from the small table alone.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_solve_tiny(
    board: *const TilebaseBoard,
    moves: *mut c_char,
    capacity: usize,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { solve(board, moves, capacity, tiny::solve) }
}

/// As tilebase_solve, for the goal {{1, 2, 3, 8, 0, 4, 7, 6, 5}}.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_solve_spiral(
    board: *const TilebaseBoard,
    moves: *mut c_char,
    capacity: usize,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { solve(board, moves, capacity, |board| SPIRAL.solve(board)) }
}

/// As tilebase_solve, for the goal {{1, 2, 3, 4, 5, 6, 7, 0, 8}}.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_solve_edge(
    board: *const TilebaseBoard,
    moves: *mut c_char,
    capacity: usize,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { solve(board, moves, capacity, |board| EDGE.solve(board)) }
}

/// As tilebase_solve, for any goal. It can also fail with TILEBASE_INVALID_GOAL.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_solve_to(
    board: *const TilebaseBoard,
    goal: *const TilebaseBoard,
    moves: *mut c_char,
    capacity: usize,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { with_goal(goal, |solver| solve(board, moves, capacity, |board| solver.solve(board))) }
}

unsafe fn solve(
    board: *const TilebaseBoard,
    moves: *mut c_char,
    capacity: usize,
    solution_of: impl FnOnce(Board) -> Option<Solution>,
) -> TilebaseStatus {
    TilebaseStatus::of(|| {
        // SAFETY: each pointer is null or valid: one for a board, the other for `capacity` bytes.
        let (board, output) = unsafe { (read_board(board)?, Output::new(moves, capacity)?) };
        let solution = solution_of(board).ok_or(TilebaseUnsolvable)?;
        if solution.len() >= capacity {
            return Err(TilebaseShortBuffer);
        }
        output.fill(solution.iter().map(|step| step.letter() as c_char).chain([0]));
        Ok(())
    })
}
