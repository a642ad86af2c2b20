//! `tilebase check`

use serde_json::json;

use crate::run::{Folder, SOLUTION, run};

#[test]
fn each_verdict_has_its_words_and_status() {
    for (arguments, status, line) in [
        ("1 2 3 4 5 6 7 x 8 Right", 0, "optimal: 1 move"),
        ("21345678x -1", 0, "optimal: the board is unsolvable"),
        (
            "1234567x8 lrr",
            0,
            "longer: 3 moves, 2 over the shortest, 1; move 1 (l) led away, and r was better",
        ),
        (
            "--optimal 1234567x8 rlr",
            1,
            "longer: 3 moves, 2 over the shortest, 1; move 2 (l) left the goal",
        ),
        ("1234x6758 d", 1, "unfinished: 1 move, and still 1 from the goal"),
        ("1234567x8 rr", 1, "illegal: move 2 would take the blank off the board"),
        (
            "--notation tiles 1234567x8 1",
            1,
            "illegal: move 1 names a tile that is not next to the blank",
        ),
        ("1234567x8 unsolvable", 1, "wrong: the board can be solved, in 1 move"),
        ("21345678x u", 1, "wrong: the board is unsolvable"),
        ("1234567x8 what", 1, "unreadable: \"what\" is not a move"),
        (
            "1234567x8 8",
            1,
            "unreadable: \"8\" is not a move; numbers need --notation tiles or --notation speed",
        ),
        ("--goal spiral --notation speed 2831x4765 DRUL", 0, "optimal: 4 moves"),
    ] {
        run(&format!("check {arguments}"), "").ends(status, &[line], "");
    }
    assert!(
        run("check 12x453786 uu", "")
            .out
            .contains("the tile's direction, not the blank's: try --notation speed")
    );
    assert!(
        run("check --notation speed 12x453786 D2", "").out.contains("leave out --notation speed")
    );
}

#[test]
fn json_has_the_positions() {
    let wanted = json!({
        "board": "1234567x8", "goal": "12345678x", "verdict": "illegal", "length": 3, "distance": 1, "excess": null, "remaining": null,
        "at": 2, "wasted": [1], "better": [["r"]], "passes_reversed": false, "error": null,
    });
    assert_eq!(run("check --format json 1234567x8 ldr", "").json(), [wanted]);
}

#[test]
fn a_batch_goes_on_and_ends_with_a_tally() {
    let answers = format!("\u{feff}{SOLUTION}\r\n\r\n?\r\nr\r\n\r\n");
    let folder = Folder::new()
        .with("boards", "4\nsample\nstandard\nsample\n1234567x8\n")
        .with("answers", &answers);
    let verdicts = [
        "optimal: 19 moves",
        "optimal: 0 moves",
        "unreadable: \"?\" is not a move",
        "optimal: 1 move",
    ];
    folder.run("check boards answers", "").ends(
        1,
        &verdicts,
        "checked 4 answers: 3 optimal, 1 unreadable",
    );
    folder.run("check boards -", &answers).ends(1, &verdicts, "checked 4 answers");
    folder.run("check - r", "1234567x8").prints(&["optimal: 1 move"]);
    folder.run("check - answers", "sample\n11345678x\nsample\n1234567x8").ends(
        2,
        &[verdicts[0], "invalid", verdicts[2], verdicts[3]],
        "1 for an invalid board",
    );
}

#[test]
fn unequal_files_are_an_error() {
    let folder = Folder::new().with("boards", "1234567x8\n1234567x8\n");
    folder.run("check boards -", "r\n").ends(
        2,
        &["optimal: 1 move"],
        "found 2 boards but 1 answer",
    );
    folder.run("check boards -", "r\nr\n\nr\n\n").ends(
        2,
        &["optimal: 1 move"; 2],
        "found 2 boards but 4 answers",
    );
    folder.run("check boards gone.txt", "").refuses("gone.txt: ");
    folder.run("check sample gone.txt", "").refuses("gone.txt: ");
    folder.run("check 1234x6758 down r", "").prints(&["optimal: 2 moves"]);
    folder.run("check - -", "").refuses("cannot both");
    folder.run("check boards", "").refuses("a board and its moves");
}
