//! The 3×4 table file.

use std::hint::black_box;
use std::time::Instant;

use tilebase::Grid;
use tilebase::table::{GridSolver, Table};

use super::Result;
use super::process::{Job, Programs, compare, run_once};

pub fn run(programs: &Programs) -> Result<()> {
    let path = programs.scratch.join("3x4.table");
    let file = path.to_str().ok_or("the path is not UTF-8")?;
    let small = programs.file("one.txt", "2 3 4 1 5 x 7 6 8\n")?;
    let large = programs.file("3x4.txt", "11 10 9 8 7 6 5 4 3 1 2 x\n")?;
    let ours = |name: &str, arguments: &[&str], input| {
        Job::new(name, &programs.tilebase, arguments, input)
    };
    let making = [
        ours("table build --size 3x4", &["table", "build", "--size", "3x4", "-o", file], &small),
        ours("table verify", &["table", "verify", file], &small),
    ];
    run_once("The 3×4 table", &making)?;
    compare(
        "One answer",
        501,
        &[ours("3×3", &[], &small), ours("3×4, from the file", &["--table", file], &large)],
    )?;

    let bytes = std::fs::read(&path)?;
    let solver = GridSolver::from(Table::from_bytes(&bytes)?);
    let boards: Vec<Grid> =
        solver.scrambles(.., 1).take(200_000).collect::<std::result::Result<_, _>>()?;
    let start = Instant::now();
    for &board in &boards {
        black_box(solver.solve(board)?);
    }
    let microseconds = start.elapsed().as_secs_f64() * 1e6 / boards.len() as f64;

    let mut slowest = (0.0, 0);
    for distance in 0..solver.histogram().len() as u8 {
        let start = Instant::now();
        for seed in 0..10 {
            black_box(solver.scrambles(distance..=distance, seed).next().transpose()?);
        }
        let milliseconds = start.elapsed().as_secs_f64() * 1e3 / 10.0;
        slowest = if milliseconds > slowest.0 { (milliseconds, distance) } else { slowest };
    }
    println!(
        "\nThe file has {} bytes. A random board takes {microseconds:.2} µs to solve.",
        bytes.len()
    );
    println!("A scramble takes longest at distance {}: {:.1} ms.", slowest.1, slowest.0);
    Ok(())
}
