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
        ("line:path:", "path: [Left, Down, Right, Right]\nauthor: Ann", "optimal"),
        ("line:Answer:", "Answer: ldrr\nNo. Final **answer**: ud", "unfinished"),
        ("line:Answer:", "**Answer:**\nldrr", "unreadable"),
        (":", "Ann: ldrr", "optimal"),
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
    for moves in
        ["ldru", "rull", "5 4 7", "Well L D R U", "I think ←", r"Hm \boxed{UD}", "No solution"]
    {
        let records = format!("board,answer,note\n1235x6478,ldrr,{moves}\n");
        run("check", &records).refuses("--answer-field");
    }
    run("check --notation length", "board,answer,gpt4\n1235x6478,4,6\n").refuses("--answer-field");
    for (options, records) in [
        ("", "name,board,answer\nDurr,1235x6478,ldrr\n"),
        ("--notation length", ",id,board,answer\n0,7,1235x6478,4\n"),
    ] {
        assert_eq!(run(&format!("check {options}"), records).status, 0, "{records}");
    }
    let numbered = run("check", "board,answer,note\n1235x6478,ldrr,5478\n");
    assert_eq!(numbered.status, 0, "{numbered:?}");
}

#[test]
fn a_reply_is_found_at_any_depth_and_under_any_name() {
    let beside_key = |name: &str, value: &Value| {
        run("check", &json!({"board": "1235x6478", "answer": "ldrr", name: value}).to_string())
    };
    let deep = (0..200).fold(json!("u"), |inner, _| json!([inner]));
    for (name, reply) in [
        ("choices", json!([{"message": {"content": "No idea."}}])),
        ("data", json!([{"message": {"content": "Well...\nUp, then"}}])),
        ("data", json!({"response": "No idea."})),
        ("data", json!({"steps": ["u"]})),
        ("data", json!([5, 4, 7])),
        ("data", deep),
        ("text", json!("I would go up first.")),
        ("text", json!("I think LDRU")),
        ("submitted", json!("u")),
        ("submitted", json!("r2")),
        ("stages_seen", json!("←")),
        ("file", json!("u")),
        ("name", json!("ldru")),
    ] {
        beside_key(name, &reply).refuses("--answer-field");
    }
    for (name, other) in [
        ("student", json!("Dr Roe")),
        ("note", json!("See the url. It is upright, and dddd is in a hash.")),
        ("note", json!("")),
        ("id", json!("u12")),
        ("Last Name", json!("Lu")),
        ("usage", json!({"output": 5, "model": "big", "tags": [null, "easy"]})),
    ] {
        let outcome = beside_key(name, &other);
        assert_eq!(outcome.status, 0, "{other}: {outcome:?}");
    }
    let staged = json!({"board": "1235x6478", "moves": "ldrr", "stages": [{"moves": "ldrr"}]});
    assert_eq!(run("check", &staged.to_string()).status, 0);
    beside_key("stages", &json!("ldrr")).refuses("--answer-field");
}

#[test]
fn an_unknown_label_names_the_option_that_skips_it() {
    let records = "board,answer\n1235x6478,Ann: ldrr\n1235x6478,Bob: ldrr\n";
    let advice = "\"Ann\" is not a move; to judge only a part of the text, pass --extract";
    let text = run("check", records);
    assert_eq!(text.lines()[0], format!("unreadable: {advice}"));
    assert!(!text.err.contains("--extract"), "{text:?}");
    let sheet = run("check --format csv", records);
    assert!(sheet.err.contains(advice) && !sheet.err.contains("Bob"), "{sheet:?}");
    for format in ["text", "csv"] {
        let marked = run(&format!("check --format {format} --extract n"), records);
        assert!(!(marked.out + &marked.err).contains("--extract"));
    }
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

/// One answer of each kind that has a rule of its own, on one line.
fn written_answers() -> Vec<(Board, String)> {
    let moves = [
        "Wrong: ldrr",
        "<wrong>ldrr</wrong>",
        "Tile moves: L D R R",
        "Move the blank tile left, then down, right and right.",
        "IDA*: ldrr",
        "5 moves: ldrr",
        "4 moves: ldrr",
        "4 L D R R",
        "5 L D R R",
        "Answer: ldrr. Final answer: ud",
        "Answer: ldrr. Final answer: 5 4 7 8",
        r"\boxed{ld} \boxed{rr}",
        r"\[ \boxed{\textbf{L\,D\,R\,R}} \]",
        "Step 1: left Step 2: down Step 3: right Step 4: right",
        "l 123056478 d 123456078 r 123456708 r 123456780",
        "l 123056478 d 123456078 r 123456780 r 123456780",
        "r999 r999",
        "This puzzle cannot be solved.",
    ];
    let claims = [
        "This puzzle cannot be solved.",
        "No feasible sequence of moves exists.",
        "No, there is a solution.",
        "No. Solution exists.",
    ];
    let one_move = ["1 R", "1 move: R", "Moves: 8", "Answer: 8"];
    let boards = [("1235x6478", &moves[..]), ("21345678x", &claims), ("1234567x8", &one_move)];
    let pairs = boards.iter().flat_map(|(board, answers)| {
        answers.iter().map(move |&answer| (board.parse().unwrap(), answer.into()))
    });
    pairs.collect()
}

/// The packages' tests hold their verdicts to this file too.
#[test]
fn the_verdicts_are_those_on_record() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/verdicts.tsv");
    let answers: Vec<_> = seeded_answers().chain(written_answers()).collect();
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
