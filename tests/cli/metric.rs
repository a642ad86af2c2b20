//! `--metric multi`

use serde_json::json;

use crate::run::{Folder, run};

const BOARD: &str = "652014387";

#[test]
fn lengths_count_runs() {
    run("--metric mtm --format length", "652014387\n123456x78\n21345678x")
        .prints(&["18", "1", "-1"]);
    assert_eq!(run("--metric multi --format json", BOARD).json()[0]["length"], 18);
    let single = run("", BOARD).out;
    let judged =
        &run(&format!("check --metric multi --format json - {}", single.trim()), BOARD).json()[0];
    assert_eq!((&judged["verdict"], &judged["excess"]), (&json!("longer"), &json!(9)));
    assert_eq!(run("stats --metric multi --format json", "").json()[0]["maximum"], 24);
    assert_eq!(run("list --metric multi --distance 23", "").lines().len(), 41);
    let drawn = run("scramble --metric multi --distance 20 -n 3", "").out;
    run("--metric multi --format length", &drawn).prints(&["20"; 3]);
}

#[test]
fn a_push_is_one_step() {
    let hint = &run("hint --metric multi --format json", "123456x78").json()[0];
    let moves: Vec<_> = hint["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|legal| json!([legal["move"], legal["distance"]]))
        .collect();
    assert_eq!(json!(moves), json!([["u", 2], ["uu", 2], ["r", 1], ["rr", 0]]));
    let boards = |metric| {
        run(&format!("--metric {metric} --format steps"), "123456x78").out.matches('┌').count()
    };
    assert_eq!(["single", "multi"].map(boards), [3, 2]);
    assert!(run("--metric multi --format svg", BOARD).out.contains("18 moves"));
}

#[test]
fn other_sizes_are_searched_and_a_table_must_fit() {
    let cure = "table build --size 4x4 --metric multi -o 4x4-multi.table";
    let near = "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15";
    run("--metric multi", near).prints(&["rrr"]);
    run("--metric multi", "12345/x6789").prints(&["rrrr"]);
    let far = "0 12 9 13 15 11 10 14 3 7 5 6 4 8 2 1";
    run("--metric multi --timeout 0.01", far).ends(3, &["unknown"], cure);
    run("table build --metric multi --size 5x5 -o t", "").refuses("only for 4x4");
    let folder = Folder::new().with("single", include_bytes!("../golden/4x4-v2.table"));
    folder
        .run("--metric multi --table single", near)
        .refuses("single is a table for --metric single");
}

#[test]
fn more_effort_never_gives_more_pushes() {
    let board = "7 13 11 2/12 3 10 5/1 x 4 15/6 9 8 14";
    for effort in [1, 10] {
        run(&format!("--metric multi --quick --effort {effort} --format length"), board)
            .prints(&["32"]);
    }
}

#[test]
fn a_hint_lists_every_push() {
    for (size, pushes) in [("4x4", 6), ("5x5", 8)] {
        let board = run(&format!("scramble --unsolvable --size {size}"), "").out;
        let hint = &run("hint --metric multi --format json", &board).json()[0];
        assert_eq!(hint["moves"].as_array().unwrap().len(), pushes);
    }
}
