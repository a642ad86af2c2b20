//! Replays the recording of the release, which `scripts/record-release` makes.

use serde_json::Value;

use crate::run::{Folder, Outcome};
use crate::transcript::{Example, examples, shell};

const RECORDING: &str = include_str!("../golden/released.txt");

#[test]
fn every_recorded_command_ends_as_it_did() {
    let examples = examples(RECORDING.lines().filter(|line| !line.starts_with('#')));
    assert!(!examples.is_empty());
    let folder = Folder::new();
    let breaks: Vec<String> = examples
        .iter()
        .map(|recorded| (recorded, shell(&folder, recorded.command)))
        .filter(|(recorded, today)| !keeps(recorded, today))
        .map(|(recorded, today)| format!("{recorded:#?}\n{today:#?}"))
        .collect();
    assert!(breaks.is_empty(), "{}", breaks.join("\n\n"));
}

fn keeps(recorded: &Example, today: &Outcome) -> bool {
    let lines: Vec<&str> = today.out.split_inclusive('\n').collect();
    today.status == recorded.status
        && lines.len() == recorded.shown.len()
        && recorded.shown.iter().zip(lines).all(|(recorded, today)| {
            today.strip_suffix('\n').is_some_and(|today| keeps_line(recorded, today))
        })
}

fn keeps_line(recorded: &str, today: &str) -> bool {
    match (serde_json::from_str(recorded), serde_json::from_str(today)) {
        (Ok(recorded @ Value::Object(_)), Ok(today)) => keeps_json(&recorded, &today),
        _ => recorded == today,
    }
}

/// An object may gain keys, and its `error` may be reworded.
fn keeps_json(recorded: &Value, today: &Value) -> bool {
    match (recorded, today) {
        (Value::Object(recorded), Value::Object(today)) => {
            recorded.iter().all(|(key, recorded)| match today.get(key) {
                Some(Value::String(_)) if key == "error" => recorded.is_string(),
                Some(today) => keeps_json(recorded, today),
                None => false,
            })
        }
        (Value::Array(recorded), Value::Array(today)) => {
            recorded.len() == today.len()
                && recorded.iter().zip(today).all(|(recorded, today)| keeps_json(recorded, today))
        }
        _ => recorded == today,
    }
}

#[test]
fn another_status_or_other_lines_are_a_break() {
    let recorded = Example { command: "", shown: vec!["19", ""], status: 2 };
    let kept = |status, out: &str| {
        keeps(&recorded, &Outcome { status, out: out.to_owned(), err: "a note".to_owned() })
    };
    assert!(kept(2, "19\n\n"));
    assert!(!kept(0, "19\n\n"));
    for out in ["", "19\n", "19\n\n\n", "18\n\n", "19 \n\n", "19\r\n\r\n", "\n19\n"] {
        assert!(!kept(2, out), "{out:?}");
    }
}

#[test]
fn json_may_only_gain_keys_and_reword_errors() {
    for (recorded, today, kept) in [
        (r#"{"a":[{"b":1}]}"#, r#"{"c":2,"a":[{"b":1,"d":3}]}"#, true),
        (r#"{"error":"old"}"#, r#"{"error":"new"}"#, true),
        (r#"{"error":"old"}"#, r#"{"error":null}"#, false),
        (r#"{"error":null}"#, r#"{"error":"new"}"#, false),
        (r#"{"a":"old"}"#, r#"{"a":"new"}"#, false),
        (r#"{"a":null}"#, "{}", false),
        (r#"{"a":1}"#, r#"{"a":"1"}"#, false),
        (r#"{"a":[{"b":1}]}"#, r#"{"a":[{"b":2}]}"#, false),
        (r#"{"a":[1]}"#, r#"{"a":[1,2]}"#, false),
        (r#"{"a":1}"#, "invalid", false),
    ] {
        assert_eq!(keeps_line(recorded, today), kept, "{recorded} to {today}");
    }
}
