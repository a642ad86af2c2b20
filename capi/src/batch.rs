//! Many solutions at once.

use core::ffi::c_char;

use tilebase::{Board, Solution, Solver};

use crate::board::{TilebaseBoard, read_board, with_goal};
use crate::output::Output;
use crate::solve::TILEBASE_MOVES_SIZE;
use crate::status::TilebaseStatus;

/// As many as the library walks in step.
const CHUNK: usize = 64;

/// One board's answer in a batch.
#[repr(C)]
pub struct TilebaseSolution {
    /// The number of moves, or -1 if the board cannot reach the goal.
    pub length: i8,
    /// The moves as tilebase_solve writes them, or else the empty string.
    pub moves: [c_char; TILEBASE_MOVES_SIZE],
}

impl From<Option<Solution>> for TilebaseSolution {
    fn from(solution: Option<Solution>) -> TilebaseSolution {
        let mut letters = [0; TILEBASE_MOVES_SIZE];
        let len = solution.unwrap_or_default().write_letters(&mut letters).len();
        letters[len..].fill(0);
        TilebaseSolution {
            length: solution.map_or(-1, |_| len as i8),
            moves: letters.map(|letter| letter as c_char),
        }
    }
}

/// Solves the `count` boards of the array `boards`, for any goal, into the array `solutions`. It is
/// faster than a loop, since the walks overlap. The two arrays must not overlap.
///
/// An unsolvable board is an answer. Fails with TILEBASE_NULL_POINTER, TILEBASE_INVALID_GOAL or, if
/// any board is invalid, TILEBASE_INVALID_BOARD.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_solve_many(
    boards: *const TilebaseBoard,
    count: usize,
    goal: *const TilebaseBoard,
    solutions: *mut TilebaseSolution,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe {
        with_goal(goal, |solver| TilebaseStatus::of(|| solve(boards, count, solver, solutions)))
    }
}

unsafe fn solve(
    boards: *const TilebaseBoard,
    count: usize,
    solver: &Solver,
    solutions: *mut TilebaseSolution,
) -> Result<(), TilebaseStatus> {
    if boards.is_null() {
        return Err(TilebaseStatus::TilebaseNullPointer);
    }
    // SAFETY: the pointer is null or valid for `count` solutions.
    let output = unsafe { Output::new(solutions, count) }?;
    // SAFETY: the pointer is valid for `count` boards, and `at` is below that.
    let board = |at: usize| unsafe { read_board(boards.add(at)) };
    // A call that fails writes nothing, so every board is checked first.
    (0..count).try_for_each(|at| board(at).map(drop))?;
    let solve_from = |first: usize| {
        let (mut chunk, mut found) = ([Board::STANDARD; CHUNK], [None; CHUNK]);
        for (slot, at) in chunk.iter_mut().zip(first..count) {
            *slot = board(at).unwrap_or_default();
        }
        solver.solve_many(&chunk, &mut found);
        found
    };
    output.fill((0..count).step_by(CHUNK).flat_map(solve_from).map(TilebaseSolution::from));
    Ok(())
}
