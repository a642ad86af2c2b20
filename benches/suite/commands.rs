//! The command, from process start to exit.

use std::path::Path;

use tilebase::{Board, Board15};

use super::Result;
use super::process::{Job, Programs, compare};

/// `check` against solving the same boards. Some answers are wrong, so its status is 1.
fn compare_grading(title: &str, programs: &Programs, records: &Path) -> Result<()> {
    let job = |name, arguments| Job::new(name, &programs.tilebase, arguments, records);
    let solving = job("tilebase --format csv", &["--format", "csv"][..]);
    let checking = job("tilebase check --format csv", &["check", "--format", "csv"]);
    compare(title, 5, &[solving, checking.ending_in(1)])
}

/// A board, and 80 legal moves that lead nowhere.
fn wrong_fifteen_record(seed: u64) -> String {
    let mut board = Board15::scrambled(seed);
    let mut record = format!("{},", Board15::scrambled(seed));
    for step in 0..80 {
        let choice = Board15::scrambled(1_000 * seed + step).blank();
        let direction = board.legal_moves().cycle().nth(choice).expect("a board has moves");
        board = board.slide(direction).expect("the move is legal");
        record.push(direction.letter());
    }
    record + "\n"
}

pub fn run(programs: &Programs, boards: &[Board]) -> Result<()> {
    let lines = |gap: &str| -> String {
        let line = |board: &Board| {
            board.to_string().chars().map(String::from).collect::<Vec<_>>().join(gap) + "\n"
        };
        boards.iter().map(line).collect()
    };
    let one = programs.file("one.txt", "2 3 4 1 5 x 7 6 8\n")?;
    let all = programs.file("all.txt", &lines(" "))?;
    let ours = |name: &str, arguments: &[&str], input| {
        Job::new(name, &programs.tilebase, arguments, input)
    };

    let starts = [
        Job::new("An empty Rust program", &programs.empty, &[], &one),
        ours("tilebase, a board on standard input", &[], &one),
        ours("tilebase 23415x768", &["23415x768"], &one),
        ours("tilebase hint 23415x768", &["hint", "23415x768"], &one),
        ours("tilebase scramble", &["scramble"], &one),
        ours("tilebase stats", &["stats"], &one),
    ];
    compare("One answer", 1_001, &starts)?;

    let batches = [
        ours("tilebase", &[], &all),
        Job::new("cat", "cat", &[], &all),
        Job::new("The contest program", &programs.contest, &[], &all),
        Job::new("The contest program, on one board", &programs.contest, &[], &one),
        ours("tilebase --goal blank-first", &["--goal", "blank-first"], &all),
        ours("tilebase --format csv", &["--format", "csv"], &all),
        ours("tilebase --format json", &["--format", "json"], &all),
        ours("tilebase list", &["list"], &one),
        ours("tilebase list --distance 20..25", &["list", "--distance", "20..25"], &one),
        ours(
            "tilebase scramble --distance 31 -n 2",
            &["scramble", "--distance", "31", "-n", "2"],
            &one,
        ),
        ours("tilebase scramble --distance 0", &["scramble", "--distance", "0"], &one),
    ];
    compare("All 181,440 boards", 41, &batches)?;

    let answers = |name: &str, slip: fn(usize, String) -> String| {
        let record = |(at, board): (usize, &Board)| {
            format!("{board},{}\n", slip(at, board.solve().unwrap_or_default().to_string()))
        };
        let rows: String = boards.iter().enumerate().map(record).collect();
        programs.file(name, &format!("board,answer\n{rows}"))
    };
    let mixed = answers("mixed.csv", |at, moves| if at % 2 == 0 { moves } else { moves + "ud" })?;
    let records = answers("records.csv", |_, moves| moves)?;
    let grading = [
        ours("tilebase --format json", &["--format", "json"], &records),
        ours("tilebase check", &["check"], &records),
        ours("tilebase check --format csv", &["check", "--format", "csv"], &records),
        ours("tilebase check --format json", &["check", "--format", "json"], &records),
        ours("tilebase check, half of them longer", &["check"], &mixed),
    ];
    compare("181,440 records with their answers", 11, &grading)?;
    let wrong = answers("wrong.csv", |at, moves| if at % 2 == 0 { moves } else { moves + "ul" })?;
    compare_grading("The same, to CSV, where half are wrong", programs, &wrong)?;
    let wrong: String = (0..40).map(wrong_fifteen_record).collect();
    let wrong = programs.file("wrong-4x4.csv", &format!("board,answer\n{wrong}"))?;
    compare_grading("40 random 4×4 boards, with wrong answers of 80 moves", programs, &wrong)?;

    let text = lines(" ");
    let tenfold = programs.file("10.txt", &text.repeat(10))?;
    let hundredfold = programs.file("100.txt", &text.repeat(100))?;
    let jobs = [
        Job::new("1.8 million", &programs.tilebase, &[], &tenfold),
        Job::new("18 million", &programs.tilebase, &[], &hundredfold),
    ];
    compare("Boards, plain", 5, &jobs)?;
    std::fs::remove_file(hundredfold)?;
    Ok(())
}
