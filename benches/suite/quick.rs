//! Solutions that need not be the shortest: how long they are, and how soon they come.

use std::time::Instant;

use tilebase::{Engine, Puzzle, Size};

use super::Result;

/// A side, how many boards to solve, and the mean of the shortest solutions if it is known. For 5×5
/// that is over Korf and Felner's 50 random boards.
const SIZES: [(usize, usize, Option<f64>); 4] =
    [(5, 100, Some(100.78)), (10, 50, None), (100, 3, None), (255, 1, None)];

pub fn run() -> Result<()> {
    println!("\n| `--quick` | Mean moves | Against the shortest | Mean, ms | Slowest, ms |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    let engine = Engine::new().quick(true);
    for (side, count, shortest) in SIZES {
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
        let ratio = shortest.map_or("unknown".into(), |least| format!("{:.2}×", moves / least));
        println!(
            "| {side}×{side}, {count} random | {moves:.0} | {ratio} | {mean:.1} | {slowest:.1} |"
        );
    }
    Ok(())
}
