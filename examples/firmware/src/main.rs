//! Solves every solvable board on the chip, and replays each answer.

#![no_std]
#![no_main]

mod exit;

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use tilebase::{Board, tiny};

/// No answer that reaches the goal is shorter than its board's distance, so with this total
/// every one is a shortest.
const SUM_OF_DISTANCES: usize = 3_986_672;

#[entry]
fn main() -> ! {
    let solve = if cfg!(feature = "tiny") { tiny::solve } else { Board::solve };

    let mut solved = 0;
    let mut moves = 0;
    for board in (0..Board::ARRANGEMENTS).filter_map(Board::from_rank) {
        let Some(solution) = solve(board) else { continue };
        let end = solution.iter().try_fold(board, Board::slide);
        assert_eq!(end, Some(Board::STANDARD), "{solution} does not solve {board}");
        solved += 1;
        moves += solution.len();
    }

    hprintln!("solved and replayed {} boards, in {} moves", solved, moves);
    assert_eq!((solved, moves), (Board::ARRANGEMENTS / 2, SUM_OF_DISTANCES));
    exit::success()
}
