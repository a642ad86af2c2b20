//! The judge's job: input, batches, errors and pipes.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use tilebase::Board;

use crate::run::{BINARY, Folder, SAMPLE, SOLUTION, finish, run};

#[test]
fn boards_come_from_standard_input_arguments_or_files() {
    run("", " 2  3  4  1  5  x  7  6  8 \n").prints(&[SOLUTION]);
    run("", "12345678x\n21345678x").ends(0, &["", "unsolvable"], "pass --pairs");
    run("", "").ends(0, &[], "the input is empty");
    for arguments in
        [SAMPLE, "solve 2 3 4 1 5 - 7 6 8", "sample", "234 15x 768", "[[2,3,4], [1,5,0], [7,6,8]]"]
    {
        run(arguments, "").prints(&[SOLUTION]);
    }
    run("--format length -12345678 12/x3 1234567x8", "").prints(&["22", "1", "1"]);
    let folder = Folder::new().with("a.txt", "1234567x8").with("2 b", "3\n1 2 3\n4 5 0\n7 8 6\n");
    finish(folder.command(BINARY).args(["a.txt", "-", "2 b"]), SAMPLE)
        .prints(&["r", SOLUTION, "d"]);
}

#[test]
fn a_whole_batch_gets_the_librarys_answers() {
    let boards: Vec<Board> = (0..Board::ARRANGEMENTS).filter_map(Board::from_rank).collect();
    let input: String = boards.iter().map(|board| format!("{board}\n")).collect();
    let moves = boards
        .iter()
        .map(|board| board.solve().map_or("unsolvable".into(), |solution| solution.to_string()));
    assert!(run("", &input).out.lines().eq(moves));
    let lengths = boards.iter().map(|board| board.distance().map_or(-1, i32::from).to_string());
    assert!(run("--format length", &input).out.lines().eq(lengths));
}

#[test]
fn a_bad_board_is_invalid_and_the_batch_goes_on() {
    for (bad, cause) in [
        ("1 2 3 4 5 5 7 8 x", "tile 5 appears twice"),
        ("1 2 3 4 5 6 7 x", "found 8 cells"),
        ("1 2 3 4 5 6 7 q x", "\"q\" is not"),
    ] {
        let outcome =
            Folder::new().with("in.txt", format!("1234567x8\n{bad}\n{SAMPLE}\n")).run("in.txt", "");
        outcome.ends(2, &["r", "invalid", SOLUTION], &format!("tilebase: in.txt: line 2: {cause}"));
    }
    run("", "hello world\n").ends(
        2,
        &["invalid"],
        "standard input: line 1: the input ends without a board",
    );
}

#[test]
fn what_is_neither_board_nor_file_is_told_both() {
    run("11345678x", "")
        .refuses("\"11345678x\" is not a file that exists, and not a board: tile 1 appears twice");
    run("--goal Spiral hint sample", "").refuses("options go after the command");
    run("zigzag", "").refuses("is not a file that exists, and not a board: expected cells");
    Folder::new().with("hints", "1234567x8").run("hints standard", "").ends(
        2,
        &["r"],
        "cannot be mixed",
    );
    run("sample 11345678x sample", "").refuses(": \"11345678x\" is not a file");
    run("1 2 3 4", "").refuses(": \"1 2 3 4\" is not a file");
    run("--pairs sample", "").refuses("tilebase: the board has no goal after it");
    let folder = Folder::new().with("a", "1234567x8").with("sample", "1234567x8");
    folder.run("gone a", "").ends(2, &["r"], "\"gone\" is not a file that exists");
    folder.run("a 12345678x", "").ends(2, &["r"], "boards cannot be mixed with files");
    folder.run("sample", "").ends(0, &[SOLUTION], "for the file, write ./sample");
    folder.run("./sample", "").prints(&["r"]);
    #[cfg(unix)]
    folder.run("/ a", "").ends(2, &["r"], "/: Is a directory");
}

