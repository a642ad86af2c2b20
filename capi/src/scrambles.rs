//! Seeded draws of boards.

use core::ops::RangeInclusive;

use tilebase::Solver;

use crate::board::{TilebaseBoard, with_goal};
use crate::output::Output;
use crate::status::TilebaseStatus;
use crate::{EDGE, SPIRAL, STANDARD, TINY};

/// Writes `count` different boards to the array `boards`, drawn uniformly from those whose distance
/// is `min_distance` to `max_distance`, inclusive.
///
/// The seed is the only randomness. It gives the same boards on every platform and in every
/// release, and a greater `count` only adds to them. The rarer such boards are, the longer the draw
/// takes: at worst it looks at all 181,440.
///
/// Fails with TILEBASE_NULL_POINTER or TILEBASE_TOO_FEW_BOARDS.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_scrambles(
    min_distance: u32,
    max_distance: u32,
    seed: u64,
    boards: *mut TilebaseBoard,
    count: usize,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { draw(min_distance..=max_distance, seed, boards, count, STANDARD) }
}

/// Exactly tilebase_scrambles, from the small table alone.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_scrambles_tiny(
    min_distance: u32,
    max_distance: u32,
    seed: u64,
    boards: *mut TilebaseBoard,
    count: usize,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { draw(min_distance..=max_distance, seed, boards, count, TINY) }
}

/// As tilebase_scrambles, for the goal {{1, 2, 3, 8, 0, 4, 7, 6, 5}}.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_scrambles_spiral(
    min_distance: u32,
    max_distance: u32,
    seed: u64,
    boards: *mut TilebaseBoard,
    count: usize,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { draw(min_distance..=max_distance, seed, boards, count, SPIRAL) }
}

/// As tilebase_scrambles, for the goal {{1, 2, 3, 4, 5, 6, 7, 0, 8}}.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_scrambles_edge(
    min_distance: u32,
    max_distance: u32,
    seed: u64,
    boards: *mut TilebaseBoard,
    count: usize,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { draw(min_distance..=max_distance, seed, boards, count, EDGE) }
}

/// As tilebase_scrambles, for any goal. It can also fail with TILEBASE_INVALID_GOAL.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_scrambles_to(
    goal: *const TilebaseBoard,
    min_distance: u32,
    max_distance: u32,
    seed: u64,
    boards: *mut TilebaseBoard,
    count: usize,
) -> TilebaseStatus {
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe {
        with_goal(goal, |solver| draw(min_distance..=max_distance, seed, boards, count, solver))
    }
}

unsafe fn draw(
    distances: RangeInclusive<u32>,
    seed: u64,
    boards: *mut TilebaseBoard,
    count: usize,
    solver: &Solver,
) -> TilebaseStatus {
    // Were the arguments bytes, C would silently turn a limit of 256 into 0.
    let narrow = |&distance: &u32| u8::try_from(distance).unwrap_or(u8::MAX);
    let distances = narrow(distances.start())..=narrow(distances.end());
    TilebaseStatus::of(|| {
        // SAFETY: the pointer is null or valid for `count` boards.
        let output = unsafe { Output::new(boards, count) }?;
        if u64::from(solver.count_boards(distances.clone())) < count as u64 {
            return Err(TilebaseStatus::TilebaseTooFewBoards);
        }
        output.fill(
            solver.scrambles(distances, seed).map(|board| TilebaseBoard { cells: board.cells() }),
        );
        Ok(())
    })
}
