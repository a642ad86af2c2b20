//! The benchmarks. Arguments choose among `calls`, `commands`, `reading`, `tables`, `fifteen`,
//! `fifteen-commands`, `multi`, `lookup`, `quick` and `build`; with none, all run.
//!
//! `--chart FILE` also draws the calls' bytes against their time. `--boards FILE` gives `fifteen` and `multi`
//! their 4×4 boards, one a line, and `--blank-first` gives the first that goal. `--against FOLDER` gives `build`
//! another checkout to compare with.

mod build_time;
mod calls;
mod chart;
mod commands;
pub mod contest;
mod fifteen;
mod heap;
mod lookup;
mod process;
mod quick;
pub mod race;
mod reading;
pub mod rivals;
mod tables;

use std::path::Path;

pub use calls::Contender;
#[allow(unused_imports, reason = "only the peers measure their own heap")]
pub use heap::peak_heap;
use tilebase::{Board, NamedGoal};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const PARTS: [&str; 10] = [
    "calls",
    "commands",
    "reading",
    "tables",
    "fifteen",
    "fifteen-commands",
    "multi",
    "lookup",
    "quick",
    "build",
];

/// `peers` is given the 3×3 boards, and returns more contenders. Ratios are against the fastest.
#[allow(dead_code, reason = "the peers have a 4×4 solver too")]
pub fn run(root: &Path, peers: fn(&'static [Board]) -> Vec<Contender>) -> Result<()> {
    run_with(root, peers, Solvers::default())
}

/// Other people's optimal solvers.
#[derive(Default)]
pub struct Solvers<'a> {
    pub fifteen: &'a [race::Entrant],
    /// For 4×4, and for 3×3.
    pub multi: [&'a [race::Entrant]; 2],
}

/// [`run`], with more solvers.
pub fn run_with(
    root: &Path,
    peers: fn(&'static [Board]) -> Vec<Contender>,
    solvers: Solvers<'_>,
) -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let is_named = |part: &str| arguments.iter().any(|argument| argument == part);
    let is_chosen = |part: &str| is_named(part) || !PARTS.into_iter().any(is_named);
    let value_of = |option: &str| {
        arguments.iter().map(String::as_str).skip_while(|&argument| argument != option).nth(1)
    };
    let boards: &[Board] = tilebase::Solver::default().scrambles(.., 1).collect::<Vec<_>>().leak();

    if is_chosen("calls") {
        let rows = calls::run(boards, peers(boards));
        if let Some(path) = value_of("--chart") {
            std::fs::write(path, chart::draw(&rows))?;
        }
    }
    let scratch = root.join("target/compare");
    std::fs::create_dir_all(&scratch)?;
    if is_chosen("commands") {
        commands::run(&process::Programs::build(root, &scratch)?, boards)?;
    }
    if is_chosen("reading") {
        reading::run(&process::Programs::build(root, &scratch)?, boards)?;
    }
    if is_chosen("tables") {
        tables::run(&process::Programs::build(root, &scratch)?)?;
    }
    if is_chosen("fifteen") {
        let goal =
            if is_named("--blank-first") { NamedGoal::BlankFirst } else { NamedGoal::Standard };
        fifteen::solve(solvers.fifteen, value_of("--boards"), goal)?;
    }
    if is_chosen("fifteen-commands") {
        fifteen::commands(&process::Programs::build(root, &scratch)?)?;
    }
    if is_chosen("multi") {
        fifteen::solve_multi(solvers.multi, value_of("--boards"))?;
    }
    if is_chosen("lookup") {
        lookup::run()?;
    }
    if is_chosen("quick") {
        quick::run()?;
    }
    if is_chosen("build") {
        build_time::run(root, &scratch, value_of("--against"))?;
    }
    Ok(())
}
