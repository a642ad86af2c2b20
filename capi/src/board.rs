//! Boards that come from C.

use tilebase::{Board, Solver};

use crate::status::TilebaseStatus::{self, *};

/// An arrangement of the puzzle, such as {{1, 2, 3, 4, 5, 6, 7, 8, 0}}.
#[repr(C)]
pub struct TilebaseBoard {
    /// The numbers 0 to 8, each once, in reading order. 0 is the blank.
    pub cells: [u8; 9],
}

/// A checked copy of the caller's board. Nothing borrows the original, so an output may overlap it.
///
/// # Safety
///
/// `board` is null, or points to nine initialised bytes that nothing else is writing.
pub unsafe fn read_board(board: *const TilebaseBoard) -> Result<Board, TilebaseStatus> {
    if board.is_null() {
        return Err(TilebaseNullPointer);
    }
    // SAFETY: it is not null, so the caller vouches for its bytes. They need no alignment, and any
    // values are a valid `TilebaseBoard`.
    let TilebaseBoard { cells } = unsafe { board.read() };
    Board::new(cells).map_err(|_| TilebaseInvalidBoard)
}

/// Puts a question to the solver for the caller's goal. This links every table.
///
/// # Safety
///
/// As for [`read_board`].
pub unsafe fn with_goal(
    goal: *const TilebaseBoard,
    ask: impl FnOnce(&Solver) -> TilebaseStatus,
) -> TilebaseStatus {
    // SAFETY: the contract is the same.
    match unsafe { read_board(goal) } {
        Ok(goal) => ask(&Solver::new(goal)),
        Err(TilebaseInvalidBoard) => TilebaseInvalidGoal,
        Err(other) => other,
    }
}
