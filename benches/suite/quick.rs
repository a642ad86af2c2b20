//! Solutions that need not be the shortest: how long they are, and how soon they come.

use std::time::Instant;

use tilebase::{Engine, Puzzle, Size};

use super::Result;

/// A side, and how many boards to solve.
const SIZES: [(usize, usize); 9] =
    [(4, 200), (5, 100), (6, 50), (7, 50), (8, 50), (10, 50), (20, 10), (100, 3), (255, 1)];

/// A side, and how many boards to solve again with [`MORE_EFFORT`].
const HARDER_SIZES: [(usize, usize); 5] = [(5, 100), (6, 30), (7, 20), (8, 15), (10, 15)];

const MORE_EFFORT: u16 = 10;

pub fn run() -> Result<()> {
    println!("\n| `--quick`, random boards | Effort | Mean moves | Mean, ms | Slowest, ms |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    for (side, count) in SIZES {
        print_row(side, count, 1)?;
    }
    for (side, count) in HARDER_SIZES {
        print_row(side, count, MORE_EFFORT)?;
    }
    Ok(())
}

fn print_row(side: usize, count: usize, effort: u16) -> Result<()> {
    let engine = Engine::new().quick(true).effort(effort);
    let goal = Puzzle::standard(Size::new(side, side)?);
    let (mut moves, mut total, mut slowest) = (0, 0.0, 0.0_f64);
    for board in engine.scrambles(&goal, 0..=255, 1)?.take(count) {
        let (board, start) = (board?, Instant::now());
        let solution = engine.solve(&board, &goal)?.ok_or("a scramble is unsolvable")?;
        let milliseconds = start.elapsed().as_secs_f64() * 1e3;
        moves += solution.len();
        (total, slowest) = (total + milliseconds, slowest.max(milliseconds));
    }
    let (moves, mean) = (moves as f64 / count as f64, total / count as f64);
    println!("| {side}×{side}, {count} | {effort} | {moves:.1} | {mean:.1} | {slowest:.1} |");
    Ok(())
}