#[test]
fn messages_never_echo_control_characters() {
    for outcome in [
        run("\x1b[2Jgone", ""),
        run("--prefer \x07", ""),
        run("--goal \x07", ""),
        run("--table \x07", ""),
        run("", "1 2 \x07"),
    ] {
        assert!(outcome.status == 2 && outcome.err.contains("\\u{"), "{outcome:?}");
        assert!(!outcome.err.contains(|c: char| c.is_control() && c != '\n'), "{outcome:?}");
    }
}

#[test]
fn a_title_is_a_note_and_a_doubt_is_a_fault() {
    run("", "Boards\nsample").ends(0, &[SOLUTION], "line 1: skipped \"Boards\" as a title");
    run("", "Boards\n2\nsample").ends(
        2,
        &[SOLUTION],
        "line 2: the count says 2, but the input holds 1",
    );
    run("", "0,1,2,3,4,5,6,7,8\nsample").refuses("--skip 1");
    run("--skip 0 --format length", "0,1,2,3,4,5,6,7,8\nsample").ends(
        0,
        &["22", "19"],
        "pass --pairs",
    );
    run("--skip 1", "0,1,2,3,4,5,6,7,8\nsample").prints(&[SOLUTION]);
}

#[test]
fn goals_orders_and_all_solutions() {
    run("--goal spiral 283104765 12345678x", "").prints(&["uldr", "unsolvable"]);
    run("--pairs --prefer dlru", "2\n12X453786\n12345678X\n564178X23\n7568X4123\n")
        .prints(&["dd", "urrulldr"]);
    run("--pairs", "11345678x spiral\n2831x4765 spiral\n123/4x5 sample\nsample").ends(
        2,
        &["invalid", "uldr", "invalid", "invalid"],
        "line 3: the board is 2x3, but its goal is 3x3",
    );
    run("--all", "x1/32\n21345678x\n11345678x\nx3/21").ends(
        2,
        &["rd", "--", "unsolvable", "--", "invalid", "--", "druldr", "rdlurd"],
        "line 3",
    );
    assert_eq!(run("--all --format json hardest-1 hardest-2", "").json().len(), 80);
    run("--goal 12345678 sample", "").refuses("--goal takes a board");
    run("--goal 11345678x 23415x768", "").refuses(r#""2" is not a tile of the goal"#);
    run("--prefer uudl sample", "").refuses("each once");
    run("--pairs --goal spiral", "").refuses("cannot be used with");
}

#[test]
fn each_line_is_answered_while_the_input_is_open() {
    for (arguments, line, answer) in [
        (&[][..], "2 3 4 1 5 x 7 6 8\n", SOLUTION),
        (&["hint", "--format=json"], "2 3 4\n1 5 x\n7 6 8\n", SAMPLE),
    ] {
        let folder = Folder::new();
        let mut child = folder.command(BINARY).args(arguments).spawn().unwrap();
        let (mut stdin, stdout) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
        for _ in 0..3 {
            stdin.write_all(line.as_bytes()).unwrap();
            assert!(answers.recv_timeout(Duration::from_secs(60)).unwrap().contains(answer));
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = Folder::new().with("many", "23415x768\n".repeat(100_000));
    for arguments in [&["many"][..], &["list"], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        finish(folder.command(BINARY).args(arguments).stdout(writer), "").prints(&[]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_reported() {
    for arguments in [&[SAMPLE][..], &["stats"], &["completions", "bash"], &["--version"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        finish(Folder::new().command(BINARY).args(arguments).stdout(full), "")
            .refuses("cannot write to standard output: No space left");
    }
}

#[test]
fn help_has_examples_that_work() {
    let help = run("--help", "").out;
    let examples: Vec<&str> = help
        .lines()
        .filter_map(|line| line.strip_prefix("  tilebase ")?.split("  ").next())
        .collect();
    assert!(examples.len() >= 6, "{help}");
    for example in examples {
        let outcome = run(&example.replace('\'', ""), "");
        assert!(outcome.status == 0 && !outcome.out.is_empty(), "{example}: {outcome:?}");
    }
    assert!(run("completions zsh", "").out.contains("scramble"));
}
