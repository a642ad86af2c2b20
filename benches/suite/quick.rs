//! Solutions that need not be the shortest: how long they are, and how soon they come.

use std::time::Instant;

use tilebase::{Engine, Metric, Puzzle, Size};

use super::Result;

/// A size, and how many boards to solve.
type Sample = (&'static str, usize);

const SQUARES: &[Sample] = &[
    ("4x4", 200),
    ("5x5", 100),
    ("6x6", 50),
    ("7x7", 50),
    ("8x8", 50),
    ("10x10", 50),
    ("20x20", 10),
    ("30x30", 5),
    ("50x50", 3),
    ("100x100", 3),
    ("255x255", 1),
];

const THIN: &[Sample] = &[("2x255", 1), ("4x100", 3), ("20x255", 1)];

const HARDER: &[Sample] = &[
    ("5x5", 100),
    ("6x6", 30),
    ("7x7", 20),
    ("8x8", 15),
    ("10x10", 15),
    ("20x20", 3),
    ("30x30", 2),
    ("50x50", 1),
    ("100x100", 1),
];

const PUSHED: &[Sample] =
    &[("4x4", 200), ("5x5", 100), ("7x7", 20), ("10x10", 15), ("20x20", 5), ("100x100", 1)];

/// A metric and an effort, and the samples for them.
const RUNS: [(Metric, u16, &[Sample]); 5] = [
    (Metric::Single, 1, SQUARES),
    (Metric::Single, 1, THIN),
    (Metric::Single, 10, HARDER),
    (Metric::Multi, 1, PUSHED),
    (Metric::Multi, 10, &[("5x5", 50)]),
];

pub fn run() -> Result<()> {
    println!(
        "\n| `--quick`, random boards | Metric | Effort | Mean moves | Mean, ms | Slowest, ms |"
    );
    println!("| --- | --- | ---: | ---: | ---: | ---: |");
    for (metric, effort, samples) in RUNS {
        for &(size, count) in samples {
            print_row(size.parse()?, count, metric, effort)?;
        }
    }
    Ok(())
}

fn print_row(size: Size, count: usize, metric: Metric, effort: u16) -> Result<()> {
    let engine = Engine::new().quick(true).metric(metric).effort(effort);
    let goal = Puzzle::standard(size);
    let mut moves = 0;
    let mut times = Vec::new();
    for board in Engine::new().scrambles(&goal, 0..=255, 1)?.take(count) {
        let board = board?;
        let start = Instant::now();
        let solution = engine.solve(&board, &goal)?.ok_or("a scramble is unsolvable")?;
        times.push(start.elapsed().as_secs_f64() * 1e3);
        moves += metric.length(solution.iter());
    }
    let moves = moves as f64 / count as f64;
    let mean = times.iter().sum::<f64>() / count as f64;
    let slowest = times.into_iter().fold(0.0, f64::max);
    println!("| {size}, {count} | {metric} | {effort} | {moves:.1} | {mean:.1} | {slowest:.1} |");
    Ok(())
}
