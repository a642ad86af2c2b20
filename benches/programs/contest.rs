//! The contest program, with buffered input and output.

#[path = "../suite/contest.rs"]
mod contest;

use std::io::{self, BufRead, BufWriter, Write};

fn main() -> io::Result<()> {
    let answers = contest::search();
    let mut out = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines() {
        let mut cells = [0; 9];
        for (cell, word) in cells.iter_mut().zip(line?.split_whitespace()) {
            *cell = word.parse().unwrap_or(0);
        }
        writeln!(
            out,
            "{}",
            answers[contest::cantor_rank(&cells)].as_deref().unwrap_or("unsolvable")
        )?;
    }
    out.flush()
}
