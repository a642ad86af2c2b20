//! The 15-puzzle: optimal solvers on one thread, and the command, with the 24-puzzle too.

use std::fs;
use std::num::NonZero;
use std::sync::LazyLock;

use tilebase::table::PatternTable;
use tilebase::{Engine, Metric, NamedGoal, Puzzle, Size, VectorPath};

use super::Result;
use super::process::{Job, Programs, compare, run_once};
use super::race::{self, Entrant, Solve};

/// Instance 40 of Korf and Felner's 24-puzzles.
const KORF_FELNER_40: &str = "2 17 4 13 7 12 10 3 0 16 21 24 8 5 18 20 15 19 14 9 22 11 6 1 23\n";

const PATHS: [(VectorPath, Entrant); 3] = [
    (VectorPath::Avx512, ("Embedded tables, AVX-512", || on_path(VectorPath::Avx512))),
    (VectorPath::Avx2, ("Embedded tables, AVX2", || on_path(VectorPath::Avx2))),
    (VectorPath::Portable, ("Embedded tables, portable", || on_path(VectorPath::Portable))),
];

const FROM_FILE: Entrant = ("The large table, in memory", || {
    solver(
        Engine::new().with_table(PatternTable::build(|_, _| {})).expect("a sound table"),
        Metric::Single,
    )
});

fn on_path(path: VectorPath) -> Solve {
    solver(Engine::new().with_vector_path(path), Metric::Single)
}

/// The table is built on the first call.
fn with_multi_table() -> Engine {
    static TABLE: LazyLock<Vec<u8>> = LazyLock::new(|| {
        PatternTable::build_for(Size::FIFTEEN_PUZZLE, Metric::Multi, |_, _| {}).expect("memory")
    });
    Engine::new().with_table(&*TABLE).expect("a sound table")
}

fn solver(engine: Engine, metric: Metric) -> Solve {
    let engine = engine.metric(metric).with_threads(NonZero::<usize>::MIN);
    Box::new(move |board, goal| {
        metric.length(engine.solve(board, goal).expect("no limit").expect("solvable").iter())
    })
}

/// Solves the boards of a file, or seeded random ones.
pub fn solve(peers: &[Entrant], path: Option<&str>, goal: NamedGoal) -> Result<()> {
    let goal = Puzzle::goal(Size::FIFTEEN_PUZZLE, goal);
    let paths = PATHS.iter().filter(|(path, _)| path.is_available()).map(|(_, entrant)| entrant);
    race::run(
        "4×4 boards",
        peers.iter().chain(paths).chain([&FROM_FILE]),
        &race::boards(path, &goal, 200)?,
        &goal,
    )
}

/// The same in the multi-tile metric, and then on seeded 3×3 boards. `peers` are for 4×4 and for 3×3.
pub fn solve_multi(peers: [&[Entrant]; 2], path: Option<&str>) -> Result<()> {
    let goal = Puzzle::standard(Size::FIFTEEN_PUZZLE);
    let ours: [Entrant; 2] = [
        ("The table, in memory", || solver(with_multi_table(), Metric::Multi)),
        ("The same, any shortest", || solver(with_multi_table().any_shortest(true), Metric::Multi)),
    ];
    race::run(
        "4×4 boards, multi-tile",
        peers[0].iter().chain(&ours),
        &race::boards(path, &goal, 100)?,
        &goal,
    )?;
    let goal = Puzzle::standard(Size::EIGHT_PUZZLE);
    let embedded: Entrant = ("Embedded tables", || solver(Engine::new(), Metric::Multi));
    race::run(
        "3×3 boards, multi-tile",
        peers[1].iter().chain([&embedded]),
        &race::boards(None, &goal, 181_440)?,
        &goal,
    )
}

pub fn commands(programs: &Programs) -> Result<()> {
    let path = programs.scratch.join("4x4.table");
    let file = path.to_str().ok_or("the path is not UTF-8")?;
    let small = programs.file("one.txt", "2 3 4 1 5 x 7 6 8\n")?;
    let easy = programs.file("easy.txt", "2 3 4 0 1 5 7 8 9 6 10 12 13 14 11 15\n")?;
    let hard = programs.file("hard.txt", "0 12 9 13 15 11 10 14 3 7 5 6 4 8 2 1\n")?;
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
    run_once("A board of 80 moves", &hardest)?;
    twenty_four(programs)
}

fn twenty_four(programs: &Programs) -> Result<()> {
    let path = programs.scratch.join("5x5.table");
    let file = path.to_str().ok_or("the path is not UTF-8")?;
    let board = programs.file("5x5.txt", KORF_FELNER_40)?;
    let ours =
        |name: &str, arguments: &[&str]| Job::new(name, &programs.tilebase, arguments, &board);
    let jobs = [
        ours("table build --size 5x5", &["table", "build", "--size", "5x5", "-o", file]),
        ours("table verify", &["table", "verify", file]),
        ours("A board of 82 moves", &["--timeout", "0", "--goal", "blank-first", "--table", file]),
    ];
    run_once("The 5×5 table", &jobs)
}
