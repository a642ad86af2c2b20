//! The 15-puzzle, by lookup.

use core::ffi::c_char;

use tilebase::Board15;

use crate::output::Output;
use crate::slide::read_move;
use crate::status::TilebaseStatus::{self, *};

/// The size of a buffer that holds any quick solution of the 15-puzzle: 124 moves and a NUL.
pub const TILEBASE_15_MOVES_SIZE: usize = 125;
// cbindgen can only copy a literal.
const _: () = assert!(TILEBASE_15_MOVES_SIZE == Board15::MAX_QUICK_LEN + 1);

/// An arrangement of the 15-puzzle. Its goal is the tiles in order, and then the blank.
#[repr(C)]
pub struct TilebaseBoard15 {
    /// The numbers 0 to 15, each once, in reading order. 0 is the blank.
    pub cells: [u8; 16],
}

/// Writes a solvable 15-puzzle, drawn uniformly, to `*board`. The seed is the only randomness. It
/// gives the same board on every platform and in every release.
///
/// Fails with TILEBASE_NULL_POINTER.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_15_scramble(
    seed: u64,
    board: *mut TilebaseBoard15,
) -> TilebaseStatus {
    TilebaseStatus::of(|| {
        // SAFETY: the pointer is null or valid for one board.
        let output = unsafe { Output::new(board, 1)? };
        output.fill([TilebaseBoard15 { cells: Board15::scrambled(seed).cells() }]);
        Ok(())
    })
}

/// Writes an easy scramble to `*board`: the goal after so many random `moves`, none of which undoes
/// the last. A seed gives the same board on every platform and in every release.
///
/// Fails with TILEBASE_NULL_POINTER.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_15_walk(
    moves: u32,
    seed: u64,
    board: *mut TilebaseBoard15,
) -> TilebaseStatus {
    TilebaseStatus::of(|| {
        // SAFETY: the pointer is null or valid for one board.
        let output = unsafe { Output::new(board, 1)? };
        output.fill([TilebaseBoard15 { cells: Board15::walked(moves, seed).cells() }]);
        Ok(())
    })
}

/// As tilebase_slide, for the 15-puzzle.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_15_slide(
    board: *mut TilebaseBoard15,
    direction: c_char,
) -> TilebaseStatus {
    TilebaseStatus::of(|| {
        // SAFETY: the pointer is null or valid for one board, which is copied before it is written.
        let (before, output) = unsafe { (read_board15(board)?, Output::new(board, 1)?) };
        let after = before.slide(read_move(direction)?).ok_or(TilebaseIllegalMove)?;
        output.fill([TilebaseBoard15 { cells: after.cells() }]);
        Ok(())
    })
}

/// Writes a hint to `*direction`: where the blank goes, as 'u', 'd', 'l' or 'r', or NUL if the board
/// is solved. From any board, following hints ends at the goal, though seldom in the fewest moves.
///
/// Fails with TILEBASE_NULL_POINTER, TILEBASE_INVALID_BOARD or TILEBASE_UNSOLVABLE.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_15_quick_move(
    board: *const TilebaseBoard15,
    direction: *mut c_char,
) -> TilebaseStatus {
    TilebaseStatus::of(|| {
        // SAFETY: each pointer is null or valid for one value.
        let (board, output) = unsafe { (read_board15(board)?, Output::new(direction, 1)?) };
        output.fill([match board.quick_move() {
            Some(hint) => hint.letter() as c_char,
            None if board.is_solved() => 0,
            None => return Err(TilebaseUnsolvable),
        }]);
        Ok(())
    })
}

/// Writes the hints of tilebase_15_quick_move, one after another, to `moves`, a buffer of `capacity`
/// bytes, as a NUL-terminated string. It is not a shortest solution: a random board gets 72 moves
/// on average, where 53 would do.
///
/// Fails with TILEBASE_NULL_POINTER, TILEBASE_INVALID_BOARD, TILEBASE_UNSOLVABLE or, only if
/// `capacity` is below TILEBASE_15_MOVES_SIZE, TILEBASE_SHORT_BUFFER.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_15_quick_solve(
    board: *const TilebaseBoard15,
    moves: *mut c_char,
    capacity: usize,
) -> TilebaseStatus {
    TilebaseStatus::of(|| {
        // SAFETY: each pointer is null or valid: one for a board, the other for `capacity` bytes.
        let (board, output) = unsafe { (read_board15(board)?, Output::new(moves, capacity)?) };
        let solution = || board.quick_solution().ok_or(TilebaseUnsolvable);
        // A call that fails writes nothing, so a small buffer costs a second walk.
        if capacity < TILEBASE_15_MOVES_SIZE && solution()?.count() >= capacity {
            return Err(TilebaseShortBuffer);
        }
        output.fill(solution()?.map(|step| step.letter() as c_char).chain([0]));
        Ok(())
    })
}

/// # Safety
///
/// `board` is null, or points to sixteen initialised bytes that nothing else is writing.
unsafe fn read_board15(board: *const TilebaseBoard15) -> Result<Board15, TilebaseStatus> {
    // SAFETY: the caller vouches for its bytes, which need no alignment. The borrow ends here, so an
    // output may overlap them.
    let board = unsafe { board.as_ref() }.ok_or(TilebaseNullPointer)?;
    Board15::new(board.cells).map_err(|_| TilebaseInvalidBoard)
}
