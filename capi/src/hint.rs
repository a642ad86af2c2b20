//! Where each legal move leads.

use core::ffi::c_char;

use tilebase::{Hint, Solver};

use crate::board::{TilebaseBoard, read_board, with_goal};
use crate::output::Output;
use crate::status::TilebaseStatus;
use crate::{EDGE, SPIRAL, STANDARD, TINY};

/// One legal move of a TilebaseHint.
#[repr(C)]
#[derive(Default)]
pub struct TilebaseHintMove {
    /// Where the blank goes: 'u', 'd', 'l' or 'r'.
    pub direction: c_char,
    /// The tile that slides.
    pub tile: u8,
    /// The distance after the move.
    pub distance: u8,
    /// Whether the move starts a shortest solution.
    pub optimal: bool,
}

/// How far a board is from its goal, and where each legal move leads.
#[repr(C)]
#[derive(Default)]
pub struct TilebaseHint {
    /// How many shortest solutions there are. A solved board has one, the empty one.
    pub shortest_solutions: u16,
    /// The length of a shortest solution.
    pub distance: u8,
    /// How many moves are legal: 2, 3 or 4.
    pub move_count: u8,
    /// The legal moves, in the order 'u', 'd', 'l', 'r'. Entries past `move_count` are zero.
    pub moves: [TilebaseHintMove; 4],
}

impl TilebaseHint {
    /// `None` if the board is unsolvable.
    fn new(hint: Hint) -> Option<TilebaseHint> {
        let mut converted = TilebaseHint {
            // The tests count every board's solutions, and all the counts fit.
            shortest_solutions: hint.shortest_solutions as u16,
            distance: hint.distance?,
            ..TilebaseHint::default()
        };
        for (slot, legal) in converted.moves.iter_mut().zip(hint.moves()) {
            *slot = TilebaseHintMove {
                direction: legal.direction.letter() as c_char,
                tile: legal.tile,
                distance: legal.distance?,
                optimal: legal.optimal,
            };
            converted.move_count += 1;
        }
        Some(converted)
    }
}

/// Writes the board's distance, and what each legal move would do to it, to `*hint`.
///
/// Fails with TILEBASE_NULL_POINTER, TILEBASE_INVALID_BOARD or TILEBASE_UNSOLVABLE.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_hint(
    board: *const TilebaseBoard,
    hint: *mut TilebaseHint,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { advise(board, hint, STANDARD) }
}

/// Exactly tilebase_hint, from the small table alone.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_hint_tiny(
    board: *const TilebaseBoard,
    hint: *mut TilebaseHint,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { advise(board, hint, TINY) }
}

/// As tilebase_hint, for the goal {{1, 2, 3, 8, 0, 4, 7, 6, 5}}.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_hint_spiral(
    board: *const TilebaseBoard,
    hint: *mut TilebaseHint,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { advise(board, hint, SPIRAL) }
}

/// As tilebase_hint, for the goal {{1, 2, 3, 4, 5, 6, 7, 0, 8}}.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_hint_edge(
    board: *const TilebaseBoard,
    hint: *mut TilebaseHint,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { advise(board, hint, EDGE) }
}

/// As tilebase_hint, for any goal. It can also fail with TILEBASE_INVALID_GOAL.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_hint_to(
    board: *const TilebaseBoard,
    goal: *const TilebaseBoard,
    hint: *mut TilebaseHint,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { with_goal(goal, |solver| advise(board, hint, solver)) }
}

unsafe fn advise(
    board: *const TilebaseBoard,
    hint: *mut TilebaseHint,
    solver: &Solver,
) -> TilebaseStatus {
    TilebaseStatus::of(|| {
        // SAFETY: each pointer is null or valid for one value.
        let (board, output) = unsafe { (read_board(board)?, Output::new(hint, 1)?) };
        output.fill([
            TilebaseHint::new(solver.hint(board)).ok_or(TilebaseStatus::TilebaseUnsolvable)?
        ]);
        Ok(())
    })
}
