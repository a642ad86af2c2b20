//! The benchmark suite, with other people's crates beside ours.
//!
//! `slidy` names a size by width and then height, so its `Puzzle4x3` is our 3x4.

#[path = "../suite/mod.rs"]
mod suite;

use std::array;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use slidy::algorithm::algorithm::Algorithm;
use slidy::puzzle::small::{Puzzle3x3, Puzzle4x4};
use slidy::solver::config::SolverConfig;
use slidy::solver::solver::Solver;
use slidy::solver::{Solver3x3Mtm, Solver3x3Stm, Solver4x4Mtm, Solver4x4Stm};
use suite::contest::{self, Cells, GOAL};
use suite::race::Solve;
use suite::{Contender, Solvers, peak_heap, rivals};
use tilebase::{Board, Puzzle};

fn main() -> suite::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
    let solvers = Solvers {
        fifteen: &[("slidy", slidy_4x4)],
        multi: [&[("slidy", slidy_multi_4x4)], &[("slidy", slidy_multi_3x3)]],
    };
    suite::run_with(&root, peers, solvers)
}

fn cells_of<const LEN: usize>(board: &Puzzle) -> [u8; LEN] {
    let mut cells = board.cells();
    array::from_fn(|_| cells.next().expect("a board of that size") as u8)
}

fn slidy_multi_3x3() -> Solve {
    let mut solver = Solver3x3Mtm::default();
    Box::new(move |board, _| {
        let puzzle: Puzzle3x3 = cells_of::<9>(board).try_into().expect("a board");
        solver.solve(&puzzle).expect("a solution").len_mtm() as usize
    })
}

fn slidy_multi_4x4() -> Solve {
    let mut solver = Solver4x4Mtm::default();
    Box::new(move |board, _| {
        let puzzle: Puzzle4x4 = cells_of::<16>(board).try_into().expect("a board");
        solver.solve(&puzzle).expect("a solution").len_mtm() as usize
    })
}

fn slidy_4x4() -> Solve {
    let mut solver = Solver4x4Stm::default();
    let mut solve = move |cells: [u8; 16]| {
        let puzzle: Puzzle4x4 = cells.try_into().expect("a board");
        solver.solve(&puzzle).expect("a solution").len_stm() as usize
    };
    // Its first solve builds its tables.
    solve([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15]);
    Box::new(move |board, goal| {
        let cells = cells_of::<16>(board);
        // It knows only the standard goal, which is the other after a half turn and a renaming.
        solve(array::from_fn(
            |at| if goal.is_solved() { cells[at] } else { (16 - cells[15 - at]) % 16 },
        ))
    })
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
    let (mut plain, bytes) = peak_heap(ready_solver);
    let mut configured = ready_solver();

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
