//! The yardstick of `targets.py`. For each goal on standard input, it solves every board that can
//! reach it, and prints the seconds that took and the total of the lengths.

use std::error::Error;
use std::io;
use std::time::Instant;

use tilebase::{Board, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    for goal in io::stdin().lines() {
        let solver = Solver::new(goal?.parse()?);
        let boards: Vec<Board> = solver.boards(..).collect();
        let mut solutions = vec![None; boards.len()];
        // Once untimed, so that no page is first touched on the clock.
        solver.solve_many(&boards, &mut solutions);
        let start = Instant::now();
        solver.solve_many(&boards, &mut solutions);
        let seconds = start.elapsed().as_secs_f64();
        let moves: usize = solutions.iter().flatten().map(|solution| solution.len()).sum();
        println!("{seconds} {moves}");
    }
    Ok(())
}
