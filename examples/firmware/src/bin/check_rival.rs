//! Checks that IDA* does the same job as the table, on a sample: every board would take minutes.

#![no_std]
#![no_main]

#[path = "../exit.rs"]
mod exit;

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use tilebase::Board;
use tilebase_firmware::{hardest_boards, ida_star};

#[entry]
fn main() -> ! {
    let sample = (0..Board::ARRANGEMENTS).step_by(499).filter_map(Board::from_rank);
    let mut checked = 0;
    for board in sample.chain(hardest_boards()) {
        let agrees = match (ida_star::solve(board), board.solve()) {
            (Some(path), Some(solution)) => path.iter().eq(solution),
            (path, solution) => path.is_none() && solution.is_none(),
        };
        assert!(agrees, "IDA* and the table differ on {board}");
        checked += 1;
    }
    hprintln!("IDA* agrees with the table on {} boards", checked);
    exit::success()
}
