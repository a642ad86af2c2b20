//! How a call ended.

use core::ffi::c_char;

/// How a call ended. The numbers never change.
// Not `repr(C)`: the size of a C enum depends on compiler flags, and does differ on Arm.
#[repr(i32)]
#[allow(clippy::enum_variant_names, reason = "in C they share one namespace with the program")]
pub enum TilebaseStatus {
    /// The answer was written.
    TilebaseOk = 0,
    /// A pointer is null.
    TilebaseNullPointer = 1,
    /// The buffer cannot hold the moves and their terminating NUL.
    TilebaseShortBuffer = 2,
    /// The board's cells are not 0 to 8, or for the 15-puzzle 0 to 15, each once.
    TilebaseInvalidBoard = 3,
    /// The goal's cells are not 0 to 8, each once.
    TilebaseInvalidGoal = 4,
    /// No moves take the board to the goal, as is true of half of all boards.
    TilebaseUnsolvable = 5,
    /// Fewer boards lie at those distances than were asked for.
    TilebaseTooFewBoards = 6,
    /// The direction is not 'u', 'd', 'l' or 'r', or would take the blank off the board.
    TilebaseIllegalMove = 7,
}

impl TilebaseStatus {
    /// Runs `call`, which can then use `?`.
    pub(crate) fn of(call: impl FnOnce() -> Result<(), TilebaseStatus>) -> TilebaseStatus {
        call().err().unwrap_or(TilebaseStatus::TilebaseOk)
    }
}

/// A short English phrase for a TilebaseStatus. It is never null, whatever the number, and is a
/// constant: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn tilebase_status_text(status: i32) -> *const c_char {
    // The argument is not the enum, because C may pass any number.
    let text = match status {
        0 => c"success",
        1 => c"a pointer is null",
        2 => c"the buffer is too short for the moves",
        3 => c"the board's cells are not its tiles and the blank, each once",
        4 => c"the goal's cells are not 0 to 8, each once",
        5 => c"the board cannot reach the goal",
        6 => c"too few boards lie at those distances",
        7 => c"the move is not u, d, l or r, or would take the blank off the board",
        _ => c"unknown status",
    };
    text.as_ptr()
}
