//! Tilebase as WebAssembly. `site/tilebase.js` is the other half of this interface.
//!
//! A board crosses the boundary as its [rank](Board::rank), which [`parse_board`] gives, and any
//! other number traps. Answers go to the host as JSON, so neither side needs an allocator.

#![no_std]

mod host;
mod json;

use tilebase::{Board, Notation, Solver, tiny};

use json::{Array, HintObject, Nullable, Plain};

/// What a parser returns for bad text, after sending the library's message.
const REFUSED: i32 = -1;

// SAFETY, for each `no_mangle` below: this crate is the whole program, and no other symbol in it
// has one of these names.

/// The rank of the board in some text, or -1.
///
/// # Safety
///
/// `text` must point to `len` bytes of UTF-8 that stay unchanged during the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parse_board(text: *const u8, len: usize) -> i32 {
    // SAFETY: the caller promises what `host::text` needs.
    match unsafe { host::text(text, len) }.parse::<Board>() {
        Ok(board) => board.rank().cast_signed(),
        Err(error) => {
            host::send(error);
            REFUSED
        }
    }
}

/// Sends the board in its canonical form.
#[unsafe(no_mangle)]
pub extern "C" fn display(board: u32) {
    host::send(Plain(board_of(board)));
}

/// Sends the board's cells.
#[unsafe(no_mangle)]
pub extern "C" fn cells(board: u32) {
    host::send(Array(board_of(board).cells()));
}

/// Sends a shortest solution in the notation of this name, or `null`. Returns 0, or -1 if no
/// notation has the name.
///
/// # Safety
///
/// `notation` must point to `len` bytes of UTF-8 that stay unchanged during the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn solve(board: u32, goal: u32, notation: *const u8, len: usize) -> i32 {
    // SAFETY: the caller promises what `host::text` needs.
    match unsafe { host::text(notation, len) }.parse::<Notation>() {
        Ok(notation) => {
            let board = board_of(board);
            let solution = solver(goal).solve(board);
            host::send(Nullable(solution.map(|moves| Plain(notation.display(board, moves)))));
            0
        }
        Err(error) => {
            host::send(error);
            REFUSED
        }
    }
}

/// Sends the board's distance, and where each legal move leads.
#[unsafe(no_mangle)]
pub extern "C" fn hint(board: u32, goal: u32) {
    let board = board_of(board);
    host::send(HintObject { board, hint: solver(goal).hint(board) });
}

/// Sends the board that `seed` draws from those at `distance`, or `null` if there are none.
#[unsafe(no_mangle)]
pub extern "C" fn scramble(goal: u32, distance: u32, seed: u64) {
    let board = u8::try_from(distance)
        .ok()
        .and_then(|distance| solver(goal).scrambles(distance..=distance, seed).next());
    host::send(Nullable(board.map(Plain)));
}

/// Sends the number of boards at each distance.
#[unsafe(no_mangle)]
pub extern "C" fn histogram(goal: u32) {
    host::send(Array(solver(goal).histogram()));
}

fn board_of(rank: u32) -> Board {
    Board::from_rank(rank).expect("the host passes only ranks from `parse_board`")
}

/// The small tables give the same answers as `Solver::new`, for 45,360 bytes less to download.
fn solver(goal: u32) -> Solver {
    tiny::solver(board_of(goal))
}
