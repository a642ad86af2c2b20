//! A solver for one puzzle of our own, with no `std`, no allocator and no file.

#![no_std]

use tilebase::Grid;
use tilebase::table::{GridSolution, GridSolver, Table, TableError};

static TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/spiral.table"));

/// A shortest way to `1234/x765`, if there is one.
pub fn solve(board: Grid) -> Result<Option<GridSolution>, TableError> {
    GridSolver::from(Table::from_bytes(TABLE)?).solve(board)
}

#[test]
fn half_of_all_boards_replay_to_the_spiral() {
    let goal: Grid = "1234/x765".parse().unwrap();
    let boards = (0..).map_while(|rank| Grid::from_rank(goal.shape(), rank));
    let ends =
        boards.filter_map(|board| solve(board).unwrap()?.into_iter().try_fold(board, Grid::slide));
    assert_eq!(ends.filter(|&end| end == goal).count(), 20_160);
}
