//! The 15-puzzle by lookup, beside the search over the embedded tables.

use std::hint::black_box;
use std::time::Instant;

use tilebase::{Board15, Engine, Puzzle};

use super::Result;

const BOARDS: u64 = 200;

/// For each board that is searched, this many are looked up, so that the clock can time them.
const LOOKUPS_A_SEARCH: u64 = 500;

pub fn run() -> Result<()> {
    let engine = Engine::new();
    let goal = Puzzle::from(Board15::STANDARD);
    let [mut search, mut whole, mut hints] = [Tally::default(); 3];
    // The three take turns, so that the machine's changes of pace fall on all alike.
    for turn in 0..BOARDS {
        let seeds = turn * LOOKUPS_A_SEARCH..(turn + 1) * LOOKUPS_A_SEARCH;
        let boards = Vec::from_iter(seeds.map(Board15::scrambled));
        search.time(&boards[..1], |board| Some(engine.solve(&board.into(), &goal).ok()??.len()))?;
        whole.time(&boards, |board| Some(board.quick_solution()?.count()))?;
        hints.time(&boards[..10], hint_by_hint)?;
    }
    println!(
        "\n| Random 4×4 boards | Boards | Mean moves | µs a board | Speed against the first |"
    );
    println!("| --- | ---: | ---: | ---: | ---: |");
    for (name, tally) in [
        ("The embedded search", search),
        ("`Board15::quick_solution`", whole),
        ("`Board15::quick_move`, move by move", hints),
    ] {
        let boards = tally.boards;
        let moves = tally.moves as f64 / tally.boards as f64;
        let micros = tally.mean_seconds() * 1e6;
        let speed = search.mean_seconds() / tally.mean_seconds();
        println!("| {name} | {boards} | {moves:.1} | {micros:.1} | {speed:.0}× |");
    }
    Ok(())
}

fn hint_by_hint(mut board: Board15) -> Option<usize> {
    let mut moves = 0;
    while let Some(hint) = board.quick_move() {
        board = board.slide(hint)?;
        moves += 1;
    }
    Some(moves)
}

#[derive(Clone, Copy, Default)]
struct Tally {
    boards: usize,
    moves: usize,
    seconds: f64,
}

impl Tally {
    fn time(&mut self, boards: &[Board15], solve: impl Fn(Board15) -> Option<usize>) -> Result<()> {
        let start = Instant::now();
        for &board in boards {
            self.moves += solve(black_box(board)).ok_or("a board was not solved")?;
        }
        self.seconds += start.elapsed().as_secs_f64();
        self.boards += boards.len();
        Ok(())
    }

    fn mean_seconds(self) -> f64 {
        self.seconds / self.boards as f64
    }
}
