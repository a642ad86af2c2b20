//! The command, from process start to exit.

use tilebase::Board;

use super::Result;
use super::process::{Job, Programs, compare};

/// A name, the text before the boards, a board with `?` for each cell and `@` for its number, and
/// the text after the boards. The last form has no short cut, so it shows the grammar's own speed.
const FORMS: [(&str, &str, &str, &str); 8] = [
    ("Plain judge lines", "", "? ? ? ? ? ? ? ? ?\n", ""),
    ("Commas", "", "?,?,?,?,?,?,?,?,?\n", ""),
    ("Python lists", "", "[[?, ?, ?], [?, ?, ?], [?, ?, ?]]\n", ""),
    ("Three-line grids", "", "? ? ?\n? ? ?\n? ? ?\n\n", ""),
    ("CSV records", "id,board,level\n", "@,?????????,easy\n", ""),
    ("JSON Lines", "", "{\"id\":@,\"board\":\"?????????\",\"level\":\"easy\"}\n", ""),
    ("A JSON array", "[", "{\"id\":@,\"board\":[?,?,?,?,?,?,?,?,?]},", "{\"board\":\"sample\"}]"),
    ("Labelled lines", "", "Case @: ? ? ? ? ? ? ? ? ?\n", ""),
];

pub fn run(programs: &Programs, boards: &[Board]) -> Result<()> {
    let lines = |gap: &str| -> String {
        let line = |board: &Board| {
            board.to_string().chars().map(String::from).collect::<Vec<_>>().join(gap) + "\n"
        };
        boards.iter().map(line).collect()
    };
    let (one, all) =
        (programs.file("one.txt", "2 3 4 1 5 x 7 6 8\n")?, programs.file("all.txt", &lines(" "))?);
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

    let record = |board: &Board| format!("{board},{}\n", board.solve().unwrap_or_default());
    let records: String =
        ["board,answer\n".into()].into_iter().chain(boards.iter().map(record)).collect();
    let records = programs.file("records.csv", &records)?;
    let grading = [
        ours("tilebase --format json", &["--format", "json"], &records),
        ours("tilebase check", &["check"], &records),
        ours("tilebase check --format csv", &["check", "--format", "csv"], &records),
        ours("tilebase check --format json", &["check", "--format", "json"], &records),
    ];
    compare("181,440 records with their answers", 11, &grading)?;

    let text = lines(" ");
    let (tenfold, hundredfold) =
        (programs.file("10.txt", &text.repeat(10))?, programs.file("100.txt", &text.repeat(100))?);
    let jobs = [
        Job::new("1.8 million", &programs.tilebase, &[], &tenfold),
        Job::new("18 million", &programs.tilebase, &[], &hundredfold),
    ];
    compare("Boards, plain", 5, &jobs)?;
    std::fs::remove_file(hundredfold)?;

    for (title, times, rounds) in [("181,440", 1, 11), ("1.8 million", 10, 3)] {
        let mut jobs = Vec::new();
        for (at, (name, start, form, end)) in FORMS.into_iter().enumerate() {
            let written = |(id, board): (usize, &Board)| {
                let mut cells = board.cells().into_iter().map(|tile| char::from(b'0' + tile));
                let form = form.replace('@', &id.to_string());
                form.chars()
                    .map(|c| if c == '?' { cells.next().unwrap_or(c) } else { c })
                    .collect::<String>()
            };
            let text: String = boards.iter().enumerate().map(written).collect();
            let file = programs
                .file(&format!("form-{at}.txt"), &[start, &text.repeat(times), end].concat())?;
            jobs.push(Job::new(name, &programs.tilebase, &[], &file));
        }
        compare(&format!("{title} boards, by form"), rounds, &jobs)?;
    }
    Ok(())
}
