//! `tilebase check` on a model's output.

use std::fmt::Write;
use std::{env, fs};

use serde_json::{Value, json};
use tilebase::{Board, Notation, Solver};

use crate::run::{Folder, run};

/// The verdict and the status for one answer to `1235x6478`, which `ldrr` solves.
fn marked(options: &str, answer: impl Into<Value>) -> (String, i32) {
    let record = json!({"board": "1235x6478", "answer": answer.into()});
    let outcome = run(&format!("check --format json {options}"), &record.to_string());
    (outcome.json()[0]["verdict"].as_str().unwrap().into(), outcome.status)
}

#[test]
fn only_the_last_marked_part_is_judged() {
    for (mark, answer, verdict) in [
        ("boxed", r"Not \boxed{u}, but \boxed{\text{ldrr}}. Done?", "optimal"),
        ("boxed", r"\boxed{ldrr}, or \boxed{u", "unreadable"),
        ("fence", "Try\n```\nu\n```\nthen\n```text\nldrr\n```\nOK", "optimal"),
        ("fence", "```ldrr```, or ```u", "unreadable"),
        ("fence", "ldrr", "unreadable"),
        ("<answer>", "<answer>ldrr</answer> no: <answer>ld</answer>", "unfinished"),
        ("<answer>", "ldrr", "unreadable"),
        ("Final:", "Final: u. No. Final: left down right right", "optimal"),
    ] {
        assert_eq!(marked(&format!("--extract {mark}"), answer).0, verdict, "{answer}");
    }
}

#[test]
fn options_match_what_a_prompt_asked_for() {
    for (options, answer, verdict, status) in [
        ("--direction tile", json!("right up left left"), "optimal", 0),
        ("--direction tile", json!("5 4 7 8"), "optimal", 0),
        ("--notation length", json!(4.0), "optimal", 0),
        ("--notation length", json!(6), "wrong", 1),
        ("--notation length", json!(-1), "wrong", 1),
        ("--max-moves 6", json!("udldrr"), "longer", 0),
        ("--max-moves 5", json!("udldrr"), "longer", 1),
        ("", json!(["←", "↓", "→", "→"]), "optimal", 0),
        ("", Value::Null, "unreadable", 1),
    ] {
        assert_eq!(marked(options, answer), (verdict.into(), status), "{options}");
    }
    run("--direction tile 1235x6478", "").prints(&["rull"]);
}

#[test]
fn the_key_is_never_judged_in_place_of_the_reply() {
    for other in ["pred", "model_output", "completion"] {
        let records = format!("board,answer,{other}\n1235x6478,ldrr,no idea\n");
        run("check", &records).refuses("--answer-field");
        let outcome = run(&format!("check --answer-field {other}"), &records);
        assert!(outcome.status == 1 && outcome.err.contains(other), "{outcome:?}");
    }
    for moves in ["ldru", "rull", "5 4 7"] {
        let records = format!("board,answer,note\n1235x6478,ldrr,{moves}\n");
        run("check", &records).refuses("--answer-field");
    }
    let numbered = run("check", "board,answer,note\n1235x6478,ldrr,5478\n");
    assert_eq!(numbered.status, 0, "{numbered:?}");
}

#[test]
fn one_board_gets_no_verdict_from_too_many_answers() {
    let outcome = Folder::new().with("answers", "r\nl\n").run("check 1234567x8 answers", "");
    assert_eq!((outcome.status, &*outcome.out), (2, ""), "{outcome:?}");
    assert!(outcome.err.contains("--answer"), "{outcome:?}");
    for (boards, answers) in [(1, 0), (2, 3)] {
        let folder = Folder::new().with("boards", "1234567x8\n".repeat(boards));
        let outcome = folder.run("check boards -", &"r\n".repeat(answers));
        assert!(outcome.err.ends_with("each board needs one line\n"), "{outcome:?}");
    }
}

#[test]
fn a_scramble_spreads_over_its_range() {
    let drawn =
        run("scramble --size 4x4 --distance 38..50 -n 12 --seed 1 --format json", "").json();
    let far = drawn.iter().filter(|row| row["distance"].as_u64().unwrap() > 42).count();
    assert!((3..12).contains(&far), "{drawn:?}");
    run("scramble --size 4x4 --distance 81", "").refuses("80");
}

/// Seeded answers, of which most are right but for one added word.
fn seeded_answers() -> impl Iterator<Item = (Board, String)> {
    let notations = [Notation::Letters, Notation::Words, Notation::Tiles];
    let frames = ["$", "Answer: $.", "<a>$</a>", r"\boxed{$}", "[$]", "$ (optimal)", "1. $"];
    let additions = ["", "", "up", "5", "then", "not", "# u", "→", "(undo)", "None", "８"];
    let boards = Solver::default().scrambles(1..=9, 1043).take(231).enumerate();
    boards.map(move |(at, board)| {
        let moves = notations[at % 3].display(board, board.solve().unwrap());
        (board, frames[at % 7].replace('$', format!("{moves} {}", additions[at % 11]).trim()))
    })
}

/// The packages' tests hold their verdicts to this file too.
#[test]
fn the_verdicts_are_those_on_record() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/verdicts.tsv");
    let answers: Vec<_> = seeded_answers().collect();
    let record = |(board, answer): &(Board, _)| json!({"board": board, "answer": answer});
    let records = Value::from_iter(answers.iter().map(record));
    let mut today = String::new();
    for (row, (board, answer)) in
        run("check --format json", &records.to_string()).json().iter().zip(answers)
    {
        writeln!(today, "{}\t{board}\t{answer}", row["verdict"].as_str().unwrap()).unwrap();
    }
    if env::var_os("UPDATE_SNAPSHOT").is_some() {
        fs::write(path, &today).unwrap();
    }
    assert_eq!(today, fs::read_to_string(path).unwrap());
}
