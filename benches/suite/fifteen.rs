//! The 15-puzzle: optimal solvers on one thread, and the command.

use std::fs;
use std::num::NonZero;
use std::time::Instant;

use tilebase::table::PatternTable;
use tilebase::{Engine, NamedGoal, Puzzle, Size, VectorPath};

use super::Result;
use super::process::{Job, Programs, compare, run_once};

const RANDOM_BOARDS: usize = 200;

/// Gives the length of a shortest solution from a board to its goal.
pub type Solve = Box<dyn FnMut(&Puzzle, &Puzzle) -> usize>;

/// A solver's name, and what makes it ready to answer.
pub type Entrant = (&'static str, fn() -> Solve);

const PATHS: [(VectorPath, Entrant); 3] = [
    (VectorPath::Avx512, ("Embedded tables, AVX-512", || on_path(VectorPath::Avx512))),
    (VectorPath::Avx2, ("Embedded tables, AVX2", || on_path(VectorPath::Avx2))),
    (VectorPath::Portable, ("Embedded tables, portable", || on_path(VectorPath::Portable))),
];

const FROM_FILE: Entrant = ("The large table, in memory", || {
    solver(Engine::new().with_table(PatternTable::build(|_, _| {})).expect("a sound table"))
});

fn on_path(path: VectorPath) -> Solve {
    solver(Engine::new().with_vector_path(path))
}

fn solver(engine: Engine) -> Solve {
    let engine = engine.with_threads(NonZero::<usize>::MIN);
    Box::new(move |board, goal| {
        engine.solve(board, goal).expect("no limit").expect("solvable").len()
    })
}

/// Solves the boards of a file, or seeded random ones. Speeds are against the first solver.
pub fn solve(peers: &[Entrant], path: Option<&str>, goal: NamedGoal) -> Result<()> {
    let goal = Puzzle::goal(Size::FIFTEEN_PUZZLE, goal);
    let boards = match path {
        Some(path) => read(path, &goal)?,
        None => Engine::new()
            .scrambles(&goal, 0..=255, 1)?
            .take(RANDOM_BOARDS)
            .collect::<std::result::Result<_, _>>()?,
    };
    if boards.is_empty() {
        return Err("the file holds no board".into());
    }
    let mut rows = Vec::new();
    let paths = PATHS.iter().filter(|(path, _)| path.is_available()).map(|(_, entrant)| entrant);
    for (name, make) in peers.iter().chain(paths).chain([&FROM_FILE]) {
        let start = Instant::now();
        rows.push((name, make(), start.elapsed().as_secs_f64(), Vec::new()));
    }
    // The solvers take turns, so that the machine's changes of pace fall on all alike.
    for boards in boards.chunks(20) {
        let mut agreed = None;
        for (name, solve, _, times) in &mut rows {
            let timed = |board| {
                let start = Instant::now();
                let length = solve(board, &goal);
                times.push(start.elapsed().as_secs_f64() * 1e3);
                length
            };
            let lengths: Vec<usize> = boards.iter().map(timed).collect();
            if *agreed.get_or_insert_with(|| lengths.clone()) != lengths {
                return Err(format!("{name} finds other lengths than the first solver").into());
            }
        }
    }
    println!(
        "\n| {} 4×4 boards | Ready in, s | Mean, ms | Slowest, ms | Speed against the first |",
        boards.len()
    );
    println!("| --- | ---: | ---: | ---: | ---: |");
    let mean = |times: &[f64]| times.iter().sum::<f64>() / times.len() as f64;
    for (name, _, ready, times) in &rows {
        let (slowest, speed) =
            (times.iter().copied().fold(0.0, f64::max), mean(&rows[0].3) / mean(times));
        println!("| {name} | {ready:.2} | {:.2} | {slowest:.1} | {speed:.1}× |", mean(times));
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

pub fn commands(programs: &Programs) -> Result<()> {
    let path = programs.scratch.join("4x4.table");
    let file = path.to_str().ok_or("the path is not UTF-8")?;
    let (small, easy, hard) = (
        programs.file("one.txt", "2 3 4 1 5 x 7 6 8\n")?,
        programs.file("easy.txt", "2 3 4 0 1 5 7 8 9 6 10 12 13 14 11 15\n")?,
        programs.file("hard.txt", "0 12 9 13 15 11 10 14 3 7 5 6 4 8 2 1\n")?,
    );
    let ours = |name: &str, arguments: &[&str], input| {
        Job::new(name, &programs.tilebase, arguments, input)
    };
    let making = [
        ours("table build --size 4x4", &["table", "build", "--size", "4x4", "-o", file], &small),
        ours("table verify", &["table", "verify", file], &small),
    ];
    run_once("The 4×4 table", &making)?;
    println!("\nThe file has {} bytes.", fs::metadata(&path)?.len());
    let starts = [
        ours("3×3", &[], &small),
        ours("4×4, 9 moves", &[], &easy),
        ours("4×4, 9 moves, from the file", &["--table", file], &easy),
    ];
    compare("One easy answer", 501, &starts)?;
    let hardest = [
        ours("Embedded tables", &["--timeout", "0"], &hard),
        ours("From the file", &["--timeout", "0", "--table", file], &hard),
    ];
    run_once("A board of 80 moves", &hardest)
}
