//! Optimal solvers on the same boards, in the same run.

use std::fs;
use std::time::Instant;

use tilebase::{Engine, Puzzle};

use super::Result;

/// Gives the length of a shortest solution from a board to its goal.
pub type Solve = Box<dyn FnMut(&Puzzle, &Puzzle) -> usize>;

/// A solver's name, and what makes it ready to answer.
pub type Entrant = (&'static str, fn() -> Solve);

/// The boards of a file, or else so many seeded random ones.
pub fn boards(path: Option<&str>, goal: &Puzzle, count: usize) -> Result<Vec<Puzzle>> {
    match path {
        Some(path) => read(path, goal),
        None => {
            Engine::new().scrambles(goal, 0..=255, 1)?.take(count).map(|board| Ok(board?)).collect()
        }
    }
}

/// Prints each solver's times. Speeds are against the first.
pub fn run<'a>(
    title: &str,
    entrants: impl Iterator<Item = &'a Entrant>,
    boards: &[Puzzle],
    goal: &Puzzle,
) -> Result<()> {
    if boards.is_empty() {
        return Err("the file holds no board".into());
    }
    let mut rows = Vec::new();
    for (name, make) in entrants {
        let start = Instant::now();
        rows.push((name, make(), start.elapsed().as_secs_f64(), Vec::new()));
    }
    // The solvers take turns, so that the machine's changes of pace fall on all alike.
    for boards in boards.chunks(boards.len().div_ceil(10)) {
        let mut agreed = None;
        for (name, solve, _, times) in &mut rows {
            let timed = |board| {
                let start = Instant::now();
                let length = solve(board, goal);
                times.push(start.elapsed().as_secs_f64() * 1e6);
                length
            };
            let lengths: Vec<usize> = boards.iter().map(timed).collect();
            if *agreed.get_or_insert_with(|| lengths.clone()) != lengths {
                return Err(format!("{name} finds other lengths than the first solver").into());
            }
        }
    }
    println!(
        "\n| {} {title} | Ready in, s | Mean, µs | Slowest, µs | Speed against the first |",
        boards.len()
    );
    println!("| --- | ---: | ---: | ---: | ---: |");
    let mean = |times: &[f64]| times.iter().sum::<f64>() / times.len() as f64;
    for (name, _, ready, times) in &rows {
        let slowest = times.iter().copied().fold(0.0, f64::max);
        let speed = mean(&rows[0].3) / mean(times);
        println!("| {name} | {ready:.3} | {:.2} | {slowest:.0} | {speed:.1}× |", mean(times));
    }
    Ok(())
}

/// A board from each line, which may have other fields between tabs.
fn read(path: &str, goal: &Puzzle) -> Result<Vec<Puzzle>> {
    let board = |field: &str| {
        let cells: Option<Vec<u16>> =
            field.split_whitespace().map(|cell| cell.parse().ok()).collect();
        Puzzle::new(goal.size(), &cells?).ok().filter(|board| board.can_reach(goal))
    };
    let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let of_line = |(number, line): (usize, &str)| {
        let found = line.split('\t').find_map(board);
        found.ok_or_else(|| format!("{path}:{number}: no 4x4 board that can reach {goal}").into())
    };
    (1..).zip(text.lines()).map(of_line).collect()
}
