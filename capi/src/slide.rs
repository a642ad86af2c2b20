//! Making a move.

use core::ffi::c_char;

use tilebase::Move;

use crate::board::{TilebaseBoard, read_board};
use crate::output::Output;
use crate::status::TilebaseStatus::{self, *};

/// Moves the blank of `*board` in a direction: 'u', 'd', 'l' or 'r'. It links no table.
///
/// Fails with TILEBASE_NULL_POINTER, TILEBASE_INVALID_BOARD or TILEBASE_ILLEGAL_MOVE.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_slide(
    board: *mut TilebaseBoard,
    direction: c_char,
) -> TilebaseStatus {
    TilebaseStatus::of(|| {
        // SAFETY: the pointer is null or valid for one board, which is copied before it is written.
        let (before, output) = unsafe { (read_board(board)?, Output::new(board, 1)?) };
        let after = before.slide(read_move(direction)?).ok_or(TilebaseIllegalMove)?;
        output.fill([TilebaseBoard { cells: after.cells() }]);
        Ok(())
    })
}

pub fn read_move(letter: c_char) -> Result<Move, TilebaseStatus> {
    let is_named = |direction: &Move| direction.letter() as c_char == letter;
    Move::ALL.into_iter().find(is_named).ok_or(TilebaseIllegalMove)
}
