//! The lengths of shortest solutions.

use tilebase::Board;

use crate::board::{TilebaseBoard, read_board, with_goal};
use crate::output::Output;
use crate::status::TilebaseStatus;
use crate::{EDGE, SPIRAL, TINY};

/// Writes the length of a shortest solution, 0 to 31, to `*distance`.
///
/// Fails with TILEBASE_NULL_POINTER, TILEBASE_INVALID_BOARD or TILEBASE_UNSOLVABLE.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_distance(
    board: *const TilebaseBoard,
    distance: *mut u8,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { measure(board, distance, Board::distance) }
}

/// Exactly tilebase_distance, from the small table alone.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_distance_tiny(
    board: *const TilebaseBoard,
    distance: *mut u8,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { measure(board, distance, |board| TINY.distance(board)) }
}

/// As tilebase_distance, for the goal {{1, 2, 3, 8, 0, 4, 7, 6, 5}}.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_distance_spiral(
    board: *const TilebaseBoard,
    distance: *mut u8,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { measure(board, distance, |board| SPIRAL.distance(board)) }
}

/// As tilebase_distance, for the goal {{1, 2, 3, 4, 5, 6, 7, 0, 8}}.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_distance_edge(
    board: *const TilebaseBoard,
    distance: *mut u8,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { measure(board, distance, |board| EDGE.distance(board)) }
}

/// As tilebase_distance, for any goal. It can also fail with TILEBASE_INVALID_GOAL.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_distance_to(
    board: *const TilebaseBoard,
    goal: *const TilebaseBoard,
    distance: *mut u8,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { with_goal(goal, |solver| measure(board, distance, |board| solver.distance(board))) }
}

unsafe fn measure(
    board: *const TilebaseBoard,
    distance: *mut u8,
    distance_of: impl FnOnce(Board) -> Option<u8>,
) -> TilebaseStatus {
    TilebaseStatus::of(|| {
        // SAFETY: each pointer is null or valid for one value.
        let (board, output) = unsafe { (read_board(board)?, Output::new(distance, 1)?) };
        output.fill([distance_of(board).ok_or(TilebaseStatus::TilebaseUnsolvable)?]);
        Ok(())
    })
}
