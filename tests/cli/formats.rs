//! The ways to show an answer, and reading our own output back.

use serde_json::json;

use crate::run::{BINARY, Folder, SAMPLE, SOLUTION, finish, run};

const MIXED: &str = "23415x768\n21345678x\n11345678x\n123/4x5\n";

#[test]
fn every_notation() {
    for (notation, moves) in [
        ("letters", "ldrr"),
        ("words", "left down right right"),
        ("tiles", "5 4 7 8"),
        ("speed", "RUL2"),
    ] {
        run(&format!("--notation {notation} 1235x6478"), "").prints(&[moves]);
        assert_eq!(
            run(&format!("--notation {notation} --format json 1235x6478"), "").json()[0]["moves"],
            moves
        );
    }
}

#[test]
fn json_and_csv_have_a_row_a_board() {
    assert_eq!(
        run("--format json", MIXED).json(),
        [
            json!({"board": SAMPLE, "goal": "12345678x", "solvable": true, "length": 19, "moves": SOLUTION, "shortest": true}),
            json!({"board": "21345678x", "goal": "12345678x", "solvable": false, "length": null, "moves": null, "shortest": null}),
            json!({"line": 3, "error": "tile 1 appears twice, and 2 is missing"}),
            json!({"board": "123/4x5", "goal": "123/45x", "solvable": true, "length": 1, "moves": "r", "shortest": true}),
        ]
    );
    let first = format!("{SAMPLE},12345678x,true,19,{SOLUTION}");
    let rows = [
        "board,goal,solvable,length,moves",
        &first,
        "21345678x,12345678x,false,,",
        "invalid,,,,",
        "123/4x5,123/45x,true,1,r",
    ];
    run("--format csv", MIXED).ends(2, &rows, "line 3");
}

/// A kept field sends each row the general way, so this holds the 3×3 short cuts to it.
#[test]
fn rows_written_directly_are_the_general_ones() {
    let boards = run("scramble --each --seed 1", "").out + "21345678x\n";
    for (format, kept) in [("csv", "{},"), ("json", "\"line\":{},")] {
        let general = run(&format!("--format {format} --keep line"), &boards).out;
        let lines = general.lines().skip(usize::from(format == "csv"));
        let stripped: Vec<String> = (1..)
            .zip(lines)
            .map(|(at, line)| line.replacen(kept.replace("{}", &format!("{at}")).as_str(), "", 1))
            .collect();
        let direct = run(&format!("--format {format}"), &boards);
        assert_eq!(direct.lines()[usize::from(format == "csv")..], stripped);
        assert_eq!(stripped.len(), 33);
    }
}

#[test]
fn our_output_reads_back_with_its_goal() {
    for format in ["csv", "json"] {
        for command in [
            "list --distance 7 --goal spiral",
            "scramble -n 9 --distance 7 --size 2x3 --goal blank-first",
        ] {
            let written = run(&format!("{command} --format {format}"), "").out;
            let count = written.lines().count() - usize::from(format == "csv");
            assert!(count >= 9);
            run("--format length", &written).prints(&vec!["7"; count]);
        }
        let written = run(&format!("--format {format}"), MIXED).out;
        run("", &written).ends(2, &[SOLUTION, "unsolvable", "invalid", "r"], "line ");
        run("--goal spiral --format length", &written).ends(
            2,
            &["-1", "18", "invalid", "-1"],
            "--goal overrides the input's own goal",
        );
    }
    run("--format length", &run("scramble -n 2 --distance 9 --size 4x2", "").out).ends(
        0,
        &["9", "9"],
        "pass --pairs",
    );
}

#[test]
fn steps_wrap_to_the_width_and_mark_the_moved_tile() {
    let folder = Folder::new();
    finish(
        folder.command(BINARY).args(["--format=steps", "x1/32", "21/3x"]).env("COLUMNS", "17"),
        "",
    )
    .prints(&[
        "x1/32 to 12/3x: 2 moves",
        " start    1. r",
        "┌──────┐ ┌──────┐",
        "│    1 │ │[1]   │",
        "│ 3  2 │ │ 3  2 │",
        "└──────┘ └──────┘",
        " 2. d",
        "┌──────┐",
        "│ 1 [2]│",
        "│ 3    │",
        "└──────┘",
        "",
        "21/3x to 12/3x: unsolvable",
        " start",
        "┌──────┐",
        "│ 2  1 │",
        "│ 3    │",
        "└──────┘",
    ]);
    let wide = run("--format steps --notation words hardest-1", "").out;
    assert_eq!(
        (wide.matches('[').count(), wide.lines().map(|line| line.chars().count()).max()),
        (31, Some(67))
    );
}

#[test]
fn an_svg_is_one_self_contained_animation() {
    let svg = run("--format svg 1234x6758", "").out;
    assert!(
        svg.starts_with("<svg xmlns=")
            && svg.ends_with("</svg>\n")
            && !svg.contains("href")
            && !svg.contains("script")
    );
    // Only tiles 5 and 8 move: up, and then left.
    assert_eq!(svg.matches("<animateTransform").count(), 2);
    assert!(
        svg.contains(r#"values="86 158;86 158;86 86;86 86""#)
            && svg.contains(r#"values="158 158;158 158;86 158;86 158""#)
    );
    assert!(run("--format svg 21/3x", "").out.contains(">unsolvable<"));
    let two = run("--format svg sample sample", "");
    assert!(
        two.status == 2
            && two.err.contains("draws one solution")
            && two.out.matches("<svg").count() == 1
    );
    run("--format svg --all sample", "").refuses("cannot go with --all");
    run("--format svg", "<b>1").refuses("line 1");
}
