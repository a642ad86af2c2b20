//! The benchmarks. Arguments choose among `calls`, `commands`, `tables` and `build`; with none, all
//! run. `--chart FILE` also draws the calls' bytes against their time.

mod build_time;
mod calls;
mod chart;
mod commands;
pub mod contest;
mod heap;
mod process;
pub mod rivals;
mod tables;

use std::path::Path;

pub use calls::Contender;
#[allow(unused_imports, reason = "only the peers measure their own heap")]
pub use heap::peak_heap;
use tilebase::Board;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// `peers` is given the boards, and returns more contenders. Ratios are against the fastest.
pub fn run(root: &Path, peers: fn(&'static [Board]) -> Vec<Contender>) -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let is_named = |part: &str| arguments.iter().any(|argument| argument == part);
    let is_chosen = |part: &str| {
        is_named(part) || !["calls", "commands", "tables", "build"].into_iter().any(is_named)
    };
    let boards: &[Board] = tilebase::Solver::default().scrambles(.., 1).collect::<Vec<_>>().leak();

    if is_chosen("calls") {
        let rows = calls::run(boards, peers(boards));
        if let Some(path) = arguments.iter().skip_while(|argument| *argument != "--chart").nth(1) {
            std::fs::write(path, chart::draw(&rows))?;
        }
    }
    let scratch = root.join("target/compare");
    std::fs::create_dir_all(&scratch)?;
    if is_chosen("commands") {
        commands::run(&process::Programs::build(root, &scratch)?, boards)?;
    }
    if is_chosen("tables") {
        tables::run(&process::Programs::build(root, &scratch)?)?;
    }
    if is_chosen("build") {
        build_time::run(root, &scratch)?;
    }
    Ok(())
}
