//! The benchmark suite, with other people's crates beside ours.

#[path = "../suite/mod.rs"]
mod suite;

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use slidy::algorithm::algorithm::Algorithm;
use slidy::puzzle::small::Puzzle3x3;
use slidy::solver::Solver3x3Stm;
use slidy::solver::config::SolverConfig;
use slidy::solver::solver::Solver;
use suite::contest::{self, Cells, GOAL};
use suite::{Contender, peak_heap, rivals};
use tilebase::Board;

fn main() -> suite::Result<()> {
    suite::run(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?, peers)
}

fn peers(boards: &[Board]) -> Vec<Contender> {
    let cells: Vec<Cells> = boards.iter().map(|board| board.cells()).collect();
    let puzzles: Vec<Puzzle3x3> =
        cells.iter().map(|&cells| cells.try_into().expect("a board")).collect();
    // Its first solve builds its table, which is not timed.
    let ready_solver = || {
        let mut solver = Solver3x3Stm::default();
        solver.solve(&puzzles[0]).expect("a solution");
        solver
    };
    let ((mut plain, bytes), mut configured) = (peak_heap(ready_solver), ready_solver());

    vec![
        Contender::each("slidy, solve", bytes, puzzles.clone(), move |puzzle| {
            plain.solve(puzzle).expect("a solution").len_stm() as usize
        }),
        Contender::each("slidy, solve_with_config", bytes, puzzles.clone(), move |puzzle| {
            static LENGTH: AtomicU64 = AtomicU64::new(0);
            let record = |solution: Algorithm| {
                LENGTH.store(solution.len_stm(), Relaxed);
                ControlFlow::Continue(())
            };
            let config = SolverConfig {
                solution_callback: Some(Box::new(record)),
                ..SolverConfig::default()
            };
            configured.solve_with_config(puzzle, config).expect("a solution");
            LENGTH.load(Relaxed) as usize
        }),
        Contender::each("pathfinding A*, Manhattan", 0, cells[..500].to_vec(), a_star),
    ]
}

fn a_star(start: &Cells) -> usize {
    let neighbours = |&cells: &Cells| {
        let blank = rivals::blank_of(&cells);
        contest::moves(blank).map(move |(_, _, target)| {
            let mut next = cells;
            next.swap(blank, target);
            (next, 1)
        })
    };
    pathfinding::prelude::astar(start, neighbours, rivals::manhattan, |&cells| cells == GOAL)
        .map_or(0, |(_, length)| length)
}
